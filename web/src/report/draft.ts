import type {
  Mission,
  ReportDraft,
  ReportInput,
  ReportOptions,
  ReportPatch,
  ResultOptions,
  SideResultPatch,
  UnitResultInput,
} from 'paymaster/api';
import { omitNulls } from '../api/omit-nulls';
import { isPainted, partiesOf, type Side, SIDES } from '../game/parties';
import { binder, type Binder } from '../kit/binder';
import { applied, type Edits, editsTo } from '../kit/edits';
import { useDraft } from '../kit/stored';
import { useLeague } from '../session/league';

type SideFacts = Pick<SideResultPatch, 'outcome' | 'payPercent' | 'wrecks'>;

/** A report or a part of one, with each company's and unit's facts under its id. */
export interface ReportParts extends Omit<ReportInput, Side>, Record<Side, SideFacts> {
  painted: Record<string, boolean>;
  units: Record<string, UnitResultInput>;
}

const NO_PARTS: ReportParts = { attacker: {}, defender: {}, painted: {}, units: {} };

export const byUnit = (rows: UnitResultInput[]): ReportParts['units'] =>
  Object.fromEntries(rows.map((row) => [row.unitId, row]));

function unharmed({ unitId, fates: [first], damage }: ResultOptions): UnitResultInput {
  const whole = Object.fromEntries(damage.map(({ kind, max }) => [kind, max === null ? false : 0]));
  return { unitId, fate: first?.fate, crew: first?.crews[0], rescueRolls: [], damage: whole };
}

/** The latest report. Until there is one, every unit in `options` is unharmed. */
export function savedParts(mission: Mission, options?: ReportOptions): ReportParts {
  const { report, roundId } = mission;
  const factsOf = (side: Side): SideFacts => ({
    outcome: report?.[side].outcome,
    payPercent: report?.[side].payPercent,
    wrecks: report?.[side].wrecks.map(omitNulls) ?? [],
  });
  const reported = report && SIDES.flatMap((side) => report[side].units.map(omitNulls));
  return {
    title: report?.title ?? '',
    story: report?.story ?? '',
    // A round's game starts with this ticked: forgetting it would cost both sides a bonus.
    atClub: report?.atClub ?? roundId !== null,
    fieldHeldBy: report?.fieldHeldBy,
    attacker: factsOf('attacker'),
    defender: factsOf('defender'),
    painted: Object.fromEntries(
      partiesOf(mission).map((party) => [party.companyId ?? 'guest', isPainted(report, party)]),
    ),
    units: byUnit(reported ?? options?.units.map(unharmed) ?? []),
  };
}

/** What this device has changed in a game's report, and not yet sent. */
export function useReportEdits({ id }: Mission): ReturnType<typeof useDraft<Edits>> {
  return useDraft<Edits>(`report-edits:${id}:${useLeague().me.id}`, {});
}

export function patchOf(
  mission: Mission,
  { units, painted, title, story, ...parts }: ReportParts,
): ReportPatch {
  const sideOf = (side: Side): SideResultPatch => ({
    ...parts[side],
    painted: painted[mission[side].companyId ?? ''],
    allies: mission[side].allies.flatMap(({ companyId }) =>
      companyId && companyId in painted ? { companyId, painted: painted[companyId] } : [],
    ),
    units: partiesOf(mission, side)
      .flatMap(({ unitIds }) => unitIds.flatMap((id) => units[id] ?? []))
      .map((row) => ({
        ...row,
        claimedBy: row.claimedBy ?? null,
        destroyedBy: row.destroyedBy ?? null,
      })),
  });
  const orCleared = (text?: string): string | null | undefined =>
    text?.trim() === '' ? null : text;
  return {
    ...parts,
    title: orCleared(title),
    story: orCleared(story),
    attacker: sideOf('attacker'),
    defender: sideOf('defender'),
  };
}

/**
 * Only what this device changed. A changed unit's row goes as it is shown, with the other side's marks
 * in it, since a new fate would otherwise reset them.
 */
export function changedParts(shown: ReportParts, edits: Edits): ReportParts {
  const changed = applied(NO_PARTS, edits);
  const rows = Object.keys(changed.units).flatMap((id) => shown.units[id] ?? []);
  return { ...changed, atClub: shown.atClub, units: byUnit(rows) };
}

export interface Editing {
  mission: Mission;
  options: ReportOptions;
  /** What was read from a MegaMek file, if one was. */
  draft?: ReportDraft;
  /** The latest report with this device's edits laid over it. */
  shown: ReportParts;
  onChange: (shown: ReportParts) => void;
}

export function editingOf(
  game: Pick<Editing, 'mission' | 'options'>,
  edits: Edits,
  onEdit: (edits: Edits) => void,
): Editing {
  const saved = savedParts(game.mission, game.options);
  return {
    ...game,
    shown: applied(saved, edits),
    onChange: (shown) => {
      onEdit(editsTo(saved, shown, edits));
    },
  };
}

export function partFields<Part extends Side | 'painted' | 'units'>(
  { shown, onChange }: Editing,
  part: Part,
): Binder<ReportParts[Part]> {
  return binder(shown[part], binder(shown, onChange)(part).onChange);
}
