import type { VNode } from 'preact';
import { useRoster } from '../company/roster';
import { readyTold } from '../company/wording';
import { Columns, Facts, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { amount } from '../kit/wording';
import { NewsList } from '../record/news';
import { useLeague } from '../session/league';
import { SignInRequests } from '../session/sign-in-requests';
import { to } from '../shell/paths';
import { Tasks } from './tasks';
import { Tonight } from './tonight';

/** A hall is full of players' phones, and each seldom has a device to let in. */
const PLAYERS_LOOK_MS = 15_000;

export function Home(): VNode {
  const { me, isOrganizer } = useLeague();
  const roster = useRoster(me.companyId);
  return (
    <Screen
      kind="Home"
      title={roster.data?.company.name ?? (me.companyId ? me.name : `Welcome, ${me.name}`)}
    >
      <SignInRequests
        leagueId={me.leagueId}
        organizerId={isOrganizer ? me.id : undefined}
        everyMs={isOrganizer ? undefined : PLAYERS_LOOK_MS}
      />
      <Columns>
        <div class="sections">
          <Tasks roster={roster.data} />
          <Tonight />
          {me.companyId && (
            <Section title="Treasury" aside={<a href={to.ledger(me.companyId)}>Ledger</a>}>
              <Loaded read={roster}>
                {({ company, units }) => (
                  <Facts
                    facts={{ 'C-bills': amount(company.treasury), 'Units ready': readyTold(units) }}
                  />
                )}
              </Loaded>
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
