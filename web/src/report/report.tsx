import type { ReportDraft } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { all, useRead } from '../api/read';
import { gameTitle, partiesOf, SIDES, useActing } from '../game/parties';
import { Action } from '../kit/action';
import { Button } from '../kit/buttons';
import { Bar, Buttons, Columns, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { Redirect, toTop, useParam } from '../shell/routes';
import { blankOf, type Editing, overlaid, patchOf } from './draft';
import { Force } from './force';
import { MegaMekFile } from './megamek-file';
import { Extras, Result } from './result';

export function ReportScreen({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  const options = useRead('GET /v1/missions/{id}/options', { id });
  const game = to.game(id, useParam('company')[0]);
  return (
    <Loaded read={all(mission, options)}>
      {([found, { reporting }]) =>
        reporting ? (
          <ReportForm mission={found} options={reporting} game={game} />
        ) : (
          <Redirect to={game} />
        )
      }
    </Loaded>
  );
}

function ReportForm({
  mission,
  options,
  game,
}: Pick<Editing, 'mission' | 'options'> & { game: string }): VNode {
  const { route } = useLocation();
  const acting = useActing(mission);
  const [changes, onChange, discard] = useDraft(
    `report:${mission.id}:${useLeague().me.id}`,
    blankOf(mission),
  );
  const shown = overlaid(mission.report, changes);
  const [draft, setDraft] = useState<ReportDraft>();
  const editing = { mission, options, draft, shown, changes, onChange };
  const lack = lackOf(editing);
  const isChanged = changes !== blankOf(mission);
  const parties = partiesOf(mission).toSorted(
    (a, b) => Number(b.side === acting?.side) - Number(a.side === acting?.side),
  );
  return (
    <Screen
      kind={gameTitle(mission)}
      title="Report the game"
      subtitle="Mark what was hurt, on either side. The rest is unharmed."
      up={{ href: game, label: 'The game' }}
    >
      <Result {...editing} />
      <MegaMekFile {...editing} onRead={setDraft} />
      <Columns>
        {parties.map((party) => (
          <Force key={party.companyId} {...editing} party={party} />
        ))}
      </Columns>
      <Extras {...editing} />
      {isChanged && (
        <Buttons>
          <Button look="quiet" onClick={discard}>
            Throw my changes away
          </Button>
        </Buttons>
      )}
      <Bar>
        <Line
          title={
            <small>
              {lack ?? (isChanged ? 'On this device only, until you save.' : 'Nothing is changed.')}
            </small>
          }
        />
        <Action
          route="PATCH /v1/missions/{id}/report"
          input={{ id: mission.id, body: { ...patchOf(mission, changes), confirm: false } }}
          look="primary"
          disabled={lack !== undefined || !isChanged}
          onDone={() => {
            discard();
            route(game, true);
            toTop();
          }}
        >
          Save and review
        </Action>
      </Bar>
    </Screen>
  );
}

function lackOf({ shown, options }: Editing): string | undefined {
  if (SIDES.some((side) => !shown[side].outcome)) return 'Give each side a result.';
  return options.fieldOpen && !shown.fieldHeldBy ? 'Say who holds the field.' : undefined;
}
