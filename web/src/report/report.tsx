import type { ReportDraft } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { all, useRead } from '../api/read';
import { useIsWriting } from '../api/write';
import { gameTitle, partiesOf, SIDES, useActing } from '../game/parties';
import { useChangedReport } from '../game/report-guards';
import { Action } from '../kit/action';
import { Button } from '../kit/buttons';
import { clashesIn } from '../kit/edits';
import { Bar, Buttons, Columns, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { to } from '../shell/paths';
import { Redirect, toTop, useParam } from '../shell/routes';
import { ClashButton } from './clashes';
import {
  changedParts,
  type Editing,
  editingOf,
  patchOf,
  savedParts,
  useReportEdits,
} from './draft';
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
  const [edits, setEdits, discard] = useReportEdits(mission);
  const [draft, setDraft] = useState<ReportDraft>();
  const editing = { ...editingOf({ mission, options }, edits, setEdits), draft };
  const changed = useChangedReport(mission);
  // The change may be this device's own save, after which it leaves the screen.
  const stop = useIsWriting() ? null : changed;
  const saved = savedParts(mission, options);
  const clashes = clashesIn(saved, edits);
  const isChanged = Object.keys(edits).length > 0;
  const lack = clashes.length > 0 ? 'Somebody has saved other marks than yours.' : lackOf(editing);
  // A save that this device has not seen yet refuses this one, since it may hold a clash.
  const filing = { baseVersion: mission.report?.version ?? 0, confirm: false };
  const body = { ...patchOf(editing, changedParts(editing.shown, edits)), ...filing };
  const review = (): void => {
    discard();
    route(game, true);
    toTop();
  };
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
      {stop ?? (
        <Bar>
          <Line
            title={
              <small>
                {lack ??
                  (isChanged ? 'On this device only, until you save.' : 'Nothing is left to save.')}
              </small>
            }
          />
          {clashes.length > 0 ? (
            <ClashButton
              {...{ mission, saved }}
              paths={clashes}
              value={edits}
              onChange={setEdits}
            />
          ) : mission.report && !isChanged ? (
            <Button onClick={review}>Review</Button>
          ) : (
            <Action
              route="PATCH /v1/missions/{id}/report"
              input={{ id: mission.id, body }}
              look="primary"
              disabled={lack !== undefined}
              onDone={review}
            >
              Save and review
            </Action>
          )}
        </Bar>
      )}
    </Screen>
  );
}

function lackOf({ shown, options }: Editing): string | undefined {
  if (SIDES.some((side) => !shown[side].outcome)) return 'Give each side a result.';
  return options.fieldOpen && !shown.fieldHeldBy ? 'Say who holds the field.' : undefined;
}
