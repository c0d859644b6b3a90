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
import { useEffect } from 'preact/hooks';
import { omitNulls } from '../api/omit-nulls';
import { isPainted, partiesOf, type Side, SIDES } from '../game/parties';
import { binder, type Binder } from '../kit/binder';
import { applied, type Edits, editsTo, unsavedIn } from '../kit/edits';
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

/**
 * What this device has changed in a game's report, and the report does not say yet. An edit is forgotten
 * once it does, or it would come back when the other side corrected that value.
 */
export function useReportEdits(mission: Mission): ReturnType<typeof useDraft<Edits>> {
  const [kept, keep, discard] = useDraft<Edits>(
    `report-edits:${mission.id}:${useLeague().me.id}`,
    {},
  );
  const edits = mission.report ? unsavedIn(savedParts(mission), kept) : kept;
  useEffect(() => {
    if (Object.keys(edits).length < Object.keys(kept).length) keep(edits);
  });
  return [edits, keep, discard];
}

/** Two phones' marks may not fit together, so whatever no longer follows from the unit's fate is left out. */
export function coherent(row: UnitResultInput, { fates }: ResultOptions): UnitResultInput {
  const { unitId, fate, damage, claimedBy, destroyedBy } = row;
  const crews = fates.find((each) => each.fate === fate)?.crews ?? [];
  const crew = crews.find((each) => each === row.crew) ?? crews[0];
  const rescueRolls = crew === 'stranded' ? (row.rescueRolls ?? []) : [];
  return {
    unitId,
    fate,
    crew,
    damage,
    rescueRolls,
    ...(fate !== 'survived' && { claimedBy, destroyedBy }),
  };
}

/** A row as it is sent. The server works out the fate of troops from their losses. */
function rowToSend(
  row: UnitResultInput,
  saved: UnitResultInput | undefined,
  unit: ResultOptions,
): UnitResultInput {
  const { unitId, damage, claimedBy, destroyedBy } = row;
  if (!isCounted(unit)) return coherent(row, unit);
  if (damage?.troopersLost === saved?.damage?.troopersLost) {
    return coherent({ ...row, fate: saved?.fate }, unit);
  }
  return { unitId, damage, ...(isWipedOut(row, unit) && { claimedBy, destroyedBy }) };
}

export const isCounted = ({ damage }: ResultOptions): boolean =>
  damage.some(({ kind }) => kind === 'troopersLost');

export const isWipedOut = ({ damage }: UnitResultInput, unit: ResultOptions): boolean =>
  unit.damage.some(({ kind, max }) => kind === 'troopersLost' && max === damage?.troopersLost);

export function patchOf(
  { mission, options }: Pick<Editing, 'mission' | 'options'>,
  { units, painted, title, story, ...parts }: ReportParts,
): ReportPatch {
  const saved = savedParts(mission, options).units;
  const sideOf = (side: Side): SideResultPatch => ({
    ...parts[side],
    painted: painted[mission[side].companyId ?? ''],
    allies: mission[side].allies.flatMap(({ companyId }) =>
      companyId && companyId in painted ? { companyId, painted: painted[companyId] } : [],
    ),
    units: options.units
      .filter((unit) => unit.side === side)
      .flatMap((unit) => {
        const row = units[unit.unitId];
        return row ? rowToSend(row, saved[unit.unitId], unit) : [];
      })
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
