import {
  type Books,
  crewOf,
  findRosterPilot,
  findRosterUnit,
  rosterPilot,
  rosterPilots,
  rosterUnit,
  withPilot,
} from '../../core/books';
import { isTroops } from '../../core/design';
import { figure } from '../../core/money';
import type { Pilot, Trade } from '../../core/pilot';
import { Refusal } from '../../core/refusal';
import { atStage } from '../../core/timing';
import type { Unit } from '../../core/unit';

export interface Assignment {
  pilotId: string;
  unitId: string;
}

type Seat = Pick<Unit, 'type' | 'motive' | 'cost'>;

function tradeOf({ type, motive }: Seat): Trade {
  if (type === 'infantry' || type === 'battle_armor') return 'troops';
  if (type !== 'vehicle') return type;
  if (motive === null) throw new Error('A vehicle must have a motive type');
  return motive;
}

export function assertUncommitted(unit: Unit | undefined): void {
  if (!unit?.committed) return;
  throw new Refusal(
    'unit_committed',
    `${unit.name} and its crew are in a signed force, frozen until the report is confirmed`,
  );
}

/** Refuses a crew that is not active or is in a signed force. */
export function assertAvailable(books: Books, pilot: Pilot): void {
  if (pilot.status !== 'active') {
    throw new Refusal('pilot_unavailable', `${pilot.name} is ${pilot.status}`);
  }
  assertUncommitted(findRosterUnit(books, pilot.unitId));
}

/**
 * Call this before other checks, so that a state conflict (409) is reported ahead of a rule
 * violation (422).
 */
export function assertMovable(books: Books, { pilotId, unitId }: Assignment): void {
  const pilot = findRosterPilot(books, pilotId);
  if (pilot) assertAvailable(books, pilot);
  assertUncommitted(findRosterUnit(books, unitId));
}

/** The lowest unit cost that a crew will accept. A crew in an unrepaired wreck accepts any. */
function floorOf(books: Books, pilot: Pilot): number {
  const seat = findRosterUnit(books, pilot.unitId);
  if (!seat) return pilot.seatFloor;
  return seat.damage.wrecked ? 0 : seat.cost;
}

function hasTradeFor({ trade }: Pilot, unit: Seat): boolean {
  return trade === null || trade === tradeOf(unit);
}

/** The crews with no seat that would take this one: the best first, and of equals, one of its trade. */
export function freeCrewsFor(books: Books, unit: Seat): Pilot[] {
  if (isTroops(unit)) return [];
  const skillOf = ({ gunnery, piloting }: Pilot): number => gunnery + piloting;
  return rosterPilots(books)
    .filter(({ status, unitId }) => status === 'active' && unitId === null)
    .filter((crew) => hasTradeFor(crew, unit) && floorOf(books, crew) <= unit.cost)
    .sort((a, b) => skillOf(a) - skillOf(b) || Number(a.trade === null) - Number(b.trade === null));
}

function assertMayTake(books: Books, pilot: Pilot, unit: Unit): void {
  assertAvailable(books, pilot);
  assertUncommitted(unit);
  if (pilot.unitId === unit.id) return;
  if (pilot.trade === 'troops' || isTroops(unit)) {
    throw new Refusal(
      'wrong_trade',
      `${pilot.name} cannot take ${unit.name}: troops have their own crew, which never moves`,
    );
  }
  if (!hasTradeFor(pilot, unit)) {
    throw new Refusal(
      'wrong_trade',
      `${pilot.name} is a ${pilot.trade} crew; ${unit.name} needs a ${tradeOf(unit)} crew`,
    );
  }
  const floor = floorOf(books, pilot);
  if (unit.cost < floor) {
    throw new Refusal(
      'cheaper_unit',
      `${pilot.name} refuses anything under ${figure(floor)}; ${unit.name} costs ${figure(unit.cost)}`,
    );
  }
}

/** Removes a crew from its unit, and starts counting the games that it waits for a seat. */
export function unseat(books: Books, pilotId: string, seatFloor = 0): Books {
  const seatlessSince = books.company.gamesPlayed;
  return withPilot(books, pilotId, { unitId: null, seatlessSince, seatFloor });
}

/** Seats a crew with no checks, and unseats the unit's previous crew. */
export function seat(books: Books, pilotId: string, unit: Unit): Books {
  const occupant = crewOf(books, unit.id);
  const vacated = occupant ? unseat(books, occupant.id, floorOf(books, occupant)) : books;
  const seated = {
    unitId: unit.id,
    trade: tradeOf(unit),
    hadSeat: true,
    seatlessSince: null,
    seatFloor: 0,
  };
  return withPilot(vacated, pilotId, seated);
}

/**
 * Every assignment is validated against the original seating, so their order does not matter to the
 * checks.
 */
export function assignSeats(books: Books, assignments: readonly Assignment[]): Books {
  atStage(books, 'market');
  for (const assignment of assignments) assertMovable(books, assignment);
  const moves = assignments.map(({ pilotId, unitId }) => {
    const unit = rosterUnit(books, unitId);
    assertMayTake(books, rosterPilot(books, pilotId), unit);
    return { pilotId, unit };
  });
  return moves.reduce((moved, { pilotId, unit }) => seat(moved, pilotId, unit), books);
}
