import { amountsIn, company, DAVION, design, KURITA, lookups } from '../../../test/support/books';
import { verdictOn } from '../../../test/support/books';
import { pointsWith } from '../../core/posting';
import { buyUnit, type Purchase } from '../units/market.rules';

/** Buys a design that Davion alone sells. */
function buy(cost: number, purchase: Partial<Purchase>, held = 3, treasury = 10_000_000) {
  const books = company({ treasury, points: { [DAVION]: held, [KURITA]: 9 } });
  const designs = [design('tank', { cost })];
  return buyUnit(books, { designId: 'tank', faction: DAVION, ...purchase }, lookups({ designs }));
}

describe('cashing in faction points', () => {
  it('takes 500,000 off for each, and posts the points beside the price', () => {
    expect(buy(1_200_001, { faction: ' davion', factionPoints: 2 }).movements).toMatchObject([
      { asset: 'cbills', category: 'purchase', amount: -200_001 },
      { asset: 'faction_points', category: 'purchase', amount: -2, balance: 1, faction: DAVION },
    ]);
  });

  it('records the unit at its list price, whatever was paid', () => {
    expect(buy(1_200_001, { factionPoints: 2 }).units).toMatchObject([{ cost: 1_200_001 }]);
  });

  it('gives no change for a point that buys a single c-bill', () => {
    const books = buy(1_000_001, { factionPoints: 3 });
    expect([amountsIn(books), books.company.treasury]).toEqual([[-3], 10_000_000]);
  });

  it.each([
    [1_000_000, 2, 'allowed'],
    [1_000_000, 3, 'faction_points_wasted'],
    [0, 1, 'faction_points_wasted'],
  ])('on a price of %d, %d points: %s', (cost, factionPoints, verdict) => {
    expect(verdictOn(() => buy(cost, { factionPoints }))).toBe(verdict);
  });

  it.each([
    [2, 2, 'allowed'],
    [2, 1, 'insufficient_faction_points'],
    [1, 0, 'insufficient_faction_points'],
    [1, -2, 'insufficient_faction_points'],
  ])('%d of %d held, whatever is held with others: %s', (factionPoints, held, verdict) => {
    expect(verdictOn(() => buy(5_000_000, { factionPoints }, held))).toBe(verdict);
  });

  it.each([
    [KURITA, 'faction_does_not_sell'],
    ['ComStar', 'unknown_faction'],
  ])('with %s: %s', (faction, verdict) => {
    expect(verdictOn(() => buy(1_000_000, { faction, factionPoints: 1 }))).toBe(verdict);
  });

  it('asks nothing of a faction whose points are not used', () => {
    const books = buy(1_000_000, { faction: KURITA, factionPoints: 0 });
    expect([amountsIn(books), pointsWith(books, KURITA)]).toEqual([[-1_000_000], 9]);
  });

  it('lets a company in debt take a unit that its points pay for in full, and no other', () => {
    expect(verdictOn(() => buy(1_000_000, { factionPoints: 2 }, 2, -1))).toBe('allowed');
    expect(verdictOn(() => buy(1_000_001, { factionPoints: 2 }, 2, 0))).toBe('insufficient_funds');
  });
});
