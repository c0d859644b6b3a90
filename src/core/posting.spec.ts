import { company, DAVION, KURITA, refusalTo, verdictOn } from '../../test/support/books';
import { assertFunds, type Line, post, postAll } from './posting';

const line = (amount: number, more: Partial<Line> = {}): Line => {
  return { amount, category: 'adjustment', explanation: 'A test', ...more };
};

describe('posting', () => {
  it('numbers all assets in one sequence, each entry with the balance of its own holder', () => {
    const books = company({ treasury: 100, pilots: { p: { skillPoints: 5 } } });
    const { movements } = postAll(books, [
      line(-30),
      line(2, { asset: 'faction_points', faction: DAVION }),
      line(-1, { asset: 'faction_points', faction: KURITA }),
      line(1, { asset: 'skill_points', pilotId: 'p' }),
      line(5),
      line(2, { asset: 'faction_points', faction: DAVION }),
    ]);
    expect(movements.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(movements.map(({ balance }) => balance)).toEqual([70, 2, -1, 6, 75, 4]);
  });

  it('makes no entry for a movement of 0', () => {
    const books = company();
    expect(postAll(books, [line(0), line(-0)])).toEqual(books);
  });

  it.each([1, -1])('lets a treasury reach %d x 10^15 and go no further', (sign) => {
    const atLimit = post(company({ treasury: sign * (1e15 - 1) }), line(sign));
    expect(atLimit.company.treasury).toBe(sign * 1e15);
    expect(verdictOn(() => post(atLimit, line(sign)))).toBe('balance_limit');
  });
});

describe('an ordinary payment', () => {
  const check = (treasury: number, price: number) => () =>
    assertFunds(company({ treasury }), price, 'It');

  it.each([
    [100, 100, 'allowed'],
    [100, 101, 'insufficient_funds'],
    [-100, 1, 'insufficient_funds'],
    [-100, 0, 'allowed'],
  ])('out of %d, of %d: %s', (treasury, price, verdict) => {
    expect(verdictOn(check(treasury, price))).toBe(verdict);
  });

  it('is refused with both figures', () => {
    const { detail } = refusalTo(check(4_200_000, 5_054_816));
    expect(detail).toBe('It costs 5,054,816; the treasury of red holds 4,200,000');
  });
});
