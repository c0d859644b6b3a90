import { bySide, type Mission, type PartyId, type Side } from '../../core/mission';
import { definedIn } from '../../core/records';
import { invalid } from '../../core/refusal';
import type { ReportInput, SideResultInput } from './report.rules';
import type { UnitResultInput } from './unit-result.rules';

export type SideResultPatch = Partial<SideResultInput>;

/** What is left out stays as it is, and null clears. A list of wrecks replaces the side's. */
export type ReportPatch = Omit<ReportInput, Side> & Partial<Record<Side, SideResultPatch>>;

/** The whole report that a patch makes of the latest version, if there is one. */
export function patchedReport(mission: Mission, patch: ReportPatch): ReportInput {
  const { report } = mission;
  const { title, story, atClub, fieldHeldBy } = { ...report, ...definedIn(patch) };
  return {
    title,
    story,
    atClub,
    fieldHeldBy,
    ...bySide((side) => patchedSide(mission, side, patch[side])),
  };
}

function patchedSide(mission: Mission, side: Side, patch: SideResultPatch = {}): SideResultInput {
  const was = mission.report?.[side];
  const { outcome, payPercent, painted } = { ...was, ...definedIn(patch) };
  if (outcome === undefined) {
    throw invalid(`/${side}/outcome`, `The first report must give the ${side}'s outcome`);
  }
  return {
    outcome,
    payPercent,
    painted,
    allies: mergedBy('companyId', was?.allies, patch.allies, (ally, change) => ({
      ...ally,
      ...definedIn(change),
    })),
    units: mergedBy<UnitResultInput>('unitId', was?.units, patch.units, patchedRow),
    wrecks: patch.wrecks ?? was?.wrecks,
  };
}

/** The rows given come first, so that the pointer of a fault is a place in the request. */
function mergedBy<Row>(
  key: keyof Row,
  rows: readonly Row[] = [],
  given: readonly Row[] = [],
  merge: (row: Row, change: Row) => Row,
): Row[] {
  const find = (list: readonly Row[], wanted: Row): Row | undefined =>
    list.find((each) => each[key] === wanted[key]);
  return [
    ...given.map((change) => merge(find(rows, change) ?? change, change)),
    ...rows.filter((row) => !find(given, row)),
  ];
}

/** A new fate, or a new count of troopers lost, takes with it what followed from the old one. */
function patchedRow(row: UnitResultInput, change: UnitResultInput): UnitResultInput {
  const { fate = row.fate, damage: { troopersLost = row.damage?.troopersLost } = {} } = change;
  const isRecounted = troopersLost !== row.damage?.troopersLost;
  const afresh = { unitId: row.unitId, damage: { ...row.damage, troopersLost: 0 } };
  const isChanged = isRecounted || fate !== row.fate;
  const isStillLost = !isRecounted && fate !== 'survived';
  const { claimedBy, destroyedBy, rescueRolls } = row;
  const kept = isChanged
    ? { ...afresh, ...(isStillLost && { claimedBy, destroyedBy, rescueRolls }) }
    : row;
  const damage = { ...kept.damage, ...definedIn(change.damage ?? {}) };
  return { ...kept, ...definedIn(change), damage };
}

/** Whether the senders of a patch know all of the report that it makes, and so can confirm it. */
export function knowLatest(mission: Mission, senders: PartyId[], baseVersion?: number): boolean {
  if (mission.report === null || baseVersion !== undefined) return true;
  return senders.every((id) => mission.confirmedBy.includes(id));
}
