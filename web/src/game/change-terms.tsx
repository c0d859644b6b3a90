import type { Mission, Rules } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { all, usePreview, useRead } from '../api/read';
import { Form } from '../kit/action';
import { binder } from '../kit/binder';
import { Refusal } from '../kit/buttons';
import { Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { titled } from '../kit/wording';
import { useLeague } from '../session/league';
import { useRulebook } from '../session/league-reads';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';
import { type Side, SIDES } from './parties';
import { ContractFields, type ContractTerms, GameFields, type GameTerms } from './terms-fields';

export function ChangeTerms({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  const rulebook = useRulebook();
  const game = to.game(id, useParam('company')[0]);
  return (
    <Screen kind="Contract" title="Change the terms" up={{ href: game, label: 'The game' }}>
      <Loaded read={all(mission, rulebook)}>
        {([found, { rules }]) => <TermsForm mission={found} rules={rules} then={game} />}
      </Loaded>
    </Screen>
  );
}

function TermsForm({
  mission,
  rules,
  then,
}: {
  mission: Mission;
  rules: Rules;
  then: string;
}): VNode {
  const { route } = useLocation();
  // Only what is touched is sent, so that a new size brings its own pay and tonnage.
  const [changes, setChanges] = useState<GameTerms & Partial<Record<Side, ContractTerms>>>({});
  const input = { id: mission.id, body: changes };
  const trial = usePreview(
    'PATCH /v1/missions/{id}',
    Object.keys(changes).length > 0 ? input : null,
  );
  // The fields that are not touched show what the server will make of them.
  const changed = trial.data ?? mission;
  const { me } = useLeague();
  return (
    <Form
      route="PATCH /v1/missions/{id}"
      input={input}
      submit="Change the terms"
      disabled={!trial.isCurrent}
      beside={<Refusal of={trial} />}
      onDone={() => {
        route(then, true);
      }}
    >
      <GameFields
        rules={rules}
        agreed={changed}
        tried={trial.data}
        value={changes}
        onChange={setChanges}
      />
      {SIDES.filter((side) => mission[side].guest === null).map((side) => (
        <ContractFields
          key={side}
          whose={`${titled(side)}'s`}
          agreed={changed[side]}
          isSigned={mission[side].signed && mission[side].companyId === me.companyId}
          rules={rules}
          {...binder(changes, setChanges)(side, {})}
        />
      ))}
      <small>Whoever else has signed may have to sign again.</small>
    </Form>
  );
}
