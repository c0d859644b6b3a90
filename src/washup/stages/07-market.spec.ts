import { DAVION, linesOf, pilotIn, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import { offersOf } from '../../../test/support/settling';
import { pointsWith } from '../../core/posting';

const side = attackerOf({
  units: { a: {}, b: { cost: 2_000_000 } },
  results: { b: { damage: { internalDamaged: true } } },
});

describe('the market stage', () => {
  it('sells and buys nothing unless asked', () => {
    expect(side.at('market').run().movements).toEqual([]);
  });

  it('sells first, so that the proceeds pay for the purchases, each in the order given', () => {
    const buy = [{ designId: 'mechM2' }, { designId: 'scout' }];
    const books = side.at('market', 250_000).run({ buy, sell: ['b', 'a'] });
    expect(linesOf(books)).toEqual([
      ['sale', 1_400_000],
      ['sale', 750_000],
      ['purchase', -1_400_000],
      ['purchase', -1_000_000],
    ]);
    expect(books.company.treasury).toBe(0);
  });

  it('is refused when the last purchase is one c-bill short', () => {
    const buy = [{ designId: 'mech' }, { designId: 'mech' }];
    expect(verdictOn(() => side.at('market', 1_999_999).run({ buy }))).toBe('insufficient_funds');
  });

  it('seats the crew of a sold unit in a cheaper one that it buys', () => {
    const buy = [{ id: 'c', designId: 'scout', pilotId: 'b-crew' }];
    expect(pilotIn(side.at('market').run({ sell: ['b'], buy }), 'b-crew').unitId).toBe('c');
  });

  it('spends the faction points of this very game, but not twice', () => {
    const purchase = { designId: 'mech', faction: DAVION, factionPoints: 2 };
    expect(pointsWith(side.at('market').run({ buy: [purchase] }), DAVION)).toBe(1);
    expect(verdictOn(() => side.at('market').run({ buy: [purchase, purchase] }))).toBe(
      'insufficient_faction_points',
    );
  });

  it('sells a unit that was salvaged a stage earlier', () => {
    const defender = { results: { x: { fate: 'wrecked', crew: 'killed' } } } as const;
    const salvor = attackerOf({ salvageRights: 100 }, { defender }).at('market');
    expect(linesOf(salvor.run({ sell: ['x'] }))).toEqual([['sale', 350_000]]);
  });

  it.each([
    [{ buy: [{ designId: 'clanSentry' }] }, 'tech_banned'],
    [{ sell: ['a', 'a'] }, 'not_on_roster'],
    [{ sell: ['a'], buy: [{ id: 'a', designId: 'mech' }] }, 'id_taken'],
  ])('refuses %j with %s', (choices, code) => {
    expect(verdictOn(() => side.at('market').run(choices))).toBe(code);
  });

  it('offers every unit for sale at its value, even to a company in debt', () => {
    expect(offersOf(side.at('market', -5_000_000).options().sell)).toEqual([
      ['a', 750_000, null],
      ['b', 1_400_000, null],
    ]);
  });
});
