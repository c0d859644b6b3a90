import { strikeOff } from '../../companies/pilots/crews.rules';
import { seat, unseat } from '../../companies/pilots/seats.rules';
import {
  type Books,
  byId,
  commanderOf,
  crewOf,
  findRosterPilot,
  findRosterUnit,
  rosterPilots,
  withPilot,
} from '../../core/books';
import { arriving } from '../../core/external-ids';
import { Mission, Rescue } from '../../core/mission';
import { isOnRoster, NOT_HELD, Pilot } from '../../core/pilot';
import { without } from '../../core/records';
import { type Ending, endingsOf } from '../../records/accounts/placement.rules';
import { capture } from '../../salvage/captives/captivity.rules';
import { fixedRolls, rolledAfresh } from '../../salvage/captives/rescue.rules';
import { moves } from '../../salvage/stories/story.rules';
import type { Amendment } from './amendment.rules';
import { isAskedToStay, leave, standingOf, stepsSince, warnOfLaterGames } from './in-the-way.rules';

/** One crew of a game, under the old report (`was`) and the corrected one (`due`). */
export interface CrewCase {
  pilot: Pilot;
  was: Ending;
  due: Ending;
  changesEnding: boolean;
  /** Its fate depends on a die rolled by this correction. */
  onNewDie: boolean;
}

export function crewCases(amendment: Amendment): CrewCase[] {
  const before = endingsOf(amendment.was);
  const hasNewDie = rolledAfresh(amendment.was.mission, amendment.due.mission);
  return endingsOf(amendment.due).map((due, place) => {
    const was = before[place] ?? due;
    const isAskedAgain = amendment.isVoid && amendment.leftBefore.includes(due.pilotId);
    return {
      pilot: amendment.pilot(due.pilotId),
      was,
      due,
      changesEnding: was.status !== due.status || was.captorId !== due.captorId || isAskedAgain,
      onNewDie:
        hasNewDie && due.status !== 'stranded' && hangsOnDice(amendment.was.mission, due.rescue),
    };
  });
}

/**
 * Whether new dice can affect the crew: it has a new roll itself, or it failed and another crew's
 * roll may trigger the prisoner swap.
 */
function hangsOnDice(before: Mission, rescue: Rescue | undefined): boolean {
  if (!rescue || rescue.result === 'recovered') return false;
  return (
    rescue.result !== 'rescued' || rescue.rolls.length > fixedRolls(before, rescue.pilotId).length
  );
}

/**
 * With `preview`, a crew whose fate depends on a new die is left unchanged, so that a dry run does
 * not reveal the roll.
 */
export function amendCrew(amendment: Amendment, each: CrewCase, preview: boolean): void {
  const { pilot, due, changesEnding, onNewDie } = each;
  if (!changesEnding && !onNewDie) return;
  if (isAskedToStay(amendment, pilot, pilot.trade === 'troops' ? due.signed.unitId : undefined)) {
    leave(amendment, pilot);
    return;
  }
  const target = targetOf(amendment, due);
  const { isAt, obstacle } = standingOf(amendment, pilot);
  const mustMove = !isAt(
    ({ companyId, status, captorId }) =>
      companyId === due.ownerId && status === target.status && captorId === target.captorId,
  );
  // A refusal must not depend on the new roll, or resending the request would be a way to reroll.
  if (obstacle !== null && (mustMove || onNewDie)) {
    amendment.obstacles.push({
      pointer: `/pilots/${pilot.id}`,
      detail: `${pilot.name} ${obstacle}`,
    });
  } else if (onNewDie && preview) {
    amendment.left.add(pilot.id);
    const detail = `what becomes of ${pilot.name} hangs on a rescue die that is yet to be rolled`;
    amendment.warn(due.ownerId, 'die_to_roll', detail);
  } else if (changesEnding && mustMove && hasNoTroopsToRejoin(amendment, pilot, target)) {
    amendment.left.add(pilot.id);
    const detail = `the crew of ${due.signed.name} stays ${pilot.status}, since those troops are gone or have another crew`;
    amendment.warn(due.ownerId, 'crew_stays_gone', detail);
  } else if (changesEnding) {
    amendment.left.delete(pilot.id);
    warnOfLaterGames(amendment, pilot, target.status === 'active' ? due.ownerId : null);
    if (mustMove) move(amendment, pilot, target);
  }
}

