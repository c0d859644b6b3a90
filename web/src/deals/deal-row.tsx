import type { NamedDeal } from 'paymaster/api';
import type { VNode } from 'preact';
import { Quoted } from '../company/quoted';
import { Action } from '../kit/action';
import { DialogButton } from '../kit/dialog';
import { Buttons, Tag } from '../kit/layout';
import { Row } from '../kit/rows';
import { amount, day, listed, titled } from '../kit/wording';
import { Change } from '../record/entries';
import { useLeague } from '../session/league';
import { DealFacts } from './deal-facts';
import { dealTitle, payeeOf, whoPays } from './wording';

const UNPAID: NamedDeal['status'][] = ['declined', 'withdrawn', 'lapsed', 'undone'];
const LIVE: NamedDeal['status'][] = ['open', 'awaiting_approval'];

/** A deal as one of its two companies sees it. An organizer acts there for a guest too. */
export function DealRow({ deal, companyId }: { deal: NamedDeal; companyId: string }): VNode {
  const { status, price, payerId, payeeId } = deal;
  const { actsFor } = useLeague();
  const parties = (payeeId === null ? [companyId, null] : [companyId]).filter(actsFor);
  return (
    <Row
      title={dealTitle(deal)}
      note={listed(whoPays(deal), deal.note && `“${deal.note}”`, day(deal.createdAt))}
      figure={
        UNPAID.includes(status) ? (
          <s>{amount(price)}</s>
        ) : (
          <Change by={payerId === companyId ? -price : price} />
        )
      }
      figureNote={<Tag tone={status === 'settled' ? 'good' : 'plain'}>{titled(status)}</Tag>}
    >
      {LIVE.includes(status) && (
        <>
          <DealFacts deal={deal} />
          {parties.map((partyId) => (
            <Answers key={partyId} {...{ deal, partyId }} />
          ))}
        </>
      )}
    </Row>
  );
}

function Answers({ deal, partyId }: { deal: NamedDeal; partyId: string | null }): VNode {
  const input = { id: deal.id, body: {} };
  const whose = partyId === null ? ` for ${payeeOf(deal)}` : '';
  return (
    <Buttons>
      {deal.proposedBy === partyId ? (
        <Action route="POST /v1/deals/{id}/withdraw" input={input} done="Withdrawn">
          Withdraw{whose}
        </Action>
      ) : (
        <>
          <Action route="POST /v1/deals/{id}/decline" input={input} done="Declined">
            Decline{whose}
          </Action>
          {deal.status === 'open' && (
            <AgreeButton deal={deal} verb="accept" text={`Accept${whose}`} companyId={partyId} />
          )}
        </>
      )}
    </Buttons>
  );
}

interface AgreeProps {
  deal: NamedDeal;
  verb: 'accept' | 'approve';
  text: string;
  /** Whose books to show; the payer's unless given. */
  companyId?: string | null;
}

/** Opens a dialog that shows the price, so that no single tap moves money. */
export function AgreeButton({ deal, verb, text, companyId }: AgreeProps): VNode {
  return (
    <DialogButton look="primary" text={text} title={dealTitle(deal)}>
      {(close) => (
        <Quoted
          route={`POST /v1/deals/{id}/${verb}`}
          input={{ id: deal.id }}
          companyId={companyId ?? deal.payerId}
          submit={`${titled(verb)} at ${amount(deal.price)}`}
          done={verb === 'accept' ? 'Accepted' : 'Approved'}
          onDone={close}
        >
          <p>
            {whoPays(deal)} <b>{amount(deal.price)} c-bills</b>.
          </p>
          <DealFacts deal={deal} />
        </Quoted>
      )}
    </DialogButton>
  );
}
