import type { NamedDeal } from 'paymaster/api';
import type { VNode } from 'preact';
import { Action } from '../kit/action';
import { Buttons, Tag } from '../kit/layout';
import { Row } from '../kit/rows';
import { amount, day, listed, titled } from '../kit/wording';
import { Change } from '../record/entries';
import { useLeague } from '../session/league';
import { dealTitle, whoPays } from './wording';

const UNPAID: NamedDeal['status'][] = ['declined', 'withdrawn', 'lapsed', 'undone'];

/** A deal as one of its two companies sees it. */
export function DealRow({ deal, companyId }: { deal: NamedDeal; companyId: string }): VNode {
  const { id, status, price } = deal;
  const isPayer = deal.payerId === companyId;
  const input = { id, body: {} };
  const isOpen = useLeague().actsFor(companyId) && status === 'open';
  return (
    <Row
      title={dealTitle(deal)}
      note={listed(whoPays(deal), deal.note && `“${deal.note}”`, day(deal.createdAt))}
      figure={
        UNPAID.includes(status) ? <s>{amount(price)}</s> : <Change by={isPayer ? -price : price} />
      }
      figureNote={<Tag tone={status === 'settled' ? 'good' : 'plain'}>{titled(status)}</Tag>}
    >
      {isOpen && (
        <Buttons>
          {deal.proposedBy === companyId ? (
            <Action route="POST /v1/deals/{id}/withdraw" input={input} done="Withdrawn">
              Withdraw
            </Action>
          ) : (
            <>
              <Action route="POST /v1/deals/{id}/decline" input={input} done="Declined">
                Decline
              </Action>
              <Action
                route="POST /v1/deals/{id}/accept"
                input={input}
                look="primary"
                done="Accepted"
              >
                Accept
              </Action>
            </>
          )}
        </Buttons>
      )}
    </Row>
  );
}