/** The crew of a troops unit exists only in that unit, so it cannot come back to wait for a seat. */
function hasNoTroopsToRejoin(amendment: Amendment, pilot: Pilot, target: Ending): boolean {
  if (pilot.trade !== 'troops' || isOnRoster(pilot) || target.status === 'killed') return false;
  const books = amendment.booksOf(target.ownerId);
  const { unitId } = target.signed;
  return !findRosterUnit(books, unitId) || crewOf(books, unitId) !== undefined;
}

/** Warns if a unit is back with its owner, and its crew has meanwhile left for want of a seat. */
export function warnOfDeparture(amendment: Amendment, { pilotId, ownerId, signed }: Ending): void {
  const pilot = amendment.pilot(pilotId);
  const isBack = findRosterUnit(amendment.booksOf(ownerId), signed.unitId) !== undefined;
  if (!isBack || pilot.status !== 'departed' || pilot.trade === 'troops') return;
  if (stepsSince(amendment, pilot).findLast(moves)?.event.kind !== 'washup_closed') return;
  const detail = `${pilot.name} has left for want of a seat, and does not come back with ${signed.name}`;
  amendment.warn(ownerId, 'crew_stays_gone', detail);
}

/** A crew whose captor has folded goes home instead. */
function targetOf(amendment: Amendment, due: Ending): Ending {
  const hasFolded =
    due.captorId !== null && amendment.booksOf(due.captorId).company.status !== 'active';
  return hasFolded ? { ...due, status: 'active', captorId: null } : due;
}

function move(amendment: Amendment, pilot: Pilot, { ownerId, status, captorId }: Ending): void {
  if (pilot.companyId !== ownerId) undoDefection(amendment, pilot, ownerId);
  amendment.change(ownerId, (books) => {
    if (status === 'killed') return strikeOff(books, pilot.id, 'killed');
    const back = rejoin(books, pilot.id, status === 'stranded' ? 'stranded' : 'active');
    if (status !== 'captive') return back;
    return capture(back, pilot.id, { captorId, captureMissionId: amendment.missionId });
  });
  const detail = `${pilot.name} is ${status === 'active' ? 'home' : status}, by a correction`;
  amendment.note(ownerId, 'rescue', { code: 'crew_corrected', detail, pilotId: pilot.id });
}

/** A returning commander loses the post if the company has another by now. */
function rejoin(books: Books, pilotId: string, status: 'active' | 'stranded'): Books {
  const pilot = byId(books.pilots, pilotId);
  const commander = pilot.commander && (isOnRoster(pilot) || !commanderOf(books));
  const waiting = pilot.unitId === null ? unseat(books, pilotId) : books;
  const { externalId } = arriving(rosterPilots(books), pilot);
  return withPilot(waiting, pilotId, { status, commander, externalId, ...NOT_HELD });
}

/**
 * Returns a defected crew to its original company, and moves its skill points back to that ledger.
 */
function undoDefection(amendment: Amendment, pilot: Pilot, ownerId: string): void {
  const { id: pilotId, companyId: captorId, skillPoints } = pilot;
  const leaving = stepsSince(amendment, pilot).find(({ before }) => before.companyId === ownerId);
  const explanation = `Defection of ${pilot.name} taken back`;
  const line = { asset: 'skill_points', category: 'defection', explanation, pilotId } as const;
  amendment.post(captorId, { ...line, amount: -skillPoints, counterpartyId: ownerId });
  amendment.change(captorId, (books) => ({ ...books, pilots: without(books.pilots, [pilot]) }));
  const returned = {
    ...pilot,
    companyId: ownerId,
    position: leaving?.before.position ?? pilot.position,
    skillPoints: 0,
    commander: false,
    hadSeat: true,
    unitId: null,
  };
  amendment.change(ownerId, (books) => ({ ...books, pilots: [...books.pilots, returned] }));
  amendment.post(ownerId, { ...line, amount: skillPoints, counterpartyId: captorId });
}

/**
 * Puts an unseated crew back in the unit that it fought in, if the company still has that unit and
 * it is empty.
 */
export function reseat(amendment: Amendment, { ownerId, signed }: Ending): void {
  amendment.change(ownerId, (books) => {
    const pilot = findRosterPilot(books, signed.pilotId);
    const unit = findRosterUnit(books, signed.unitId);
    const isFree = pilot?.unitId === null && pilot.status !== 'captive';
    return isFree && unit && !crewOf(books, unit.id) ? seat(books, pilot.id, unit) : books;
  });
}
