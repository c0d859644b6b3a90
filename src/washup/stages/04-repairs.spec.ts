import { unitIn, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import { notesOf, offersOf } from '../../../test/support/settling';
import type { Books } from '../../core/books';

const repairedIn = ({ movements }: Books) => movements.map(({ unitId }) => unitId);

// The bills: heavy 150,000, scratched and dented 10,000 each, and the commander's 50,000.
// `old` has a bill of 10,000 from another game.
const side = attackerOf({
  units: {
    heavy: {},
    scratched: {},
    flagship: { crew: { commander: true } },
    dented: {},
    unharmed: {},
    old: { damage: { armorDamaged: true } },
  },
  unitIds: ['heavy', 'scratched', 'flagship', 'dented', 'unharmed'],
  results: {
    dented: { damage: { armorDamaged: true } },
    scratched: { damage: { armorDamaged: true } },
    heavy: { damage: { locationsLost: 1 } },
    flagship: { damage: { internalDamaged: true } },
  },
});

describe('the repairs stage with no list', () => {
  it.each([
    [9_000_000, ['flagship', 'scratched', 'dented', 'heavy'], 8_780_000],
    [220_000, ['flagship', 'scratched', 'dented', 'heavy'], 0],
    [219_999, ['flagship', 'scratched', 'dented'], 149_999],
    [69_999, ['flagship', 'scratched'], 9_999],
    [20_000, ['flagship'], -30_000],
    [-1, ['flagship'], -50_001],
  ])('spends %d on %j: priority, then smallest bill, then force order', (cash, order, left) => {
    const books = side.at('repairs', cash).run();
    expect([repairedIn(books), books.company.treasury]).toEqual([order, left]);
  });

  it("notes each of this game's units that it left unrepaired", () => {
    expect(notesOf(side.at('repairs', 69_999).run(), 'repairs')).toEqual([
      ['unrepaired', 'heavy'],
      ['unrepaired', 'dented'],
    ]);
  });

  it('leaves alone a unit whose priority is from an earlier game', () => {
    const units = { a: {}, old: { damage: { armorDamaged: true }, priority: true } };
    expect(
      repairedIn(
        attackerOf({ units, unitIds: ['a'] })
          .at('repairs')
          .run(),
      ),
    ).toEqual([]);
  });

  it('pays nothing for a wreck that was lost to the enemy', () => {
    const results = { a: { fate: 'wrecked', crew: 'killed' } } as const;
    const loser = attackerOf({ results }, { fieldHeldBy: 'defender' });
    expect(repairedIn(loser.at('repairs').run())).toEqual([]);
  });

  it("repairs the commander's wreck into debt, and it does not sit out", () => {
    const units = { a: { crew: { commander: true } } };
    const books = attackerOf({ units, results: { a: { fate: 'wrecked' } } })
      .at('repairs', 0)
      .run();
    expect([books.company.treasury, unitIn(books, 'a').gamesOut]).toEqual([-400_000, 0]);
    expect(notesOf(books, 'repairs')).toEqual([['priority_repair', 'a']]);
  });
});

describe('the repairs stage with a list', () => {
  it('pays the priority unit first, and the rest as listed, older damage included', () => {
    const books = side.at('repairs').run({ repair: ['heavy', 'old', 'flagship', 'dented'] });
    expect(repairedIn(books)).toEqual(['flagship', 'heavy', 'old', 'dented']);
  });

  it('leaves the priority unit unrepaired when it is not listed', () => {
    expect(repairedIn(side.at('repairs').run({ repair: ['dented'] }))).toEqual(['dented']);
  });

  it('repairs nothing when the list is empty', () => {
    expect(repairedIn(side.at('repairs').run({ repair: [] }))).toEqual([]);
  });

  it('does not let a repair listed first go ahead of the overdraft for the priority unit', () => {
    const repair = ['dented', 'flagship'];
    expect(verdictOn(() => side.at('repairs', 59_999).run({ repair }))).toBe('insufficient_funds');
    expect(side.at('repairs', 60_000).run({ repair }).company.treasury).toBe(0);
  });

  it.each([
    ['unharmed', 'nothing_to_repair'],
    ['x', 'not_on_roster'],
  ])('refuses the whole stage over %s with %s', (unitId, code) => {
    expect(verdictOn(() => side.at('repairs').run({ repair: ['dented', unitId] }))).toBe(code);
  });

  it('notes the games that a repaired unit sits out', () => {
    const books = side.at('repairs').run({ repair: ['heavy'] });
    expect(notesOf(books, 'repairs')).toContainEqual(['sitting_out', 'heavy']);
  });
});

describe('the options of the repairs stage', () => {
  it('price every damaged unit, and allow those that can be paid for', () => {
    const { repair } = side.at('repairs', 10_000).options();
    expect(offersOf(repair)).toEqual([
      ['heavy', 150_000, 'insufficient_funds'],
      ['scratched', 10_000, null],
      ['flagship', 50_000, null],
      ['dented', 10_000, null],
      ['old', 10_000, null],
    ]);
    expect(repair?.map(({ allowed }) => allowed)).toEqual([false, true, true, true, true]);
  });
});
