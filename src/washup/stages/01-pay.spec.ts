import { amountsIn, DAVION, linesOf, rulesWith } from '../../../test/support/books';
import { attackerOf, play } from '../../../test/support/games';

describe('the pay stage', () => {
  it.each([
    ['success', 4_500_000],
    ['failure', 2_250_000],
    ['draw', 2_250_000],
  ] as const)('pays a side whose outcome is %s %d of 4,500,000', (outcome, amount) => {
    expect(linesOf(attackerOf({ outcome }).run())).toEqual([['contract_pay', amount]]);
  });

  it('pays each side by its own contract and outcome, which may both be success', () => {
    const game = play({ attacker: { pay: 700 }, defender: { pay: 900, outcome: 'success' } });
    expect([amountsIn(game.attacker.run()), amountsIn(game.defender.run())]).toEqual([
      [700],
      [900],
    ]);
  });

  it.each([
    ['success', 33.33, [1_499_850]],
    ['failure', 100, [4_500_000]],
    ['success', 0, []],
  ] as const)("prefers the report's percentage: %s at %d", (outcome, payPercent, amounts) => {
    expect(amountsIn(attackerOf({ outcome, payPercent }).run())).toEqual(amounts);
  });

  it('rounds half a c-bill up', () => {
    expect(amountsIn(attackerOf({ pay: 1_000_001, outcome: 'failure' }).run())).toEqual([500_001]);
  });

  it('pays the largest contract there can be, far above 2^31', () => {
    const books = attackerOf({ treasury: 1, pay: 1e12 }).run();
    expect(books.company.treasury).toBe(1_000_000_000_001);
  });

  it("adds a pay clause's percentage of the rounded line, not of the contract", () => {
    const clause = { points: { [DAVION]: 3 }, clauses: ['premium_pay'] };
    // Half of 1,000,009 is 500,004.5; a tenth of 500,005 is 50,000.5.
    expect(linesOf(attackerOf({ ...clause, pay: 1_000_009, outcome: 'failure' }).run())).toEqual([
      ['contract_pay', 500_005],
      ['clause_bonus', 50_001],
    ]);
  });

  it('adds up the percentages of several pay clauses into one line', () => {
    const rules = rulesWith({ clauses: { hazard: { points: 1, payBonusPercent: 2.5 } } });
    const side = attackerOf({ rules, points: { [DAVION]: 4 }, clauses: ['premium_pay', 'hazard'] });
    expect(amountsIn(side.run(), 'clause_bonus')).toEqual([562_500]);
  });

  it('gives the club and painted bonuses in full to a side that earned no pay', () => {
    const loser = attackerOf(
      { outcome: 'failure', payPercent: 0, painted: true },
      { atClub: true },
    );
    expect(linesOf(loser.run())).toEqual([
      ['club_bonus', 200_000],
      ['painted_bonus', 50_000],
    ]);
  });

  it('gives the club bonus to both sides, and the painted bonus to the painted one alone', () => {
    const { defender } = play({ atClub: true, attacker: { painted: true } });
    expect(amountsIn(defender.run())).toEqual([2_250_000, 200_000]);
  });

  describe('where full pay takes a force of twice the contract', () => {
    const rules = rulesWith({ pay: { fullPayForcePercent: 200 } });
    const paid = (cost: number, more = {}) =>
      attackerOf({ rules, pay: 1_000_000, units: { a: { cost } }, ...more }).run();

    it.each([
      [2_000_001, [1_000_000]],
      [2_000_000, [1_000_000]],
      [1_999_999, [1_000_000, -1]],
      [500_000, [1_000_000, -750_000]],
      [0, [1_000_000, -1_000_000]],
    ])('pays a force that cost %d: %j', (cost, amounts) => {
      expect(amountsIn(paid(cost))).toEqual(amounts);
    });

    it('holds back a share of what was earned, in a line with its working', () => {
      expect(paid(500_000, { outcome: 'failure' }).movements[1]).toMatchObject({
        category: 'light_force',
        amount: -375_000,
        explanation:
          'Light force: it cost 500,000, and full pay takes 2,000,000, so 500,000 x 1,500,000 / 2,000,000 is held back',
      });
    });

    it("takes a pay clause's percentage of what is left", () => {
      const clause = { points: { [DAVION]: 3 }, clauses: ['premium_pay'] };
      expect(amountsIn(paid(500_000, clause), 'clause_bonus')).toEqual([25_000]);
    });

    it('counts the units that were lost, and not those at home', () => {
      const units = { a: { cost: 1_000_000 }, home: { cost: 9_000_000 } };
      const books = paid(0, { units, unitIds: ['a'], results: { a: { fate: 'annihilated' } } });
      expect(amountsIn(books, 'light_force')).toEqual([-500_000]);
    });

    it('asks nothing of a contract that pays nothing', () => {
      expect(amountsIn(paid(0, { pay: 0 }))).toEqual([]);
    });
  });

  describe('with relief of 30%', () => {
    const rules = rulesWith({ pay: { reliefPercent: 30 } });
    const relieved = (treasury: number, more = {}) =>
      attackerOf({ rules, treasury, pay: 1_000_000, ...more }).run();

    // The pay of 1,000,000 and a unit that sells for 750,000 count towards the 30,000,000.
    it.each([
      [28_250_000, []],
      [40_000_000, []],
      [28_249_995, [2]],
      [18_250_000, [3_000_000]],
      [-1_750_000, [9_000_000]],
    ])('gives a company that held %d: %j', (treasury, amounts) => {
      expect(amountsIn(relieved(treasury), 'relief')).toEqual(amounts);
    });

    it("counts the game's damage, and shows its working", () => {
      const results = { a: { damage: { locationsLost: 1 } } };
      expect(relieved(18_400_000, { results }).movements.at(-1)).toMatchObject({
        stage: 'pay',
        missionId: 'mission',
        explanation:
          'Relief: 30% of 10,000,000, the gap between a net worth of 20,000,000 and the founding funds of 30,000,000',
      });
    });
  });

  it('files each line under the stage and the mission, with its arithmetic', () => {
    expect(attackerOf({ outcome: 'failure' }).run().movements).toMatchObject([
      {
        stage: 'pay',
        missionId: 'mission',
        explanation: expect.stringMatching(/50% of 4,500,000/),
      },
    ]);
  });
});
