import { company, pilotIn, lookups } from '../../../test/support/books';
import { afterQuietGame, attackerOf } from '../../../test/support/games';
import { notesOf } from '../../../test/support/settling';
import { hire } from '../../companies/pilots/crews.rules';
import { assignSeats } from '../../companies/pilots/seats.rules';
import { sellUnit } from '../../companies/units/market.rules';
import type { Books } from '../../core/books';
import { sendHome } from '../../salvage/captives/captivity.rules';

/** The game at whose close a crew leaves, or null if it is still there after game 10. */
function leavesAt(books: Books, pilotId: string): number | null {
  const { gamesPlayed } = books.company;
  if (pilotIn(books, pilotId).status === 'departed') return gamesPlayed;
  return gamesPlayed < 10 ? leavesAt(afterQuietGame(books, 'a'), pilotId) : null;
}

describe('the roster stage', () => {
  const units = { a: {}, b: {} };

  it('lets a crew that lost its unit in game 2 leave at the close of game 5', () => {
    const results = { b: { fate: 'annihilated', crew: 'stranded' } } as const;
    expect(leavesAt(attackerOf({ units, gamesPlayed: 1, results }).finish(), 'b-crew')).toBe(5);
  });

  it('lets a founding crew that never had a seat leave at the close of game 3', () => {
    expect(leavesAt(company({ units, pilots: { spare: {} } }), 'spare')).toBe(3);
  });

  it('counts from the game after which a crew joined, lost its seat or was freed', () => {
    const books = company({ units, gamesPlayed: 4, pilots: { held: { status: 'captive' } } });
    const hired = hire(books, { id: 'rookie', name: 'Kit' }, lookups());
    expect(leavesAt(hired, 'rookie')).toBe(7);
    expect(leavesAt(sellUnit(books, 'b'), 'b-crew')).toBe(7);
    expect(leavesAt(assignSeats(hired, [{ pilotId: 'rookie', unitId: 'b' }]), 'b-crew')).toBe(7);
    expect(leavesAt(sendHome(books, 'held'), 'held')).toBe(7);
  });

  it.each([
    ['the commander', 'red-commander'],
    ['a captive', 'held'],
    ['a crew whose unit never fights', 'b-crew'],
    ['the crew of an unrepaired wreck', 'wreck-crew'],
  ])('never lets %s leave', (_who, pilotId) => {
    const wreck = { damage: { wrecked: true } };
    const books = company({ units: { ...units, wreck }, pilots: { held: { status: 'captive' } } });
    expect(leavesAt(books, pilotId)).toBeNull();
  });

  it('keeps a crew that got a seat one stage before it would have left', () => {
    const side = attackerOf({ gamesPlayed: 2, pilots: { spare: {} } });
    const books = side.finish({ assign: [{ pilotId: 'spare', unitId: 'a' }] });
    expect(pilotIn(books, 'spare').status).toBe('active');
  });

  it('notes who left and who is waiting', () => {
    const pilots = { early: { seatlessSince: 0 }, late: { seatlessSince: 1 } };
    expect(notesOf(attackerOf({ gamesPlayed: 2, pilots }).finish(), 'roster')).toEqual([
      ['crew_left', 'early'],
      ['crew_waiting', 'late'],
    ]);
  });

  it('closes the wash-up, with the treasury at either end on its record', () => {
    expect(attackerOf({ treasury: 1_000 }).finish()).toMatchObject({
      company: { openWashupId: null },
      washup: { stagesDone: 12, openingTreasury: 1_000, closingTreasury: 4_411_000 },
    });
  });
});
