import { amountsIn, company, RULES, unit, unitIn, verdictOn } from '../../../test/support/books';
import type { UnitSketch } from '../../../test/support/books';
import { afterQuietGame, attackerOf } from '../../../test/support/games';
import { type Books, crewOf } from '../../core/books';
import { NO_DAMAGE } from '../../core/damage';
import { blockersOf } from './deployment.rules';
import { repairBill, repairUnit } from './repair.rules';

const garage = (a: UnitSketch, treasury?: number) => company({ treasury, units: { a, fit: {} } });
const blockers = (books: Books) =>
  blockersOf(unitIn(books, 'a'), crewOf(books, 'a')).map(({ code }) => code);

describe('repairing a unit that cost 1,000,000', () => {
  it.each([
    [{ armorDamaged: true }, [-10_000], 0],
    [{ armorDamaged: true, internalDamaged: true }, [-50_000], 0],
    [{ armorDamaged: true, internalDamaged: true, locationsLost: 1 }, [-150_000], 1],
    [{ locationsLost: 3 }, [-150_000], 1],
    [{ armorDamaged: true, locationsLost: 2, wrecked: true }, [-400_000], 2],
    [{ internalDamaged: true, engineHits: 2, gyroHits: 3 }, [-50_000, -100_000, -90_000], 0],
    [{ armorDamaged: true, motiveHits: 4 }, [-10_000, -80_000], 0],
    [{ gyroHits: 1 }, [-30_000], 0],
  ])('with %j posts %j, and it sits out %d', (damage, amounts, gamesOut) => {
    const books = repairUnit(garage({ damage }), 'a');
    expect(amountsIn(books, 'repair')).toEqual(amounts);
    expect(unitIn(books, 'a')).toMatchObject({ damage: NO_DAMAGE, gamesOut });
  });

  it('takes the whole bill or nothing', () => {
    const damage = { internalDamaged: true, engineHits: 1 };
    expect(repairUnit(garage({ damage }, 100_000), 'a').company.treasury).toBe(0);
    expect(verdictOn(() => repairUnit(garage({ damage }, 99_999), 'a'))).toBe('insufficient_funds');
  });

  it.each([
    [{}, undefined, 'nothing_to_repair'],
    [{ status: 'sold', damage: { armorDamaged: true } }, undefined, 'not_on_roster'],
    [{ committed: true }, undefined, 'unit_committed'],
    [{ damage: { armorDamaged: true } }, 1, 'too_many_troopers'],
  ] as const)('as %j with troopers %s is refused: %s', (a, troopers, code) => {
    expect(verdictOn(() => repairUnit(garage(a), 'a', troopers))).toBe(code);
  });
});

describe('the repair bill', () => {
  it('rounds each line once, and all hits of a kind together', () => {
    // 1% of 1,000,050 is 10,000.5; 3 x 5% is 150,007.5; 3 x 3% is 90,004.5.
    const damage = { armorDamaged: true, engineHits: 3, gyroHits: 3 };
    expect(repairBill(RULES, unit({ cost: 1_000_050, damage }))).toBe(10_001 + 150_008 + 90_005);
  });

  it('works above 2^31', () => {
    const wreck = unit({ cost: 1e12, damage: { wrecked: true, engineHits: 3 } });
    expect(repairBill(RULES, wreck)).toBe(550_000_000_000);
  });
});

describe('replacing troopers', () => {
  const platoon = garage({ design: 'platoon', damage: { troopersLost: 3 } });

  it('costs their share of the unit in one line, and it does not sit out', () => {
    const books = repairUnit(platoon, 'a');
    expect([amountsIn(books), blockers(books)]).toEqual([[-107_143], []]);
  });

  it('may go a few at a time, and the unit waits for the last', () => {
    const some = repairUnit(platoon, 'a', 2);
    expect([unitIn(some, 'a').damage.troopersLost, blockers(some)]).toEqual([1, ['damaged']]);
    const all = repairUnit(some, 'a', 1);
    expect([amountsIn(all), blockers(all)]).toEqual([[-71_429, -35_714], []]);
  });

  it('stops at full strength', () => {
    expect(verdictOn(() => repairUnit(platoon, 'a', 4))).toBe('too_many_troopers');
  });
});

describe('sitting out', () => {
  it("lasts the category's number of the owner's games, counted from payment", () => {
    const neglected = afterQuietGame(garage({ damage: { wrecked: true } }), 'fit');
    const paid = repairUnit(neglected, 'a');
    const afterOne = afterQuietGame(paid, 'fit');
    expect([neglected, paid, afterOne, afterQuietGame(afterOne, 'fit')].map(blockers)).toEqual([
      ['damaged'],
      ['sitting_out'],
      ['sitting_out'],
      [],
    ]);
  });
});

describe("the commander's priority", () => {
  const units = { a: { crew: { commander: true } }, fit: {} };
  const results = { a: { damage: { locationsLost: 1 } } };
  const putOff = attackerOf({ units, results }).at('repairs', 0).finish({ repair: [] });

  it('still holds for that damage between games, overdraft and all', () => {
    const books = repairUnit(putOff, 'a');
    expect([books.company.treasury, blockers(books)]).toEqual([-150_000, []]);
  });

  it('ends with that repair', () => {
    expect(unitIn(repairUnit(putOff, 'a'), 'a').priority).toBe(false);
  });

  it('does not come from a commander who only sits in the unit now', () => {
    const books = garage({ crew: { commander: true }, damage: { locationsLost: 1 } }, 0);
    expect(verdictOn(() => repairUnit(books, 'a'))).toBe('insufficient_funds');
  });
});
