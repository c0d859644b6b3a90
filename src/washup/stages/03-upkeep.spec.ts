import { amountsIn, DAVION, linesOf, rulesWith } from '../../../test/support/books';
import { attackerOf, type SideSketch } from '../../../test/support/games';
import { withPilot } from '../../core/books';

const upkeepOf = (side: SideSketch) => attackerOf(side).at('upkeep').run();

describe('the upkeep stage', () => {
  it('charges transport in one line, and maintenance and salary in a line a unit', () => {
    const units = { a: { design: 'sentry' }, b: { design: 'platoon' } } as const;
    expect(linesOf(upkeepOf({ units }))).toEqual([
      ['transport', -42_500],
      ['maintenance', -64_631],
      ['maintenance', -20_000],
      ['salary', -20_000],
      ['salary', -20_000],
    ]);
  });

  it('charges nothing for a unit that stayed at home', () => {
    const books = upkeepOf({ units: { a: {}, home: {} }, unitIds: ['a'] });
    expect(amountsIn(books)).toEqual([-50_000, -20_000, -20_000]);
  });

  it('charges for the dead and the lost', () => {
    const books = upkeepOf({ results: { a: { fate: 'annihilated' } } });
    expect(amountsIn(books)).toEqual([-50_000, -20_000, -20_000]);
  });

  it('rounds each line half up before its sign, and never the total', () => {
    // 2% of 1,000,025 is 20,000.5, and of 1,000,024 is 20,000.48.
    const units = { a: { cost: 1_000_025 }, b: { cost: 1_000_025 }, c: { cost: 1_000_024 } };
    expect(amountsIn(upkeepOf({ units }), 'maintenance')).toEqual([-20_001, -20_001, -20_000]);
  });

  it('adds fractions of a ton exactly, and rounds the fare once', () => {
    const rules = rulesWith({ upkeep: { transportPerTon: 5 } });
    const units = { a: { tons: 0.1 }, b: { tons: 0.1 }, c: { tons: 0.7 } };
    expect(amountsIn(upkeepOf({ rules, units }), 'transport')).toEqual([-5]);
  });

  it.each([
    [5, 5, 10_000],
    [4, 5, 20_000],
    [4, 4, 20_000],
    [3, 4, 40_000],
    [3, 3, 40_000],
    [2, 3, 80_000],
  ])('pays a %d/%d crew %d', (gunnery, piloting, salary) => {
    const books = upkeepOf({ units: { a: { crew: { gunnery, piloting } } } });
    expect(amountsIn(books, 'salary')).toEqual([-salary]);
  });

  it('pays by the rating at signing, whatever the crew has become since', () => {
    const side = attackerOf().with((books) => withPilot(books, 'a-crew', { gunnery: 0 }));
    expect(amountsIn(side.at('upkeep').run(), 'salary')).toEqual([-20_000]);
  });

  describe('with transport clauses', () => {
    const rules = rulesWith({
      clauses: {
        third: { points: 0, transportCoverPercent: 33.33 },
        half: { points: 0, transportCoverPercent: 50 },
      },
    });

    it.each([
      [['free_transport'], 50_000],
      [['third'], 16_665],
      [['third', 'half'], 41_665],
      [['half', 'free_transport'], 50_000],
    ])('%j give back %d of 50,000 in the next line', (clauses, cover) => {
      expect(linesOf(upkeepOf({ rules, clauses, points: { [DAVION]: 2 } })).slice(0, 2)).toEqual([
        ['transport', -50_000],
        ['transport_cover', cover],
      ]);
    });
  });

  it.each([
    [30_000, -60_000],
    [-30_000, -120_000],
  ])('leaves a treasury of %d in debt, at %d', (treasury, debt) => {
    expect(attackerOf().at('upkeep', treasury).run().company.treasury).toBe(debt);
  });

  it('charges maintenance above 2^31', () => {
    const books = upkeepOf({ units: { a: { cost: 999_999_999_975 } } });
    expect(amountsIn(books, 'maintenance')).toEqual([-20_000_000_000]);
  });

  it('shows its arithmetic, and names the unit and crew', () => {
    const sentry = { design: 'sentry', name: 'Sentry SNT-04' } as const;
    expect(upkeepOf({ units: { a: sentry } }).movements).toMatchObject([
      { explanation: 'Transport: 40 tons x 1,000' },
      { explanation: 'Maintenance, Sentry SNT-04: 2% of 3,231,527', unitId: 'a' },
      { unitId: 'a', pilotId: 'a-crew', stage: 'upkeep' },
    ]);
  });
});
