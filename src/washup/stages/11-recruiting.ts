import { type Books, rosterPilots, rosterUnits } from '../../core/books';
import { isTroops } from '../../core/design';
import { hire } from '../../companies/pilots/crews.rules';
import { assertMayTake, type Assignment, assignSeats } from '../../companies/pilots/seats.rules';
import { pairsOf } from './pairs';
import { offer, type Option, type Stage } from './stage';

/** Crews without a seat come first: theirs are the moves that cannot wait. */
function seatOptions(books: Books): Option<Assignment>[] {
  const crews = rosterPilots(books)
    .filter(({ trade }) => trade !== 'troops')
    .sort((a, b) => Number(a.unitId !== null) - Number(b.unitId !== null));
  const seats = rosterUnits(books).filter((unit) => !isTroops(unit));
  return pairsOf(crews, seats, (pilot, unit) => pilot.unitId !== unit.id).map(([pilot, unit]) =>
    offer(
      {
        value: { pilotId: pilot.id, unitId: unit.id },
        label: `Seat ${pilot.name} in ${unit.name}`,
        price: 0,
      },
      () => {
        assertMayTake(books, pilot, unit);
      },
    ),
  );
}

export const recruiting: Stage = {
  choices: ['recruit', 'assign'],

  run(books, { lookups }, { recruit = [], assign = [] }) {
    const hired = recruit.reduce((next, each) => hire(next, each, lookups), books);
    return assignSeats(hired, assign);
  },

  options(books, { lookups }) {
    const { fee, gunnery, piloting } = books.rules.recruiting;
    const value = { name: `Crew ${books.pilots.length + 1}` };
    const quote = { value, label: `Recruit a ${gunnery}/${piloting} crew`, price: fee };
    return {
      recruit: [offer(quote, (recruit) => hire(books, recruit, lookups))],
      assign: seatOptions(books),
    };
  },
};
