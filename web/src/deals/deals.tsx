import type { VNode } from 'preact';
import { useList } from '../api/read';
import { useRoster } from '../company/roster';
import { Columns, Screen, Section } from '../kit/layout';
import { Listed, Loaded } from '../kit/loaded';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { Captives } from './captives';
import { DealRow } from './deal-row';
import { Trades } from './trades';

export function Deals({ id }: { id: string }): VNode {
  const { league, actsFor } = useLeague();
  const roster = useRoster(id);
  const deals = useList('GET /v1/leagues/{id}/deals', {
    id: league.id,
    companyId: id,
    order: 'desc',
  });
  return (
    <Loaded read={roster}>
      {(own) => (
        <Screen
          kind={own.company.name}
          title="Deals and captives"
          up={{ href: to.company(id), label: 'Roster' }}
        >
          <Columns>
            <Section title="Deals">
              <Listed list={deals} empty="No offers have been made.">
                {(deal) => <DealRow key={deal.id} deal={deal} companyId={id} />}
              </Listed>
            </Section>
            <div class="sections">
              <Captives roster={own} />
              {actsFor(id) && <Trades roster={own} />}
            </div>
          </Columns>
        </Screen>
      )}
    </Loaded>
  );
}
