import { company, lookups, verdictOn } from '../../test/support/books';
import { attackerOf } from '../../test/support/games';
import { hire } from '../companies/pilots/crews.rules';
import { buyUnit } from '../companies/units/market.rules';
import { rosterUnits } from './books';

const many = <Sketch>(count: number, sketch: Sketch) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}`, sketch]));

describe('the size of a roster', () => {
  it.each([
    [499, 'allowed'],
    [500, 'roster_full'],
  ])('with %d units or crews, one more: %s', (count, verdict) => {
    const books = company({ units: many(count, { crew: null }), pilots: many(count - 1, {}) });
    expect(verdictOn(() => buyUnit(books, { designId: 'mech' }, lookups()))).toBe(verdict);
    expect(verdictOn(() => hire(books, { name: 'Kit' }, lookups()))).toBe(verdict);
  });

  it('never stops a wash-up over salvage that the company cannot decline', () => {
    const defender = { results: { x: { fate: 'wrecked', crew: 'killed' } } } as const;
    const units = { ...many(499, { crew: null }), a: {} };
    const side = attackerOf({ units, unitIds: ['a'], salvageRights: 100 }, { defender });
    expect(rosterUnits(side.finish())).toHaveLength(501);
  });
});
