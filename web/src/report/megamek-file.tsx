import type { ReportDraft } from 'paymaster/api';
import type { VNode } from 'preact';
import { useWrite } from '../api/write';
import { designName } from '../company/wording';
import { type Side, SIDES } from '../game/parties';
import { FileButton, Refusal } from '../kit/buttons';
import { useInSight } from '../kit/in-sight';
import { Buttons, Notice } from '../kit/layout';
import { counted } from '../kit/wording';
import { byUnit, type Editing, type ReportParts } from './draft';

/** Fills the units in from the file that MegaMek saves after a game. Nothing is sent yet. */
export function MegaMekFile({
  mission,
  shown,
  draft,
  onChange,
  onRead,
}: Editing & { onRead: (draft: ReportDraft) => void }): VNode {
  const reading = useWrite('POST /v1/missions/{id}/report/draft');

  const fill = (read: ReportDraft): void => {
    const sideOf = (side: Side): ReportParts[Side] => {
      const { wrecks } = read.report[side];
      return wrecks.length > 0 ? { ...shown[side], wrecks } : shown[side];
    };
    const rows = SIDES.flatMap((side) => read.report[side].units);
    const units = { ...shown.units, ...byUnit(rows.map((row) => ({ ...row, rescueRolls: [] }))) };
    onChange({ ...shown, attacker: sideOf('attacker'), defender: sideOf('defender'), units });
    onRead(read);
  };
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
      {draft && <Reading draft={draft} />}
    </>
  );
}

function Reading({ draft }: { draft: ReportDraft }): VNode {
  const { report, unmatched, warnings } = draft;
  const found = SIDES.flatMap((side) => [...report[side].units, ...report[side].wrecks]).length;
  const remarks = [
    ...unmatched.map((unit) => `${designName(unit)}: ${unit.reason}`),
    // A unit's own warnings stand beside it, and the form asks who holds the field.
    ...warnings
      .filter(({ code, unitId }) => !unitId && code !== 'field_holder_unknown')
      .map(({ detail }) => detail),
  ];
  return (
    <Notice tone={found > 0 ? 'good' : 'bad'}>
      <p ref={useInSight<HTMLParagraphElement>(draft)} role="status">
        {found > 0
          ? `The file filled in ${counted(found, 'unit')}. Check each before you save.`
          : 'No unit in the file is in this game, so nothing was filled in.'}
      </p>
      {remarks.length > 0 && (
        <ul>
          {remarks.map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
