import type { Mission, TermsChange } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../api/read';
import { ConfirmedAction } from '../kit/action';
import { ExplainedAction } from '../kit/explained-action';
import { type Choice, namedChoices, Select } from '../kit/fields';
import { toTop } from '../shell/routes';
import { BriefingButton } from './briefings';
import { useFreeCompanies } from './free-companies';
import { partiesOf, type Party, partyOf, type Side, sideName, SIDES } from './parties';

/** What only an organizer does to a game that is not confirmed. */
export function OrganizerMoves({ mission }: { mission: Mission }): VNode {
  const allied = partiesOf(mission).filter(({ side }) => mission[side].allies.length > 0);
  return (
    <>
      <BriefingButton route="PATCH /v1/missions/{id}" of={mission} />
      {mission.status === 'proposed' && <AddAlly mission={mission} />}
      {allied.length > 0 && <DropAlly {...{ mission, allied }} />}
      <Forfeit mission={mission} />
    </>
  );
}

const choicesAmong = (parties: Party[]): Choice<string>[] =>
  parties.flatMap(({ companyId, companyName }) =>
    companyId ? [{ value: companyId, label: companyName }] : [],
  );

/** A side without one of its companies. If that was the lead, the first ally leads. */
function without(mission: Mission, leavingId?: string): TermsChange {
  const side = partyOf(mission, leavingId)?.side ?? 'attacker';
  const [lead, ...allies] = partiesOf(mission, side)
    .map(({ companyId }) => companyId)
    .filter((id) => id !== leavingId);
  return {
    [side]: { companyId: lead ?? undefined, allies: allies.map((companyId) => ({ companyId })) },
  };
}

function AddAlly({ mission }: { mission: Mission }): VNode {
  const [companyId, setCompanyId] = useState<string>();
  const [side, setSide] = useState<Side>('defender');
  const round = useRead('GET /v1/rounds/{id}', mission.roundId ? { id: mission.roundId } : null);
  const others = useFreeCompanies(round.data).filter(({ id }) => !partyOf(mission, id));
  const allies = [
    ...mission[side].allies.map((ally) => ({ companyId: ally.companyId })),
    { companyId, employer: mission[side].employer },
  ];
  return (
    <ConfirmedAction
      route="PATCH /v1/missions/{id}"
      input={{ id: mission.id, body: { [side]: { allies } } }}
      text="Add an ally"
      submit="Seat the ally"
      done="Seated"
      onDone={setCompanyId.bind(null, undefined)}
    >
      <Select
        label="Who joins?"
        required
        choices={namedChoices(others)}
        value={companyId}
        onChange={setCompanyId}
      />
      <Select
        label="Beside"
        choices={SIDES.map((each) => ({ value: each, label: sideName(mission, each) }))}
        value={side}
        onChange={setSide}
      />
      <small>
        The side shares its employer, its pay and its limits. Whoever has signed must sign again.
      </small>
    </ConfirmedAction>
  );
}

function DropAlly({ mission, allied }: { mission: Mission; allied: Party[] }): VNode {
  const [companyId, setCompanyId] = useState<string>();
  return (
    <ConfirmedAction
      route="PATCH /v1/missions/{id}"
      input={{ id: mission.id, body: without(mission, companyId) }}
      text="Take an ally off"
      submit="Take it off the table"
      done="Taken off the table"
      onDone={setCompanyId.bind(null, undefined)}
    >
      <Select
        label="Who leaves?"
        required
        choices={choicesAmong(allied)}
        value={companyId}
        onChange={setCompanyId}
      />
      <small>
        Its share of the pay goes to the rest of its side.
        {mission.status === 'proposed' && ' Whoever has signed must sign again.'}
      </small>
    </ConfirmedAction>
  );
}

function Forfeit({ mission }: { mission: Mission }): VNode {
  const [companyId, setCompanyId] = useState('');
  const sides = SIDES.flatMap((side) =>
    choicesAmong(partiesOf(mission, side))
      .slice(0, 1)
      .map(({ value }) => ({ value, label: sideName(mission, side) })),
  );
  return (
    <ExplainedAction
      route="POST /v1/missions/{id}/forfeit"
      input={(reason) => ({ id: mission.id, body: { companyId, reason } })}
      look="danger"
      text="Declare a forfeit"
      submit="Forfeit the game"
      onDone={toTop}
    >
      <p>The game ends unplayed. The other side scores in the standings, and no money moves.</p>
      {mission.roundId && (
        <p>
          If the player who came should get another opponent tonight, call this game off instead,
          and add a table.
        </p>
      )}
      <Select
        label="Who forfeits?"
        required
        choices={sides}
        value={companyId}
        onChange={setCompanyId}
      />
    </ExplainedAction>
  );
}
