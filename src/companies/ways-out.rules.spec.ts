import { company, type CompanySketch, rulesWith } from '../../test/support/books';
import { attackerOf, folded } from '../../test/support/games';
import { fitUnits } from './units/deployment.rules';
import { waysOutOf } from './ways-out.rules';

const RECALLING = rulesWith({ missions: { earlyRecall: true } });
const HEAVY = { damage: { locationsLost: 1 } };

describe('an early recall', () => {
  const fitAmong = (units: CompanySketch['units'], rules = RECALLING) =>
    fitUnits(company({ rules, units })).map(({ id }) => id);

  it('frees the units with the fewest games left, if nothing else is fit', () => {
    expect(fitAmong({ a: { gamesOut: 2 }, b: { gamesOut: 1 }, c: { gamesOut: 1 } })).toEqual([
      'b',
      'c',
    ]);
  });

  it('frees none while another unit is fit, or is in a signed force', () => {
    expect(fitAmong({ a: { gamesOut: 1 }, b: {} })).toEqual(['b']);
    expect(fitAmong({ a: { gamesOut: 1 }, b: { committed: true } })).toEqual(['b']);
  });

  it('looks past units that are damaged or have no crew', () => {
    expect(fitAmong({ a: HEAVY, b: { crew: null }, c: { gamesOut: 2 } })).toEqual(['c']);
  });

  it('is off in `basic`', () => {
    expect(fitAmong({ a: { gamesOut: 1 } }, rulesWith({}))).toEqual([]);
  });
});

describe('the ways out of having nothing to field', () => {
  const waysOf = (sketch: CompanySketch) =>
    waysOutOf(company({ gamesPlayed: 1, treasury: 200_000, ...sketch })).map(
      ({ detail }) => detail,
    );

  it('go from the cheapest repair to folding', () => {
    const units = {
      a: { name: 'Wreck', damage: { wrecked: true } },
      b: { name: 'Limping', ...HEAVY },
      c: { name: 'Empty', crew: null },
    };
    expect(waysOf({ rules: RECALLING, units })).toEqual([
      'Repair Limping for 150,000',
      'Seat a crew in Empty, or recruit one for 100,000',
      'Buy a unit: the treasury of red holds 200,000',
      'Sell units to raise cash: together they would bring 1,700,000',
      'Fold, and found a new company with 30,000,000. Your results stay',
    ]);
  });

  it('leave out a repair after which the unit would sit out', () => {
    expect(waysOf({ units: { a: HEAVY }, treasury: 0 })).toEqual([
      expect.stringMatching(/^Sell/),
      expect.stringMatching(/^Fold/),
    ]);
  });

  it('say when a repair is beyond the treasury, unless it has priority', () => {
    const first = (priority: boolean) =>
      waysOf({ rules: RECALLING, units: { a: { name: 'A', ...HEAVY, priority } }, treasury: 5 })[0];
    expect([first(false), first(true)]).toEqual([
      'Repair A for 150,000, once there is the cash',
      'Repair A for 150,000',
    ]);
  });

  it('are none for a company that can play, is in a wash-up or has folded', () => {
    expect(waysOf({ units: { a: {}, b: HEAVY } })).toEqual([]);
    expect(waysOutOf(attackerOf({ results: { a: HEAVY } }).books)).toEqual([]);
    expect(waysOutOf(folded(company({ units: { a: HEAVY } })))).toEqual([]);
  });
});
