import { amountsIn, company, design, pilotIn, RULES, lookups } from '../../../test/support/books';
import { DAVION, unit, unitIn, verdictOn } from '../../../test/support/books';
import { crewOf, rosterUnits } from '../../core/books';
import { NO_DAMAGE } from '../../core/damage';
import type { Design } from '../../core/design';
import { buyUnit, type Purchase, saleValue, sellUnit } from './market.rules';

describe('sale value', () => {
  it.each([
    ['is 75% of cost', {}, 750_000],
    ['rounds half up', { cost: 1_000_002 }, 750_002],
    ['takes off the repair bill', { damage: { locationsLost: 1, engineHits: 1 } }, 550_000],
    ['may be just over scrap', { damage: { wrecked: true, engineHits: 3, gyroHits: 3 } }, 110_000],
    ['is never under 10%', { design: 'platoon', damage: { troopersLost: 27 } }, 100_000],
    // 75% of 1,000,030 is 750,022.5 and 1% is 10,000.3; rounding 74% once would give 740,022.
    ['rounds each part first', { cost: 1_000_030, damage: { armorDamaged: true } }, 740_023],
    ['ignores games still to sit out', { gamesOut: 2 }, 750_000],
    ['works above 2^31', { cost: 1e12 }, 750_000_000_000],
  ] as const)('%s', (_rule, sketch, amount) => {
    expect(saleValue(RULES, unit(sketch)).amount).toBe(amount);
  });
});

describe('selling', () => {
  const books = company({
    gamesPlayed: 2,
    units: { a: {}, troops: { design: 'squad' }, signed: { committed: true } },
  });

  it('pays the sale value, and leaves the crew waiting with its trade', () => {
    const sold = sellUnit(books, 'a');
    expect([amountsIn(sold, 'sale'), unitIn(sold, 'a').status]).toEqual([[750_000], 'sold']);
    const waiting = { status: 'active', unitId: null, trade: 'mech', seatlessSince: 2 };
    expect(pilotIn(sold, 'a-crew')).toMatchObject(waiting);
  });

  it('sends the crew of troops away with them', () => {
    expect(pilotIn(sellUnit(books, 'troops'), 'troops-crew').status).toBe('departed');
  });

  it('refuses a unit of a signed force, and one that is sold already', () => {
    expect(verdictOn(() => sellUnit(books, 'signed'))).toBe('unit_committed');
    expect(verdictOn(() => sellUnit(sellUnit(books, 'a'), 'a'))).toBe('not_on_roster');
  });
});

describe('buying', () => {
  const books = company({
    units: { dear: { cost: 5_000_000 } },
    pilots: { spare: {}, held: { status: 'captive' } },
    points: { [DAVION]: 9 },
  });
  const buy = (purchase: Purchase) => buyUnit(books, purchase, lookups({ takenIds: ['taken'] }));

  it('pays the list price for a sound unit, named for its design and without a crew', () => {
    const bought = buy({ designId: 'sentry' });
    expect(amountsIn(bought, 'purchase')).toEqual([-3_231_527]);
    expect(rosterUnits(bought)[1]).toMatchObject({
      ...{ id: 'new-1', companyId: 'red', name: 'Sentry SNT-04' },
      ...{ cost: 3_231_527, tons: 40, damage: NO_DAMAGE, gamesOut: 0 },
    });
    expect(crewOf(bought, 'new-1')).toBeUndefined();
  });

  it('takes the id, name and crew that the buyer gives', () => {
    const bought = buy({ designId: 'tank', id: 't', name: 'Mule', pilotId: 'spare' });
    expect(unitIn(bought, 't').name).toBe('Mule');
    expect(pilotIn(bought, 'spare')).toMatchObject({ unitId: 't', trade: 'tracked' });
  });

  it.each(['platoon', 'squad'])("gives a %s its own crew, with a recruit's skills", (designId) => {
    const bought = buy({ designId, id: 't' });
    expect(crewOf(bought, 't')).toMatchObject({ trade: 'troops', gunnery: 5, piloting: 6 });
    expect(amountsIn(bought, 'recruitment')).toEqual([]);
  });

  it.each([
    [{ designId: 'clanSentry' }, 'tech_banned'],
    [{ designId: 'clanSentry', faction: DAVION, factionPoints: 9 }, 'tech_banned'],
    [{ designId: 'proto' }, 'tech_banned'],
    [{ designId: 'atlas' }, 'unknown_design'],
    [{ designId: 'mech', id: 'taken' }, 'id_taken'],
    [{ designId: 'mech', id: 'dear' }, 'id_taken'],
    [{ designId: 'mech', id: 'spare' }, 'id_taken'],
    [{ designId: 'mech', pilotId: 'stranger' }, 'not_on_roster'],
    [{ designId: 'mech', pilotId: 'held' }, 'pilot_unavailable'],
    [{ designId: 'clanSentry', pilotId: 'held' }, 'pilot_unavailable'],
    [{ designId: 'mech', pilotId: 'dear-crew' }, 'cheaper_unit'],
    [{ designId: 'platoon', pilotId: 'spare' }, 'wrong_trade'],
  ])('refuses %j with %s', (purchase, code) => {
    expect(verdictOn(() => buy(purchase))).toBe(code);
  });

  it.each<[Partial<Design>, string]>([
    [{ techBase: 'mixed' }, 'tech_banned'],
    [{ factions: [] }, 'allowed'],
    [{ cost: 10_000_000 }, 'allowed'],
    [{ cost: 10_000_001 }, 'insufficient_funds'],
  ])('a design of %j with 10,000,000 in hand: %s', (change, verdict) => {
    const designs = [design('mech', change)];
    expect(verdictOn(() => buyUnit(books, { designId: 'mech' }, lookups({ designs })))).toBe(
      verdict,
    );
  });
});
