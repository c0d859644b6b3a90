import type { Mission, Signature } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { type TaggedRoster, useRoster } from '../company/roster';
import { Action } from '../kit/action';
import { Bar, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Rows } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { CheckRow, toggled } from '../kit/taps';
import { to } from '../shell/paths';
import { Redirect } from '../shell/routes';
import { gameTitle, type Party, useActing } from './parties';

export function Sign({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  return <Loaded read={mission}>{(found) => <Signing mission={found} />}</Loaded>;
}

function Signing({ mission }: { mission: Mission }): VNode {
  const party = useActing(mission);
  const roster = useRoster(party?.companyId);
  if (!party || party.signed || mission.status !== 'proposed')
    return <Redirect to={to.game(mission.id, party?.companyId)} />;
  return (
    <Screen
      kind={gameTitle(mission)}
      title="Pick your force"
      up={{ href: to.game(mission.id, party.companyId), label: 'The contract' }}
    >
      <Loaded read={roster}>{(own) => <ForceForm {...{ mission, party }} roster={own} />}</Loaded>
    </Screen>
  );
}

function ForceForm({
  mission,
  party,
  roster,
}: {
  mission: Mission;
  party: Party;
  roster: TaggedRoster;
}): VNode {
  const [body, setBody] = useDraft<Signature>(`force:${mission.id}:${roster.company.id}`, {
    side: party.side,
    unitIds: [],
  });
  return (
    <>
      <Section title="Units">
        <Rows>
          {roster.units.map((unit) => (
            <CheckRow
              key={unit.id}
              title={unit.name}
              disabled={!unit.deployable}
              value={body.unitIds.includes(unit.id)}
              onChange={(isIn) => {
                setBody({ ...body, unitIds: toggled(body.unitIds, unit.id, isIn) });
              }}
            />
          ))}
        </Rows>
      </Section>
      <Bar>
        <Action
          route="POST /v1/missions/{id}/sign"
          input={{ id: mission.id, ifMatch: roster.ifMatch, body }}
          look="primary"
        >
          Sign
        </Action>
      </Bar>
    </>
  );
}
