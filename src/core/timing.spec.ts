import { CATALOG, company, lookups, verdictOn } from '../../test/support/books';
import { attackerOf, type SideSketch } from '../../test/support/games';
import { hire } from '../companies/pilots/crews.rules';
import { assignSeats } from '../companies/pilots/seats.rules';
import { train } from '../companies/pilots/training.rules';
import { buyUnit, sellUnit } from '../companies/units/market.rules';
import { repairUnit } from '../companies/units/repair.rules';
import { upgradeUnit } from '../companies/units/upgrade.rules';
import type { Books } from './books';
import { STAGE_NAMES } from './washup';

const sketch: SideSketch = {
  units: { a: {}, old: { damage: { armorDamaged: true } } },
  pilots: { spare: { skillPoints: 4 } },
};
const side = attackerOf({ ...sketch, unitIds: ['a'] });

const ACTIONS: [string, number, (books: Books) => Books][] = [
  ['repairing', 4, (books) => repairUnit(books, 'old')],
  ['selling', 7, (books) => sellUnit(books, 'a')],
  ['buying', 7, (books) => buyUnit(books, { designId: 'mech' }, lookups())],
  ['changing seats', 7, (books) => assignSeats(books, [{ pilotId: 'spare', unitId: 'a' }])],
  ['upgrading', 8, (books) => upgradeUnit(books, { unitId: 'a', designId: 'mechM2' }, CATALOG)],
  ['training', 10, (books) => train(books, { pilotId: 'spare', skill: 'piloting' })],
  ['recruiting', 11, (books) => hire(books, { name: 'Kit' }, lookups())],
];

describe.each(ACTIONS)('%s, which belongs to stage %d', (_action, number, act) => {
  it('waits until its stage is next, and is allowed from then on', () => {
    expect(STAGE_NAMES.map((next) => verdictOn(() => act(side.at(next).books)))).toEqual([
      ...Array(number - 1).fill('stage_out_of_order'),
      ...Array(13 - number).fill('allowed'),
    ]);
  });

  it('is allowed before the first game and after a wash-up', () => {
    expect(verdictOn(() => act(company(sketch)))).toBe('allowed');
    expect(verdictOn(() => act(side.finish()))).toBe('allowed');
  });
});

describe("an action's entry", () => {
  it('names its own stage and the mission while a wash-up is open, even a later stage', () => {
    const books = sellUnit(side.at('roster').books, 'a');
    expect(books.movements).toMatchObject([{ stage: 'market', missionId: 'mission' }]);
    expect(books.washup?.entrySeqs).toContain(books.company.ledgerLength);
  });

  it('names neither between games, and stays off the closed record', () => {
    const closed = side.finish();
    const books = sellUnit(closed, 'a');
    expect(books.movements.at(-1)).toMatchObject({ stage: null, missionId: null });
    expect(books.washup).toEqual(closed.washup);
  });
});
