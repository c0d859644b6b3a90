import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Columns, Facts, Screen, Section } from '../kit/layout';
import { amount } from '../kit/wording';
import { NewsList } from '../record/news';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { Tasks } from './tasks';
import { Tonight } from './tonight';

export function Home(): VNode {
  const { league, me } = useLeague();
  const company = useRead(
    'GET /v1/companies/{id}',
    me.companyId ? { id: me.companyId } : null,
  ).data;
  return (
    <Screen kind={league.name} title={company?.name ?? `Welcome, ${me.name}`}>
      <Columns>
        <div class="sections">
          <Tasks />
          <Tonight />
          {company && (
            <Section title="Treasury" aside={<a href={to.ledger(company.id)}>Ledger</a>}>
              <Facts
                facts={{ 'C-bills': amount(company.treasury), 'Games played': company.gamesPlayed }}
              />
            </Section>
          )}
        </div>
        <Section title="News" aside={<a href={to.news()}>All news</a>}>
          <NewsList limit={6} />
        </Section>
      </Columns>
    </Screen>
  );
}
