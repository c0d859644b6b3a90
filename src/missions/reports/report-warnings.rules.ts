import { categoryOf } from '../../core/damage';
import { type Battle, enemyOf, type Mission, reportOf } from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';
import { type Consequence, consequencesOf, whyLost } from '../../salvage/consequences.rules';
import { needsOrganizer } from './agreement.rules';
import { isFieldOpen } from './report.rules';

export const REPORT_WARNINGS = [
  'lost_to_nobody',
  'hits_without_damage',
  'unused_dice',
  'loser_holds_field',
  'not_confirmed',
  'needs_organizer',
] as const;

/** Something that the rules allow, but that is often a mistake. */
export interface ReportWarning {
  code: (typeof REPORT_WARNINGS)[number];
  detail: string;
  unitId: string | null;
}

export const NOT_CONFIRMED: ReportWarning = {
  code: 'not_confirmed',
  detail: 'Your part was added to a report that you had not confirmed. Read it, then confirm it',
  unitId: null,
};

const NEEDS_ORGANIZER: ReportWarning = {
  code: 'needs_organizer',
  detail:
    'Both sides succeed, or together are paid more than their outcomes earn. That counts only once an organizer confirms it',
  unitId: null,
};

export function reportWarnings(rules: Rulebook, mission: Mission): ReportWarning[] {
  const report = reportOf(mission);
  return [
    ...(needsOrganizer(rules, report) ? [NEEDS_ORGANIZER] : []),
    ...(isFieldOpen(rules, mission) ? fieldWarnings(report) : []),
    ...consequencesOf(rules, mission).flatMap((each) => unitWarnings(report, each)),
  ];
}

function fieldWarnings(report: Battle): ReportWarning[] {
  const { fieldHeldBy: holder } = report;
  if (holder === 'nobody') return [];
  const lost =
    report[holder].outcome === 'failure' && report[enemyOf(holder)].outcome === 'success';
  const detail = `The ${holder} failed, yet holds the field`;
  return lost ? [{ code: 'loser_holds_field', detail, unitId: null }] : [];
}

function unitWarnings({ fieldHeldBy }: Battle, consequence: Consequence): ReportWarning[] {
  const { owner, unit, result, marks, unitFate, claimant } = consequence;
  const { fate, crew, rescueRolls, damage } = result;
  const warnIf = (holds: boolean, code: ReportWarning['code'], detail: string): ReportWarning[] =>
    holds ? [{ code, detail, unitId: unit.unitId }] : [];
  const isWhole = fate !== 'annihilated';
  const hits = damage.engineHits + damage.gyroHits + damage.motiveHits;
  return [
    ...warnIf(
      isWhole && unitFate === 'lost' && claimant.salvageRights === 0,
      'lost_to_nobody',
      `${unit.name} will be lost: ${whyLost(consequence)}`,
    ),
    ...warnIf(
      isWhole && hits > 0 && categoryOf(marks.damage) === null,
      'hits_without_damage',
      `${unit.name} has engine, gyro or motive hits, but no armor or internal damage`,
    ),
    ...warnIf(
      rescueRolls.length > 0 && (crew !== 'stranded' || fieldHeldBy === owner.side),
      'unused_dice',
      `${unit.pilotName} needs no rescue roll, so the dice given are not used`,
    ),
  ];
}
