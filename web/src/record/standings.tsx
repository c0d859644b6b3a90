import type { VNode } from 'preact';
import { useList } from '../api/read';
import { Buttons, Screen, Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { amount, counted, listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { CheckBooksButton } from './proof';
import { SheetButton } from './sheet-button';

export function Standings(): VNode {
  const { league } = useLeague();
  const standings = useList('GET /v1/leagues/{id}/standings', { id: league.id });
  return (
    <Screen kind="League" title={league.name}>
      <Section title="Standings">
        <Listed list={standings} empty="Nobody has founded a company yet.">
          {(each) => (
            <Row
              key={each.memberId}
              href={each.companyId ? to.company(each.companyId) : undefined}
              title={`${each.rank}. ${each.companyName ?? each.memberName}`}
              note={listed(each.memberName, counted(each.games, 'game'))}
              figure={counted(each.points, 'point')}
              figureNote={amount(each.netWorth)}
            />
          )}
        </Listed>
      </Section>
      <Buttons>
        <SheetButton path={`/leagues/${league.id}`}>Printable standings</SheetButton>
        <CheckBooksButton />
      </Buttons>
    </Screen>
  );
}
