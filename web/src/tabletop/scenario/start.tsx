import type { Member, ScenarioKindOption } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { all, useRead } from '../../api/read';
import { Form } from '../../kit/action';
import { namedChoices, Select } from '../../kit/fields';
import { Screen } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { useLeague } from '../../session/league';
import { useMembers } from '../../session/league-reads';
import { NotFound } from '../../shell/routes';
import { toTable, upToTable } from '../paths';

const SEATS = ['First player', 'Second player', 'Third player'];

/** `id` is the kind of scenario. */
export function StartScenario({ id }: { id: string }): VNode {
  const members = useMembers(useLeague().league.id);
  return (
    <Loaded read={all(useRead('GET /v1/table/options', {}), members)}>
      {([{ scenarios }, everyone]) => {
        const game = scenarios.find(({ kind }) => kind === id);
        return game ? <Seating game={game} members={everyone} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function Seating({ game, members }: { game: ScenarioKindOption; members: Member[] }): VNode {
  const { kind, title, description, players } = game;
  const { league, me } = useLeague();
  const { route } = useLocation();
  const seats = SEATS.slice(0, players);
  const [memberIds, setMemberIds] = useState(seats.map((_, seat) => (seat === 0 ? me.id : '')));
  const candidates = members.filter(({ role, revoked }) => role !== 'auditor' && !revoked);
  const choices = namedChoices(candidates).sort((a, b) => a.label.localeCompare(b.label));
  /** A member who has another seat swaps with whoever had this one. */
  const seatMember = (seat: number, id: string): void => {
    const displaced = memberIds[seat] ?? '';
    setMemberIds(memberIds.map((each) => (each === id ? displaced : each)).with(seat, id));
  };
  return (
    <Screen kind="Start a scenario" title={title} subtitle={description} up={upToTable()}>
      <Form
        route="POST /v1/leagues/{id}/scenarios"
        input={{ id: league.id, body: { kind, memberIds } }}
        submit="Start"
        onDone={({ id }) => {
          route(toTable.scenario(id), true);
        }}
      >
        {seats.map((label, seat) => (
          <Select
            key={label}
            required
            {...{ label, choices }}
            value={memberIds[seat]}
            onChange={seatMember.bind(null, seat)}
          />
        ))}
        <p>Each plays from their own phone, and finds the scenario under Table.</p>
      </Form>
    </Screen>
  );
}
