import type { Mission, Report, ReportInput, SideResultInput, UnitResultInput } from 'paymaster/api';
import { unsaid } from '../api/unsaid';
import { partiesOf, type Side, SIDES } from '../game/parties';

type SideFacts = Partial<Omit<SideResultInput, 'units'>>;

/** A report, or the part of one that this phone has changed and not yet sent. */
export interface ReportParts extends Omit<ReportInput, Side>, Record<Side, SideFacts> {
  units: Record<string, UnitResultInput>;
}

export const NO_PARTS: ReportParts = { attacker: {}, defender: {}, units: {} };

export const byUnit = (rows: UnitResultInput[]): ReportParts['units'] =>
  Object.fromEntries(rows.map((row) => [row.unitId, row]));

/** The latest report with this phone's changes laid over it, so the other side's edits show. */
export function overlaid(report: Report | null, changes: ReportParts): ReportParts {
  if (!report) return changes;
  const factsOf = (side: Side): SideFacts => {
    const { units, wrecks, ...facts } = report[side];
    return { ...unsaid(facts), wrecks: wrecks.map(unsaid), ...changes[side] };
  };
  const { title, story, atClub, fieldHeldBy } = report;
  const rows = SIDES.flatMap((side) => report[side].units.map(unsaid));
  return {
    ...unsaid({ title, story, atClub, fieldHeldBy }),
    ...changes,
    attacker: factsOf('attacker'),
    defender: factsOf('defender'),
    units: { ...byUnit(rows), ...changes.units },
  };
}

export function bodyOf(mission: Mission, { units, ...parts }: ReportParts): ReportInput {
  const sideOf = (side: Side): SideResultInput => ({
    outcome: 'draw',
    ...parts[side],
    units: partiesOf(mission, side).flatMap(({ unitIds }) =>
      unitIds.flatMap((id) => units[id] ?? []),
    ),
  });
  return { ...parts, attacker: sideOf('attacker'), defender: sideOf('defender') };
}
