import { RULES, verdictOn } from '../../test/support/books';
import { combineClauses } from './clauses';

describe('combining clauses', () => {
  it('comes to nothing when none is chosen', () => {
    expect(Object.values(combineClauses(RULES, []))).toEqual([0, 0, 0, 0]);
  });

  it('adds the points, and takes the best salvage rights rather than their sum', () => {
    const all = ['half_salvage', 'free_transport', 'full_salvage', 'premium_pay'];
    expect(combineClauses(RULES, all)).toEqual({
      points: 10,
      salvageRights: 100,
      transportCoverPercent: 100,
      payBonusPercent: 10,
    });
  });

  it('counts a clause once, however often it is named', () => {
    const twice = combineClauses(RULES, ['premium_pay', 'premium_pay']);
    expect(twice).toMatchObject({ points: 3, payBonusPercent: 10 });
  });

  it.each(['danger_money', 'constructor', '__proto__'])('knows no clause %s', (name) => {
    expect(verdictOn(() => combineClauses(RULES, [name]))).toBe('unknown_clause');
  });
});
