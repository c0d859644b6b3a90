import { amountsIn, unitIn, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import { offersOf } from '../../../test/support/settling';

const side = attackerOf({
  units: { a: { design: 'sentry' }, b: { design: 'shockwave' }, c: {}, tank: { design: 'tank' } },
  results: { c: { damage: { armorDamaged: true } } },
});

describe('the upgrades stage', () => {
  it('upgrades nothing unless asked', () => {
    expect(side.at('upgrades').run().movements).toEqual([]);
  });

  it("charges the campaign's two examples, in the order given", () => {
    const upgrade = [
      { unitId: 'b', designId: 'shockwave4G' },
      { unitId: 'a', designId: 'sentryW5' },
    ];
    expect(amountsIn(side.at('upgrades').run({ upgrade }))).toEqual([-422_350, -5_054_816]);
  });

  it('upgrades a mech that the same run repaired, and not one that it left damaged', () => {
    const upgrade = [{ unitId: 'c', designId: 'mechM2' }];
    expect(unitIn(side.finish({ upgrade }), 'c').model).toBe('M-2');
    expect(verdictOn(() => side.finish({ upgrade, repair: [] }))).toBe('unit_damaged');
  });

  it('upgrades a mech that the same run bought', () => {
    const buy = [{ id: 'd', designId: 'mech' }];
    const books = side.finish({ buy, upgrade: [{ unitId: 'd', designId: 'mechM2' }] });
    expect(amountsIn(books, 'upgrade')).toEqual([-500_000]);
  });

  it('offers each other model of each mech, with its price and what stands in its way', () => {
    expect(offersOf(side.at('upgrades', 5_000_000).options().upgrade)).toEqual([
      [{ unitId: 'a', designId: 'sentryW5' }, 5_054_816, 'insufficient_funds'],
      // (5,000,000 - 3,231,527) x 1.25 is 2,210,591.25.
      [{ unitId: 'a', designId: 'clanSentry' }, 2_210_591, 'tech_banned'],
      [{ unitId: 'b', designId: 'shockwave4G' }, 422_350, null],
      [{ unitId: 'c', designId: 'mechM2' }, 500_000, 'unit_damaged'],
    ]);
  });
});
