import { addPilot, assertRoomFor } from '../../core/arrivals';
import { type Books, commanderOf, rosterPilot, rosterPilots, withPilot } from '../../core/books';
import { assertExternalIdFree } from '../../core/external-ids';
import { claimId, type Lookups } from '../../core/lookups';
import { figure } from '../../core/money';
import { isOnRoster, NOT_HELD, type Pilot, type Skills } from '../../core/pilot';
import { assertFunds, post } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import { atStage } from '../../core/timing';
import { assertAvailable, assignSeats } from './seats.rules';

export interface Recruit {
  id?: string;
  name: string;
  notes?: string;
  externalId?: string;
  unitId?: string;
}

/** Adds a crew with no trade, points or seat. */
export function enlist(
  books: Books,
  crew: Skills &
    Pick<Pilot, 'id' | 'name'> &
    Partial<Pick<Pilot, 'notes' | 'externalId' | 'commander'>>,
): Books {
  assertRoomFor(books, 'pilots');
  const { id, name, notes = '', externalId = null, gunnery, piloting, commander = false } = crew;
  assertExternalIdFree(rosterPilots(books), { id, externalId });
  const fresh = { skillPoints: 0, trade: null, persuasion: null, ...NOT_HELD };
  return addPilot(books, { id, name, notes, externalId, gunnery, piloting, commander, ...fresh });
}

export function hire(books: Books, recruit: Recruit, lookups: Lookups): Books {
  const when = atStage(books, 'recruiting');
  const id = claimId(books, lookups, recruit.id);
  const { name, notes, externalId, unitId } = recruit;
  const { fee, gunnery, piloting } = books.rules.recruiting;
  const joined = enlist(books, { id, name, notes, externalId, gunnery, piloting });
  const seated = unitId === undefined ? joined : assignSeats(joined, [{ pilotId: id, unitId }]);
  assertFunds(books, fee, `Recruiting ${name}`);
  return post(seated, {
    ...when,
    category: 'recruitment',
    amount: -fee,
    explanation: `Recruitment, ${name}: a ${gunnery}/${piloting} crew for ${figure(fee)}`,
    pilotId: id,
  });
}

export function promote(books: Books, pilotId: string): Books {
  const commander = commanderOf(books);
  if (commander) throw new Refusal('commander_exists', `${commander.name} is still the commander`);
  assertAvailable(books, rosterPilot(books, pilotId));
  return withPilot(books, pilotId, { commander: true });
}

/** Takes a crew off the roster for good. */
export function strikeOff(books: Books, pilotId: string, status: 'killed' | 'departed'): Books {
  const gone = { unitId: null, seatlessSince: null, seatFloor: 0, ...NOT_HELD };
  return withPilot(books, pilotId, { status, ...gone });
}

/**
 * Games until an unseated crew leaves. Null if it will not leave, such as a seated crew, the
 * commander or a captive.
 */
export function gamesUntilLeaving(books: Books, pilot: Pilot): number | null {
  const { seatlessSince, commander, status } = pilot;
  if (seatlessSince === null || commander || status === 'captive' || !isOnRoster(pilot)) {
    return null;
  }
  if (!pilot.hadSeat && !books.rules.recruiting.neverSeatedLeave) return null;
  const waited = books.company.gamesPlayed - seatlessSince;
  return Math.max(0, books.rules.recruiting.patienceGames - waited);
}
