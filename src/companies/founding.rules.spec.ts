import { charter, linesOf, refusalTo, RULES, lookups } from '../../test/support/books';
import { found } from './founding.rules';

const foundWith = (...names: string[]) =>
  found(charter('red'), { rules: RULES, rulebookVersion: 1 }, names, lookups().newId);

describe('a new company', () => {
  it('has the founding funds as its first entry, and no units or games', () => {
    const books = foundWith();
    expect(linesOf(books)).toEqual([['opening_balance', 30_000_000]]);
    expect(books).toMatchObject({ company: { treasury: 30_000_000, gamesPlayed: 0 }, units: [] });
  });

  it('has a 4/4 commander, three 4/5 crews and four 5/6, with no trade, seat or points', () => {
    const { pilots } = foundWith();
    const skills = pilots.map(({ gunnery, piloting }) => `${gunnery}/${piloting}`);
    expect(skills.join(' ')).toBe('4/4 4/5 4/5 4/5 5/6 5/6 5/6 5/6');
    expect(pilots).toMatchObject(
      skills.map((_, index) => ({
        ...{ commander: index === 0, position: index + 1, status: 'active' },
        ...{ trade: null, unitId: null, skillPoints: 0 },
      })),
    );
  });

  it('names its crews in order, and finds distinct names for the rest', () => {
    const names = foundWith('Ada', 'Bo').pilots.map(({ name }) => name);
    expect([names.slice(0, 2), new Set(names).size]).toEqual([['Ada', 'Bo'], 8]);
  });

  it('takes eight names and no more', () => {
    expect(foundWith(...'abcdefgh').pilots.at(-1)?.name).toBe('h');
    const refusal = { code: 'invalid_request', pointers: ['/pilotNames'] };
    expect(refusalTo(() => foundWith(...'abcdefghi'))).toMatchObject(refusal);
  });
});
