import { type Books, rosterPilots, rosterUnits, withCompany } from './books';
import { arriving } from './external-ids';
import { LIMITS } from './limits';
import type { Pilot } from './pilot';
import { Refusal } from './refusal';
import type { Unit } from './unit';

/** Puts a unit, new or from another owner, at the end of the roster. */
export function addUnit(books: Books, unit: Unit): Books {
  const { id: companyId, arrivals } = books.company;
  const owned: Unit = {
    ...arriving(rosterUnits(books), unit),
    companyId,
    status: 'owned',
    position: arrivals + 1,
  };
  const units = [...books.units.filter(({ id }) => id !== unit.id), owned];
  return withCompany({ ...books, units }, { arrivals: owned.position });
}

/** Puts a crew, new or from another company, at the end of the roster, waiting for a seat. */
export function addPilot(books: Books, pilot: Omit<Pilot, keyof Place>): Books {
  const joined: Pilot = { ...arriving(rosterPilots(books), pilot), ...place(books) };
  const pilots = [...books.pilots.filter(({ id }) => id !== pilot.id), joined];
  return withCompany({ ...books, pilots }, { arrivals: joined.position });
}

type Place = Pick<
  Pilot,
  | 'leagueId'
  | 'companyId'
  | 'position'
  | 'status'
  | 'unitId'
  | 'hadSeat'
  | 'seatlessSince'
  | 'seatFloor'
>;

function place({ company }: Books): Place {
  return {
    leagueId: company.leagueId,
    companyId: company.id,
    position: company.arrivals + 1,
    status: 'active',
    unitId: null,
    hadSeat: false,
    seatlessSince: company.gamesPlayed,
    seatFloor: 0,
  };
}

export function assertRoomFor(books: Books, kind: 'units' | 'pilots'): void {
  const held = kind === 'units' ? rosterUnits(books) : rosterPilots(books);
  if (held.length >= LIMITS[kind]) {
    throw new Refusal('roster_full', `A company keeps at most ${LIMITS[kind]} ${kind}`);
  }
}
