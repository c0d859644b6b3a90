import type { Scenario, TableOptions } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList, useRead } from '../api/read';
import { matchUp, partyOf } from '../game/parties';
import { Columns, More, Screen, Section, Tag } from '../kit/layout';
import { Listed, Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { counted, day, listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { toTable } from './paths';
import { ForceRows } from './rulings/forces';
import { outcomeOf, playersOf } from './scenario/wording';

const OUR_GAME = 'BattleTech';

export function Front(): VNode {
  const { league, me } = useLeague();
  const scenarios = useList('GET /v1/leagues/{id}/scenarios', {
    id: league.id,
    order: 'desc',
    limit: 10,
  });
  return (
    <Screen kind={league.name} title="At the table">
      <Columns>
        <Rulings />
        <div class="sections">
          <Section title="Scenarios">
            <Listed list={scenarios} empty="No scenario has been played yet.">
              {(scenario) => <ScenarioRow key={scenario.id} scenario={scenario} />}
            </Listed>
          </Section>
          {me.role !== 'auditor' && <Kinds />}
        </div>
      </Columns>
    </Screen>
  );
}

/** A player's own signed force is one tap away. Others choose from the games being played. */
function Rulings(): VNode {
  const { league, me } = useLeague();
  const games = useList('GET /v1/leagues/{id}/missions', {
    id: league.id,
    companyId: me.companyId ?? undefined,
    status: 'signed',
  });
  return (
    <Section title="Withdrawal and morale">
      <Listed list={games} empty="No signed game is waiting to be played.">
        {(mission) => (
          <>
            <ForceRows gameId={mission.id} force={partyOf(mission, me.companyId)?.force ?? []} />
            <Row href={toTable.forces(mission.id)} title={matchUp(mission)} note="Every force" />
          </>
        )}
      </Listed>
      <Rows>
        <Row
          href={toTable.anyUnit()}
          title="Any other unit"
          note="A guest's, or in a friendly game"
        />
      </Rows>
    </Section>
  );
}

function ScenarioRow({ scenario }: { scenario: Scenario }): VNode {
  const { id, title, status, waitingOn, createdAt } = scenario;
  const isMyMove = waitingOn.includes(useLeague().me.id);
  return (
    <Row
      href={toTable.scenario(id)}
      title={`${title}: ${playersOf(scenario)}`}
      note={listed(day(createdAt), status !== 'active' && outcomeOf(scenario))}
      figure={
        status === 'active' && (
          <Tag tone={isMyMove ? 'bad' : 'plain'}>{isMyMove ? 'Your move' : 'In play'}</Tag>
        )
      }
    />
  );
}

function Kinds(): VNode {
  const options = useRead('GET /v1/table/options', {});
  return (
    <Section title="Start a scenario">
      <Loaded read={options}>
        {({ scenarios }) => (
          <>
            <KindRows kinds={scenarios.filter(({ game }) => game === OUR_GAME)} />
            <More label="Scenarios of other games">
              <KindRows kinds={scenarios.filter(({ game }) => game !== OUR_GAME)} />
            </More>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function KindRows({ kinds }: { kinds: TableOptions['scenarios'] }): VNode {
  return (
    <Rows>
      {kinds.map(({ kind, title, description, players }) => (
        <Row
          key={kind}
          href={toTable.start(kind)}
          title={title}
          note={description}
          figureNote={counted(players, 'player')}
        />
      ))}
    </Rows>
  );
}
