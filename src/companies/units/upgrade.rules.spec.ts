import { amountsIn, CATALOG, company, design, pilotIn, RULES } from '../../../test/support/books';
import { unit, unitIn, type UnitSketch, verdictOn } from '../../../test/support/books';
import type { Design } from '../../core/design';
import { sellUnit } from './market.rules';
import { upgradePrice, upgradeUnit } from './upgrade.rules';

const upgrade = (a: UnitSketch, to: Design, treasury?: number) =>
  upgradeUnit(company({ treasury, units: { a } }), { unitId: 'a', designId: to.id }, [to]);

describe('the price of an upgrade', () => {
  it.each([
    [3_231_527, 7_275_380, 5_054_816],
    [8_493_500, 8_447_000, 422_350],
    [1_000_000, 1_000_000, 50_000],
    // The two formulas meet where the old cost is 96% of the new.
    [960_001, 1_000_000, 50_000],
    [959_999, 1_000_000, 50_001],
    [1_000_000, 1_400_002, 500_003],
    [9_000_000, 1_000_010, 50_001],
    [1, 1e12, 1_249_999_999_999],
  ])('from a cost of %d to a list price of %d is %d', (cost, listPrice, price) => {
    const quote = upgradePrice(RULES, unit({ cost }), design('mechM2', { cost: listPrice }));
    expect(quote.amount).toBe(price);
  });
});

describe('upgrading', () => {
  it('records the mech as if bought new, but keeps its id, name, crew and games out', () => {
    const to = design('mechM2', { activeProbe: true });
    const books = upgrade({ name: 'Old Faithful', gamesOut: 2 }, to);
    expect(unitIn(books, 'a')).toMatchObject({
      ...{ designId: 'mechM2', model: 'M-2', cost: 1_400_000, tons: 55, activeProbe: true },
      ...{ name: 'Old Faithful', gamesOut: 2 },
    });
    expect(pilotIn(books, 'a-crew').unitId).toBe('a');
    expect(amountsIn(sellUnit(books, 'a'))).toEqual([-500_000, 1_050_000]);
  });

  it("gives a mech that was never named its new model's name", () => {
    const books = upgrade({ design: 'shockwave', name: 'Shockwave SKW-2F' }, design('shockwave4G'));
    expect(unitIn(books, 'a').name).toBe('Shockwave SKW-4G');
  });

  it('lets the crew stay when the new model costs less', () => {
    const books = upgrade({ design: 'shockwave' }, design('shockwave4G'));
    expect([unitIn(books, 'a').cost, pilotIn(books, 'a-crew').unitId]).toEqual([8_447_000, 'a']);
  });

  it('turns Clan salvage into a model that may be bought', () => {
    const books = upgrade({ design: 'clanSentry' }, design('sentry'));
    expect(unitIn(books, 'a').techBase).toBe('inner_sphere');
  });

  it.each<[string, UnitSketch, Design, string]>([
    ['to its own model', {}, design('mech'), 'invalid_upgrade'],
    ['to another chassis', {}, design('sentry'), 'invalid_upgrade'],
    [
      'to a namesake that is no mech',
      {},
      design('tank', { chassis: 'Sample Mech' }),
      'invalid_upgrade',
    ],
    [
      'of a vehicle',
      { design: 'tank' },
      design('tank', { id: 'b', model: 'B' }),
      'invalid_upgrade',
    ],
    ['to Clan tech', {}, design('mechM2', { techBase: 'clan' }), 'tech_banned'],
    ['to mixed tech', {}, design('mechM2', { techBase: 'mixed' }), 'tech_banned'],
    ['with armor damage', { damage: { armorDamaged: true } }, design('mechM2'), 'unit_damaged'],
    ['with only a gyro hit', { damage: { gyroHits: 1 } }, design('mechM2'), 'unit_damaged'],
    ['in a signed force', { committed: true }, design('mechM2'), 'unit_committed'],
    ['of a sold mech', { status: 'sold' }, design('mechM2'), 'not_on_roster'],
    ['to its chassis in capitals', {}, design('mechM2', { chassis: 'SAMPLE MECH' }), 'allowed'],
  ])('%s', (_case, a, to, verdict) => {
    expect(verdictOn(() => upgrade(a, to))).toBe(verdict);
  });

  it('needs the whole price in the treasury', () => {
    expect(upgrade({}, design('mechM2'), 500_000).company.treasury).toBe(0);
    expect(verdictOn(() => upgrade({}, design('mechM2'), 499_999))).toBe('insufficient_funds');
  });

  it('needs a design that the league has', () => {
    const choice = { unitId: 'a', designId: 'atlas' };
    const books = company({ units: { a: {} } });
    expect(verdictOn(() => upgradeUnit(books, choice, CATALOG))).toBe('unknown_design');
  });
});
