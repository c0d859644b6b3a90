import fc from 'fast-check';
import { anyGame } from '../../test/support/any-game';
import { amountsIn, DAVION, KURITA, verdictOn } from '../../test/support/books';
import { play } from '../../test/support/games';
import type { Settling } from '../../test/support/settling';
import { dueStep, train } from '../companies/pilots/training.rules';
import { type Books, rosterPilots, rosterUnits } from '../core/books';
import type { Movement } from '../core/entry';
import { SIDES } from '../core/mission';
import { pointsWith } from '../core/posting';
import { STAGE_NAMES } from '../core/washup';
import type { Option } from './options/option.rules';

function expectOfEveryWashup(check: (side: Settling) => void) {
  const property = fc.property(anyGame, (sketch) => {
    const game = play(sketch);
    SIDES.forEach((side) => check(game[side]));
  });
  fc.assert(property, { seed: 3145, numRuns: 30 });
}

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);
const holderOf = ({ asset, faction, pilotId }: Movement) =>
  asset === 'cbills' ? 'treasury' : String(faction ?? pilotId);
const balancesOf = (books: Books): Record<string, number> => ({
  treasury: books.company.treasury,
  [DAVION]: pointsWith(books, DAVION),
  [KURITA]: pointsWith(books, KURITA),
  ...Object.fromEntries(books.pilots.map(({ id, skillPoints }) => [id, skillPoints])),
});

describe('any wash-up', () => {
  it('gives the same books in one run as stage by stage', () => {
    expectOfEveryWashup((side) => {
      const stepped = STAGE_NAMES.reduce((before) => before.with(() => before.run()), side);
      expect(stepped.books).toEqual(side.finish());
    });
  });

  it('keeps every balance the sum of its movements, each a whole number other than 0', () => {
    expectOfEveryWashup((side) => {
      const books = side.finish();
      const balances = balancesOf(side.books);
      books.movements.forEach((movement, index) => {
        balances[holderOf(movement)] += movement.amount;
        expect(movement).toMatchObject({ seq: index + 1, balance: balances[holderOf(movement)] });
        expect(Number.isSafeInteger(movement.amount) && movement.amount !== 0).toBe(true);
      });
      expect(balancesOf(books)).toEqual(balances);
    });
  });

  it("goes into debt for nothing but upkeep and the commander's repair", () => {
    expectOfEveryWashup((side) => {
      const flagship = side.settlement.contract.force.find(({ commander }) => commander);
      const overdrafts = side
        .finish()
        .movements.filter(
          ({ asset, amount, balance }) => asset === 'cbills' && amount < 0 && balance < 0,
        )
        .filter(({ stage, unitId }) => stage !== 'upkeep' && unitId !== flagship?.unitId);
      expect(overdrafts).toEqual([]);
    });
  });

  it('closes with nobody stranded or due, one crew to a seat, and no salvage left lying', () => {
    expectOfEveryWashup((side) => {
      const books = side.finish();
      const crews = rosterPilots(books);
      const seats = crews.flatMap(({ unitId }) => unitId ?? []);
      expect(books.company.openWashupId).toBeNull();
      expect(
        crews.filter((crew) => crew.status === 'stranded' || dueStep(books.rules, crew)),
      ).toEqual([]);
      expect(new Set(seats).size).toBe(seats.length);
      expect(rosterUnits(books).map(({ id }) => id)).toEqual(expect.arrayContaining(seats));
      expect(books.units.filter(({ salvorId }) => salvorId === books.company.id)).toEqual([]);
    });
  });

  it.each([
    ['repairs', 'repair'],
    ['skill_points', 'bonus'],
  ] as const)('marks as default at %s just what no choice brings', (stage, choice) => {
    expectOfEveryWashup((side) => {
      const ready = side.at(stage);
      const options = ready.options()[choice]!;
      const chosen = options.filter((each) => each.default).map(({ value }) => value);
      const [given, unsaid] = [ready.run({ [choice]: chosen }), ready.run()];
      expect([given.units, balancesOf(given)]).toEqual([unsaid.units, balancesOf(unsaid)]);
    });
  });

  it('lists as due at training just the steps that no choice brings', () => {
    let mostSteps = 0;
    expectOfEveryWashup((side) => {
      const ready = side.at('training');
      const steps = ready.options().dueTraining!.map(({ value }) => value);
      expect(ready.run({ train: steps }).pilots).toEqual(ready.run().pilots);
      for (const { pilotId } of steps) {
        mostSteps = Math.max(mostSteps, steps.filter((each) => each.pilotId === pilotId).length);
      }
    });
    expect(mostSteps).toBeGreaterThan(1);
  });

  it.each([
    ['skill_points', 'bonus'],
    ['training', 'train'],
    ['recruiting', 'assign'],
  ] as const)('gives at %s the verdict that each %s option then gets', (stage, choice) => {
    const seen = new Set<boolean>();
    expectOfEveryWashup((side) => {
      const ready = side.at(stage);
      for (const { value, allowed, reason } of ready.options()[choice] as Option<never>[]) {
        // One step may leave other crews due, so it is taken as its own route takes it.
        const act = () =>
          choice === 'train' ? train(ready.books, value) : ready.run({ [choice]: [value] });
        expect(verdictOn(act)).toBe(reason ?? 'allowed');
        seen.add(allowed);
      }
    });
    expect(seen.size).toBe(2);
  });

  it.each([
    ['repairs', 'repair', 'repair', -1],
    ['market', 'sell', 'sale', 1],
    ['upgrades', 'upgrade', 'upgrade', -1],
    ['recruiting', 'recruit', 'recruitment', -1],
  ] as const)(
    'quotes at %s the price that it then posts, or the refusal',
    (stage, choice, category, sign) => {
      let tried = 0;
      expectOfEveryWashup((side) => {
        const ready = side.at(stage);
        for (const { value, price, reason } of ready.options()[choice] as Option<never>[]) {
          const act = () => ready.run({ [choice]: [value] });
          const posted = reason === null ? sign * total(amountsIn(act(), category)) + 0 : price;
          expect([verdictOn(act), posted]).toEqual([reason ?? 'allowed', price]);
          tried += Number(reason === null);
        }
      });
      expect(tried).toBeGreaterThan(0);
    },
  );
});
