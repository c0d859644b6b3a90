import { changesBetween } from '../../src/leagues/rulebook/values.rules';
import { DESIGNS } from '../support/designs';
import { expectRefusal } from '../support/expect';
import { newLeague, type TestLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

/** Each is named by one letter, so that a list reads as a word. */
const CATALOG = {
  a: { tons: 50, cost: 3_000_000, battleValue: 900, year: 3086, factions: ['Mercenary'] },
  b: { tons: 20.5, cost: 1_200_000, battleValue: null, year: 3025, factions: ['Davion'] },
  c: { tons: 50, cost: 3_000_000, battleValue: 1500, year: null, factions: [] },
  d: { tons: 100, cost: 9_000_000, battleValue: null, year: 3085, factions: ['Mercenary (Minor)'] },
  e: { tons: 50, cost: 500_000, battleValue: 900, year: null, factions: ['Kurita'], banned: true },
};

async function stocked(options = {}) {
  const league = await newLeague(server, options);
  for (const [chassis, facts] of Object.entries(CATALOG).reverse()) {
    await league.organizer.post(`${league.path}/designs`, { ...DESIGNS.sentry, chassis, ...facts });
  }
  return league;
}

/** One design a page, so that every cursor is used. */
async function found({ organizer, path }: TestLeague, query: string) {
  let word = '';
  for (let from: string | null = ''; from !== null;) {
    const page: any = await organizer.get(`${path}/designs?${query}&limit=1${from}`);
    word += page.items.map(({ chassis }: any) => chassis).join('');
    from = page.nextCursor && `&cursor=${page.nextCursor}`;
  }
  return word;
}

describe('the catalog', () => {
  let league: TestLeague;
  beforeAll(async () => {
    league = await stocked({ rules: { market: { maxYear: 3085 } } });
  });

  it.each([
    ['sort=name', 'abcde'],
    ['order=desc', 'edcba'],
    ['sort=cost', 'ebacd'],
    ['sort=tons', 'baced'],
    ['sort=tons&order=desc', 'daceb'],
    ['sort=battleValue', 'aecbd'],
    ['sort=battleValue&order=desc', 'caebd'],
    ['sort=year', 'bdace'],
    ['minTons=20.501&maxTons=50', 'ace'],
    ['maxTons=20.5', 'b'],
    ['maxBattleValue=900', 'ae'],
    ['maxYear=3085', 'bcde'],
    ['tag=mercenary', 'ad'],
    ['faction=Davion', 'b'],
    ['buyable=true&sort=cost', 'bcd'],
    ['buyable=false', 'ae'],
  ])('lists %s as %s', async (query, word) => {
    expect(await found(league, query)).toBe(word);
  });

  it('says why a design is not for sale, and the market agrees', async () => {
    const company = await league.company('Shopper');
    const designs = await league.organizer.all(`${league.path}/designs`);
    expect(designs.map(({ whyNot }) => whyNot)).toEqual([
      'No design from after 3085 may be bought',
      ...[null, null, null],
      'No design that an organizer has banned may be bought',
    ]);
    for (const { id: designId, buyable } of designs) {
      const { body } = await company.api.send('POST', `${company.path}/units?dryRun=true`, {
        designId,
      });
      expect(body.code).toBe(buyable ? undefined : 'design_unavailable');
    }
  });

  it("refuses another order's cursor, and tons that are no number", async () => {
    const search = (query: string) => league.organizer.get(`${league.path}/designs?${query}`);
    const { nextCursor } = await search('sort=cost&limit=1');
    for (const query of ['sort=tons', 'sort=cost&order=desc', 'sort=name']) {
      await expectRefusal(search(`${query}&cursor=${nextCursor}`), 400, 'invalid_request');
    }
    await expectRefusal(search('minTons=heavy'), 400, 'invalid_request');
  });
});

describe('a club league', () => {
  it("begins with the club's values, and none is marked as the league's own", async () => {
    const rulebookOf = ({ organizer, path }: TestLeague) => organizer.get(`${path}/rulebook`);
    const basic = await rulebookOf(await newLeague(server));
    const club = await rulebookOf(await newLeague(server, { preset: 'club' } as object));
    expect(changesBetween(basic.rules, club.rules)).toEqual([
      { path: 'missions.defaultPay.small', from: 2_500_000, to: 3_500_000 },
      { path: 'missions.defaultPay.medium', from: 4_500_000, to: 5_500_000 },
      { path: 'missions.defaultPay.large', from: 7_000_000, to: 7_500_000 },
      { path: 'missions.defaultTons.small', from: null, to: 120 },
      { path: 'missions.defaultTons.medium', from: null, to: 180 },
      { path: 'missions.defaultTons.large', from: null, to: 240 },
      { path: 'missions.playersSetTerms', from: true, to: false },
      { path: 'missions.gamesPerWeek', from: null, to: 2 },
      { path: 'missions.bothMaySucceed', from: true, to: false },
      { path: 'missions.battleValueBySkill', from: false, to: true },
      { path: 'missions.earlyRecall', from: false, to: true },
      { path: 'pay.fullPayForcePercent', from: 0, to: 200 },
      { path: 'pay.reliefPercent', from: 0, to: 30 },
      { path: 'repairs.categories.heavy.percent', from: 15, to: 10 },
      { path: 'repairs.categories.wrecked.percent', from: 40, to: 25 },
      { path: 'salvage.unclaimedWrecks', from: 'lost', to: 'returned' },
      { path: 'market.unlistedSoldBy', from: 'nobody', to: 'anyone' },
      { path: 'recruiting.neverSeatedLeave', from: true, to: false },
      { path: 'deals.approvalAbove', from: null, to: 3_000_000 },
    ]);
    expect(club.version).toBe(1);
    expect(club.origins).toEqual({ ...basic.origins, 'recruiting.neverSeatedLeave': 'campaign' });
  });

  it('keeps founding crews on the bench, where a basic league loses them', async () => {
    const crewsLeft = async (preset: string) => {
      const rules = { recruiting: { patienceGames: 1 } };
      const league = await newLeague(server, { preset, rules } as object);
      const [red, blue] = [
        await league.company('Red', ['scout']),
        await league.company('Blue', ['scout']),
      ];
      await league.play(red, blue);
      await red.settle();
      return (await red.roster()).pilots.length;
    };
    expect([await crewsLeft('basic'), await crewsLeft('club')]).toEqual([1, 8]);
  });

  it("quotes a company's points on each design, at the prices that it then pays", async () => {
    const league = await stocked({ preset: 'club' });
    expect(await found(league, 'faction=Davion')).toBe('bc');
    const company = await league.company('Shopper');
    const factionPoints = [
      { faction: 'Davion', points: 4 },
      { faction: 'Kurita', points: 1 },
      { faction: 'Liao', points: -1 },
    ];
    const adjustment = { reason: 'Set up', factionPoints, cbills: -29_300_000 };
    await league.organizer.post(`${company.path}/adjustments`, adjustment);
    const designs = await company.api.all(`${league.path}/designs?companyId=${company.id}`);

    expect(designs.map(({ discounts }) => discounts)).toMatchObject([
      [],
      [{ faction: 'Federated Suns', maxPoints: 3, price: 0 }],
      [
        { faction: 'Draconis Combine', maxPoints: 1, price: 2_500_000 },
        { faction: 'Federated Suns', maxPoints: 4, price: 1_000_000 },
      ],
      [],
      [],
    ]);
    const { id: designId, affordable, discounts } = designs[1];
    expect(affordable).toBe(false);
    expect(discounts[0].prices).toEqual([
      { points: 1, price: 700_000, affordable: true },
      { points: 2, price: 200_000, affordable: true },
      { points: 3, price: 0, affordable: true },
    ]);
    const buy = (points: number) =>
      company.api.post(`${company.path}/units?dryRun=true`, {
        designId,
        faction: 'Davion',
        factionPoints: points,
      });
    for (const { points, price } of discounts[0].prices) {
      expect((await buy(points)).receipt.companies[0].treasury).toBe(700_000 - price);
    }
    await expectRefusal(buy(4), 422, 'faction_points_wasted');
  });
});

it("gives an unnamed unit its new model's name, and totals the roster's battle value", async () => {
  const league = await newLeague(server);
  const designId = await league.design('sentryW5');
  await league.organizer.patch(`/designs/${designId}`, { battleValue: 1200 });
  const company = await league.company('Refitters', ['sentry', 'sentry', 'platoon']);
  await company.api.patch(`/units/${company.units[1]}`, { name: 'Old Faithful' });
  for (const id of company.units.slice(0, 2)) {
    await company.api.post(`/units/${id}/upgrade`, { designId });
  }

  expect(await company.roster()).toMatchObject({
    units: [{ name: 'Sentry SNT-W5' }, { name: 'Old Faithful' }, { name: 'Sample Platoon' }],
    tons: 82.5,
    battleValue: 2400,
  });
});

it("lists companies with their owners' names, by several statuses, newest first", async () => {
  const league = await newLeague(server);
  const first = await league.company('First', [], await league.member('player', 'Morgan'));
  await first.api.post(`${first.path}/fold`);
  await league.company('Second');
  const list = (query: string) => first.api.all(`${league.path}/companies?${query}`);
  expect(await list('status=folded,retired')).toMatchObject([{ ownerName: 'Morgan' }]);
  expect(await list('order=desc')).toMatchObject([{ name: 'Second' }, { name: 'First' }]);
});

it('proposes only crews that are free and would take the seat, the best first', async () => {
  const league = await newLeague(server);
  const company = await league.company('Ash', ['sentry', 'sentry']);
  const [, displaced, ...fresh] = company.pilots;
  const assign = [{ pilotId: fresh[0], unitId: company.units[1] }];
  await company.api.post(`${company.path}/assignments`, { assign });
  for (const name of ['scout', 'tank', 'shockwave', 'platoon'] as const) await league.design(name);
  const designs = await company.api.all(`${league.path}/designs?companyId=${company.id}`);
  const crewsFor = (name: string) => designs.find(({ chassis }) => chassis === name).freeCrewIds;
  // The displaced crew is a 4/5 mech crew, and refuses anything cheaper than its Sentry.
  expect(crewsFor('Shockwave')).toEqual([displaced, ...fresh.slice(1)]);
  expect(crewsFor('Sample Scout')).toEqual(fresh.slice(1));
  expect(crewsFor('Sample Tank')).toEqual(fresh.slice(1));
  expect(crewsFor('Sample Platoon')).toEqual([]);
});
