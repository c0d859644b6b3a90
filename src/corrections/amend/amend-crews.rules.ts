import { strikeOff } from '../../companies/pilots/crews.rules';
import { seat, unseat } from '../../companies/pilots/seats.rules';
import {
  type Books,
  byId,
  commanderOf,
  crewOf,
  findRosterPilot,
  findRosterUnit,
  withPilot,
} from '../../core/books';
import type { ForceUnit, PartyId } from '../../core/mission';
import { isOnRoster, NOT_HELD, type Pilot } from '../../core/pilot';
import { without } from '../../core/records';
import { capture } from '../../salvage/captives/captivity.rules';
import type { Consequence } from '../../salvage/consequences.rules';
import { Rollback } from '../take-back.rules';
import { Amendment } from './amendment.rules';
import { effectsOn, isLeft, refundDeals, traceOf } from './built-on.rules';

/** What a game leaves a crew as, as far as its wash-up has got. */
export interface CrewEnding {
  status: 'active' | 'stranded' | 'captive' | 'killed';
  captorId: PartyId;
}

export const SAFE_AT_HOME: CrewEnding = { status: 'active', captorId: null };

/** One crew of a game under two reports. */
export interface CrewCase {
  pilot: Pilot;
  ownerId: string;
  signed: ForceUnit;
  was: CrewEnding;
  due: CrewEnding;
  /** It hangs on a die that has only now been rolled. */
  onNewDie: boolean;
}

export function crewEndingOf(
  amendment: Amendment,
  { owner, result, rescue, claimant }: Consequence,
): CrewEnding {
  if (result.crew !== 'stranded') {
    return { ...SAFE_AT_HOME, status: result.crew === 'killed' ? 'killed' : 'active' };
  }
  if (!amendment.hasRun(owner.companyId, 'rescue')) return { ...SAFE_AT_HOME, status: 'stranded' };
  const { companyId: captorId } = claimant;
  const canHold = captorId === null || amendment.booksOf(captorId).company.status === 'active';
  return rescue?.result === 'captured' && canHold ? { status: 'captive', captorId } : SAFE_AT_HOME;
}

export function changesEnding({ was, due }: CrewCase): boolean {
  return was.status !== due.status || was.captorId !== due.captorId;
}

/** `preview` leaves as it is a crew whose die a dry run must not show. */
export function amendCrew(amendment: Amendment, each: CrewCase, preview: boolean): void {
  const { pilot, ownerId, signed, due, onNewDie } = each;
  if (!changesEnding(each) && !onNewDie) return;
  if (isLeft(amendment, [pilot.id, pilot.trade === 'troops' ? signed.unitId : undefined], pilot)) {
    amendment.warn(pilot.companyId, 'left_as_it_is', `${pilot.name} is left as they are`);
    return;
  }
  const { left, obstacle } = traceOf(amendment, pilot);
  const moves =
    left.companyId !== ownerId || left.status !== due.status || left.captorId !== due.captorId;
  // A refusal must not hang on a new die, or sending the request again would roll it again.
  if (obstacle !== null && (moves || onNewDie)) {
    amendment.obstacles.push({
      pointer: `/pilots/${pilot.id}`,
      detail: `${pilot.name} ${obstacle}`,
    });
  } else if (onNewDie && preview) {
    amendment.warn(
      ownerId,
      'die_to_roll',
      `what becomes of ${pilot.name} hangs on a rescue die that is yet to be rolled`,
    );
  } else if (changesEnding(each)) {
    refundDeals(amendment, pilot.id);
    if (moves) move(amendment, each);
  }
}

function move(amendment: Amendment, each: CrewCase): void {
  const { pilot, ownerId, due } = each;
  if (pilot.companyId !== ownerId) undoDefection(amendment, each);
  amendment.change(ownerId, (books) => {
    if (due.status === 'killed') return strikeOff(books, pilot.id, 'killed');
    const back = rejoin(books, pilot.id, due.status === 'stranded' ? 'stranded' : 'active');
    if (due.status !== 'captive') return back;
    return capture(back, pilot.id, {
      captorId: due.captorId,
      captureMissionId: amendment.facts.before.id,
    });
  });
  const detail = `${pilot.name} is ${due.status === 'active' ? 'home' : due.status}, by a correction`;
  amendment.note(ownerId, 'rescue', { code: 'crew_corrected', detail, pilotId: pilot.id });
}

/** A returning commander loses the post if the company has another by now. */
function rejoin(books: Books, pilotId: string, status: 'active' | 'stranded'): Books {
  const pilot = byId(books.pilots, pilotId);
  const commander = pilot.commander && (isOnRoster(pilot) || !commanderOf(books));
  const waiting = pilot.unitId === null ? unseat(books, pilotId) : books;
  return withPilot(waiting, pilotId, { status, commander, ...NOT_HELD });
}

/** The crew's points go back to the ledger that they came from. */
function undoDefection(amendment: Amendment, { pilot, ownerId }: CrewCase): void {
  const { id: pilotId, companyId: captorId, skillPoints } = pilot;
  const { position } = new Rollback(effectsOn(amendment.facts, pilotId)).restore(pilot);
  const explanation = `Defection of ${pilot.name} taken back`;
  const line = { asset: 'skill_points', category: 'defection', explanation, pilotId } as const;
  amendment.post(captorId, { ...line, amount: -skillPoints, counterpartyId: ownerId });
  amendment.change(captorId, (books) => ({ ...books, pilots: without(books.pilots, [pilot]) }));
  const returned = {
    ...pilot,
    companyId: ownerId,
    position,
    skillPoints: 0,
    commander: false,
    hadSeat: true,
    unitId: null,
  };
  amendment.change(ownerId, (books) => ({ ...books, pilots: [...books.pilots, returned] }));
  amendment.post(ownerId, { ...line, amount: skillPoints, counterpartyId: captorId });
}

/** Gives a crew that is home without a seat its old one, if that is home and empty. */
export function reseat(amendment: Amendment, { ownerId, signed }: CrewCase): void {
  amendment.change(ownerId, (books) => {
    const [pilot, unit] = [
      findRosterPilot(books, signed.pilotId),
      findRosterUnit(books, signed.unitId),
    ];
    const isFree = pilot?.unitId === null && pilot.status !== 'captive';
    return isFree && unit && !crewOf(books, unit.id) ? seat(books, pilot.id, unit) : books;
  });
}
