import type { NamedDeal } from 'paymaster/api';
import type { VNode } from 'preact';
import { type List, useList } from '../../api/read';
import { DealFacts } from '../../deals/deal-facts';
import { AgreeButton } from '../../deals/deal-row';
import { dealTitle, whoPays } from '../../deals/wording';
import { Action } from '../../kit/action';
import { Buttons } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { amount, day, listed } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { DeskScreen } from '../desk-screen';

export function useDealsToApprove(): List<NamedDeal> {
  const { id } = useLeague().league;
  return useList('GET /v1/leagues/{id}/deals', { id, status: 'awaiting_approval' });
}

export function Approvals(): VNode {
  return (
    <DeskScreen
      title="Deals to approve"
      subtitle="Both sides have agreed. Nothing moves until you do."
    >
      <Listed list={useDealsToApprove()} empty="No deal is waiting for you.">
        {(deal) => (
          <Row
            key={deal.id}
            title={<b>{dealTitle(deal)}</b>}
            note={listed(whoPays(deal), deal.note && `“${deal.note}”`, day(deal.createdAt))}
            figure={<b>{amount(deal.price)}</b>}
          >
            <DealFacts deal={deal} />
            <Buttons>
              <Action route="POST /v1/deals/{id}/decline" input={{ id: deal.id }} done="Declined">
                Decline
              </Action>
              <AgreeButton deal={deal} verb="approve" text="Approve" />
            </Buttons>
          </Row>
        )}
      </Listed>
    </DeskScreen>
  );
}
