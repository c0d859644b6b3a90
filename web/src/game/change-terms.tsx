import type { Mission, Rules } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { omitNulls } from '../api/omit-nulls';
import { all, usePreview, useRead } from '../api/read';
import { Form } from '../kit/action';
import { binder } from '../kit/binder';
import { Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { titled } from '../kit/wording';
import { useLeague } from '../session/league';
import { useRulebook } from '../session/league-reads';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';
import { type Side, SIDES } from './parties';
import {
  ContractFields,
  type ContractTerms,
  GameFields,
  type GameTerms,
  usualTons,
} from './terms-fields';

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
  const { id, type, size, maxBattleValue } = mission;
  // The usual tonnage is left blank, so that a new size brings its own.
  const maxTons = mission.maxTons === usualTons(rules, mission) ? null : mission.maxTons;
  const [game, setGame] = useState<GameTerms>(omitNulls({ type, size, maxTons, maxBattleValue }));
  // Only what is touched is sent, so that a new size brings its own pay.
  const [changes, setChanges] = useState<Partial<Record<Side, ContractTerms>>>({});
  const limits = { maxTons: game.maxTons ?? null, maxBattleValue: game.maxBattleValue ?? null };
  const input = { id, body: { ...game, ...limits, ...changes } };
  // The fields that are not touched show what the server will make of them.
  const changed = usePreview('PATCH /v1/missions/{id}', input).data ?? mission;
  const { me } = useLeague();
  return (
    <Form
      route="PATCH /v1/missions/{id}"
      input={input}
      submit="Change the terms"
      onDone={() => {
        route(then, true);
      }}
    >
      <GameFields rules={rules} value={game} onChange={setGame} />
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
