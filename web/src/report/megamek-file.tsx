import type { ReportDraft } from 'paymaster/api';
import type { VNode } from 'preact';
import { useWrite } from '../api/write';
import { designName } from '../company/wording';
import { type Side, SIDES } from '../game/parties';
import { FileButton, Refusal } from '../kit/buttons';
import { Buttons, Notice } from '../kit/layout';
import { byUnit, type Editing, type ReportParts } from './draft';

/** Fills the units in from the file that MegaMek saves after a game. Nothing is sent yet. */
export function MegaMekFile({
  mission,
  changes,
  draft,
  onChange,
  onRead,
}: Editing & { onRead: (draft: ReportDraft) => void }): VNode {
  const reading = useWrite('POST /v1/missions/{id}/report/draft');

  const fill = (read: ReportDraft): void => {
    const sideOf = (side: Side): ReportParts[Side] => {
      const { wrecks } = read.report[side];
      return wrecks.length > 0 ? { ...changes[side], wrecks } : changes[side];
    };
    const units = { ...changes.units, ...byUnit(SIDES.flatMap((side) => read.report[side].units)) };
    onChange({ ...changes, attacker: sideOf('attacker'), defender: sideOf('defender'), units });
    onRead(read);
  };
  const remarks = draft && [
    ...draft.unmatched.map((unit) => `${designName(unit)}: ${unit.reason}`),
    // A unit's own warnings stand beside it, and the form asks who holds the field.
    ...draft.warnings
      .filter(({ code, unitId }) => !unitId && code !== 'field_holder_unknown')
      .map(({ detail }) => detail),
  ];
  return (
    <>
      <Buttons>
        <FileButton
          look="quiet"
          busy={reading.busy}
          onFile={(body) => {
            reading.send({ id: mission.id, body }, fill);
          }}
        >
          Fill in from a MegaMek file
        </FileButton>
        <Refusal of={reading} />
      </Buttons>
      {remarks && (
        <Notice tone="good">
          <p role="status">The units are filled in from the file. Check them before you save.</p>
          {remarks.length > 0 && (
            <ul>
              {remarks.map((remark) => (
                <li key={remark}>{remark}</li>
              ))}
            </ul>
          )}
        </Notice>
      )}
    </>
  );
}
