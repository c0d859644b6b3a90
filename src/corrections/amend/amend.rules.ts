import { Books } from '../../core/books';
import { Deal } from '../../core/deal';
import { Mission } from '../../core/mission';
import { figure } from '../../core/money';
import { Fault, invalid, Refusal } from '../../core/refusal';
import { Washup } from '../../core/washup';
import {
  type AccountLine,
  accountOf,
  linesToMend,
  subjectOf,
} from '../../records/accounts/account.rules';
import { redemptionsOf } from '../../records/accounts/dues.rules';
import { Booking } from '../../records/accounts/game-log.rules';
import { type Ending, fatesOf } from '../../records/accounts/placement.rules';
import { amendCrew, crewCases, reseat, warnOfDeparture } from './amend-crews.rules';
import { amendFactionPoints, ScoredGame } from './amend-faction-points.rules';
import { warnOfRelief } from './amend-relief.rules';
import { amendSkillPoints } from './amend-skill-points.rules';
import { amendUnit, unitCases } from './amend-units.rules';
import { Amendment, type Facts, type Warning } from './amendment.rules';

export interface Extras {
  /** Every scored game of each company whose faction points change. */
  games: readonly ScoredGame[];
  /** The crews that should have had a bonus point. */
  bonus: readonly string[];
  /** True for a dry run, which must not reveal the result of a new die. */
  preview: boolean;
}

export interface Corrected {
  mission: Mission;
  books: Books[];
  washups: Washup[];
  /** Deals that version 2 booked to the wrong game, corrected. */
  deals: Deal[];
  warnings: Warning[];
  remarks: string[];
}

/**
 * Amends, voids or reconciles a game. First it moves units and crews to match the corrected report.
 * Then it recomputes the game's account and posts the differences. A stage that has not run yet
 * needs no correction: it will read the corrected report.
 */
export function correctGame(facts: Facts, parties: readonly Books[], extras: Extras): Corrected {
  const amendment = new Amendment(facts, parties);
  assertKnown(amendment, extras.bonus);
  const changed = amendRosters(amendment, extras.preview);

  const account = accountOf(amendment.logAsCorrected(), amendment.due);
  const toMend = linesToMend(account, [...amendment.left]);
  const scored = facts.kind === 'mission_reconciled' ? [] : facts.corrected.companyIds;
  // The entries go in the order of the stages.
  for (const line of toMend.filter((each) => !subjectOf(each))) mend(amendment, line);
  for (const companyId of scored) amendFactionPoints(amendment, companyId, extras.games);
  for (const line of toMend.filter(subjectOf)) mend(amendment, line);
  for (const companyId of scored) amendSkillPoints(amendment, companyId, changed, extras.bonus);

  for (const companyId of scored) warnOfRelief(amendment, companyId);
  for (const found of parties) warnOfWhatStands(amendment, found);
  return {
    ...amendment.outcome(),
    mission: { ...facts.corrected, leftIds: [...amendment.left] },
    deals: misbookedDeals(amendment),
    warnings: amendment.warnings,
    remarks: amendment.remarks,
  };
}

function assertKnown({ log, facts }: Amendment, bonus: readonly string[]): void {
  const { units, pilots } = log.logged;
  const isIn = (rows: readonly { id: string }[], id: string): boolean =>
    rows.some((row) => row.id === id);
  if (!bonus.every((id) => isIn(pilots, id))) {
    throw new Refusal('invalid_bonus', 'A crew that did not fight in this game has no bonus point');
  }
  const stranger = facts.leave.findIndex((id) => !isIn([...units, ...pilots], id));
  if (stranger >= 0) {
    throw invalid(`/leave/${stranger}`, 'leave names a unit or crew that was not in this game');
  }
}

/** Corrects the units and crews, and returns the new endings of the crews whose fate changed. */
function amendRosters(amendment: Amendment, preview: boolean): Ending[] {
  const [units, crews] = [unitCases(amendment), crewCases(amendment)];
  for (const unit of units) amendUnit(amendment, unit);
  for (const crew of crews) amendCrew(amendment, crew, preview);
  refuseObstacles(amendment.obstacles);
  const movedIds = units.filter(({ changesPlace }) => changesPlace).map(({ unit }) => unit.id);
  for (const { due, changesEnding } of crews) {
    const isUnitMoved = movedIds.includes(due.signed.unitId);
    if (changesEnding || isUnitMoved) reseat(amendment, due);
    if (isUnitMoved) warnOfDeparture(amendment, due);
  }
  return crews
    .filter(({ pilot, changesEnding }) => changesEnding && !amendment.left.has(pilot.id))
    .map(({ due }) => due);
}

function refuseObstacles(obstacles: readonly Fault[]): void {
  if (obstacles.length === 0) return;
  const each = obstacles.map(({ detail }) => detail).join('; ');
  throw new Refusal(
    'cannot_amend',
    `${each}. What is in the way must be left as it is, or freed first`,
    obstacles,
  );
}

/** Posts the difference between what is due and what is booked. */
function mend(
  amendment: Amendment,
  { companyId, booked, due, entries, ...line }: AccountLine,
): void {
  // A missed bonus has no entry to correct, so point `corrects` at the contract pay entry.
  const pay = amendment.log
    .entriesNaming(amendment.missionId)
    .find((entry) => entry.companyId === companyId && entry.category === 'contract_pay');
  amendment.post(companyId, {
    ...line,
    amount: due - booked,
    explanation: `${amendment.verb} from ${figure(booked)} to ${figure(due)}. ${line.explanation}`,
    corrects: (entries[0] ?? (line.category.endsWith('_bonus') ? pay : undefined))?.seq,
  });
}

function misbookedDeals({ log, was, missionId }: Amendment): Deal[] {
  return [...fatesOf(was).keys()]
    .flatMap((subjectId) => redemptionsOf(log, missionId, subjectId))
    .filter(({ deal }) => deal.missionId !== missionId)
    .map(({ deal }) => ({ ...deal, missionId }));
}

function warnOfWhatStands(amendment: Amendment, { company }: Books): void {
  const { treasury } = amendment.booksOf(company.id).company;
  if (treasury < Math.min(0, company.treasury)) {
    amendment.warn(company.id, 'overdrawn', `the treasury is left at ${figure(treasury)}`);
  }
  const isChoice = ({ companyId, category }: Booking): boolean =>
    companyId === company.id && ['purchase', 'upgrade', 'recruitment'].includes(category);
  if (amendment.isVoid && amendment.log.entriesNaming(amendment.missionId).some(isChoice)) {
    const detail = 'what it bought, upgraded or recruited in that wash-up stands';
    amendment.warn(company.id, 'purchases_stand', detail);
  }
}
