import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { HASHED_EVENT_FIELDS } from '../../src/core/event-hash';
import { expectRefusal } from '../support/expect';
import { newLeague, type TestLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { fixture } from './support';

const server = useOwnServer();

describe('importing a catalog', () => {
  let league: TestLeague;
  const send = (file: unknown, query = '') =>
    league.organizer.post(`${league.path}/designs/import${query}`, file);
  const designs = () => league.organizer.all(`${league.path}/designs`);
  const named = async (chassis: string) => (await designs()).find((d) => d.chassis === chassis);
  const reasons = ({ skipped }: any) => skipped.map((row: any) => [row.line, row.reason]);

  beforeEach(async () => {
    league = await newLeague(server);
  });

  it('creates designs once, and a repeat changes nothing', async () => {
    const none = {
      created: 0,
      updated: 0,
      unchanged: 0,
      repriced: 0,
      priceChanges: [],
      sheets: [expect.objectContaining({ name: null, line: 1 })],
      firstRows: [2, 3, 4, 5, 6].map((line) => expect.objectContaining({ line })),
      skipped: [],
      skippedByReason: [],
      warnings: [],
    };
    expect(await send(fixture('catalog.csv'), '?dryRun=true')).toEqual({ ...none, created: 5 });
    expect(await designs()).toEqual([]);
    expect(await send(fixture('catalog.csv'))).toEqual({ ...none, created: 5 });
    expect(await named('Sample Monitor')).toMatchObject({ cost: 5_000_000_000, buyable: false });
    const sold = await league.organizer.all(`${league.path}/designs?faction=Davion&q=sentry`);
    expect(sold).toMatchObject([{ model: 'SNT-04', tons: 40, battleValue: 1069, year: 3056 }]);

    const [before, events] = [await designs(), await league.events()];
    expect(events.at(-1).kind).toBe('designs_imported');
    expect(await send(fixture('catalog.csv'))).toEqual({ ...none, unchanged: 5 });
    expect([await designs(), await league.events()]).toEqual([before, events]);
  });

  it("reads MegaMek's list, and keeps what it lacks and what owned units cost", async () => {
    await send(fixture('catalog.csv'));
    const company = await league.company('Iron Magpies');
    await company.api.post(`${company.path}/units`, { designId: (await named('Sentry')).id });
    const answer = await send(fixture('megamek-units.txt'));
    expect(answer).toMatchObject({ created: 2, updated: 3, unchanged: 0 });
    expect(reasons(answer)).toEqual([
      [6, '"Sample Crawler": motive is required for the type vehicle'],
      [8, '"Dropship" is not a type of unit that the campaign has'],
    ]);
    expect(await designs()).toMatchObject([
      { chassis: 'Sample Monitor', motive: 'naval', techBase: 'mixed', year: 3010 },
      { chassis: 'Sample Platoon' },
      { chassis: 'Sample Rotor', model: null, type: 'vehicle', motive: 'vtol' },
      { chassis: 'Sample Squad', type: 'battle_armor', troopers: 4, tons: 4, activeProbe: false },
      { chassis: 'Sample Tank' },
      {
        chassis: 'Sample Éclaireur',
        techBase: 'clan',
        activeProbe: true,
        fullHeadEjection: true,
      },
      { chassis: 'Sentry', cost: 3_300_000, factions: ['Federated Suns', 'Mercenary'] },
    ]);
    expect((await company.roster()).units[0].cost).toBe(3_231_527);
  });

  it('reads QuickList JSON, wrapped or bare', async () => {
    const answer = await send(fixture('quicklist.json'));
    expect(reasons(answer)).toEqual([
      [4, '"Sample Rifles": troopers is required for the type infantry'],
      [5, '"Sample Lander": it is a ship, as no fighter is over 100 tons'],
      [6, '"Sample Prototype X": the cost is unknown'],
      [7, '"Aerospace SC" is not a type of unit that the campaign has'],
    ]);
    expect(await designs()).toMatchObject([
      { model: null, motive: 'hover', techBase: 'mixed', activeProbe: true, year: 3025 },
      { type: 'battle_armor', troopers: 3, tons: 1.2, techBase: 'clan' },
      { type: 'mech', cost: 3_400_000, year: null, battleValue: null, activeProbe: false },
    ]);
    const bare = JSON.stringify(JSON.parse(fixture('quicklist.json')).Units);
    expect(await send(bare)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  });

  it("reads MekBay's CSV from a multipart field", async () => {
    const form = new FormData();
    form.set('file', new Blob([fixture('mekbay.csv')]), 'units.bin');
    expect((await send(form)).skipped).toMatchObject([{ line: 6 }]);
    expect(await designs()).toMatchObject([
      { type: 'aerospace', motive: null, techBase: 'inner_sphere' },
      { type: 'infantry', troopers: 28 },
      { type: 'vehicle', motive: 'hover', activeProbe: true },
      { type: 'battle_armor', troopers: 5, tons: 5 },
      { type: 'mech', motive: null, battleValue: 1200, cost: 4_000_000, activeProbe: false },
    ]);
  });

  it("reads MekBay's units.json", async () => {
    const answer = await send(fixture('mekbay-units.json'));
    expect(answer.skippedByReason).toEqual([
      {
        reason: 'the campaign has no such type of unit',
        count: 3,
        lines: [6, 7, 8],
        example: '"Spheroid DropShip" is not a type of unit that the campaign has',
      },
    ]);
    expect(answer.warnings).toMatchObject([{ detail: 'The fields "name", "role" are not read' }]);
    expect(await designs()).toMatchObject([
      { type: 'aerospace', techBase: 'clan', activeProbe: true },
      { type: 'infantry', troopers: 28, tons: 2.5 },
      { type: 'vehicle', motive: 'vtol', model: null, activeProbe: true },
      { type: 'battle_armor', troopers: 5, tons: 5, activeProbe: false, fullHeadEjection: false },
      {
        type: 'mech',
        techBase: 'mixed',
        fullHeadEjection: true,
        battleValue: 1200,
        year: 3070,
        cost: 4_000_000,
      },
    ]);
  });

  it.each([
    ['Sample Walker,W-1', 'Sample Walker W-1,', 1],
    ['Sample Walker,W-1', 'Sample  Walker,W1', 1],
    ['Sample Walker,W-1', 'SampleWalker,(W 1)', 1],
    ['Sample Cat (Lynx),Prime', 'Sample Cat,Prime', 1],
    ['Sample Walker,(Standard)', 'Sample Walker,', 1],
    ['Sample Walker II,C', 'Sample Walker IIC,', 2],
    ['Sample Walker II C,', 'Sample Walker IIC,', 2],
    ['Sample Walker,1.5', 'Sample Walker,15', 2],
    ['Sample Walker,A', 'Sample Walker,A+', 2],
  ])('takes %s and %s for %i', async (first, second, count) => {
    await send(`chassis,model,cost,type,tons,tech\n${first},100,mech,50,IS`);
    await send(`chassis,model,cost,type,tons,tech\n${second},200,mech,50,IS`);
    const costs = (await designs()).map(({ cost }) => cost);
    expect(costs.sort()).toEqual([100, 200].slice(-count));
  });

  it('keeps twins that the league already has, and says which they are', async () => {
    await send(
      'chassis,model,type,tons,cost,tech\nWalker,W-1,mech,50,100,IS\nWalker,W9,mech,50,100,IS',
    );
    // Version 2 let such twins be typed in.
    const { id } = (await designs()).at(-1);
    await server.database.query(
      `UPDATE designs SET model = 'W1', key = replace(key, '9', '1'),
        search_text = replace(search_text, '9', '1') WHERE id = $1`,
      [id],
    );
    const answer = await send('chassis,model,cost\nWalker,W1,200\nWalker,W 1,300');
    expect(reasons(answer)).toEqual([
      [3, expect.stringContaining('either of "Walker W-1", "Walker W1"')],
    ]);
    expect(answer.warnings).toMatchObject([
      { code: 'twin_designs', detail: expect.stringContaining('"Walker W-1" and "Walker W1"') },
    ]);
    expect(await designs()).toMatchObject([{ cost: 100 }, { cost: 200 }]);
    expect((await league.organizer.patch(`/designs/${id}`, { banned: true })).banned).toBe(true);
  });

  it('exports a sheet that imports back unchanged, here or in another league', async () => {
    await send(fixture('catalog.csv'));
    const odd = [
      { chassis: '=1+1', model: "'@x", factions: ['Smith, Jones; Co'] },
      { chassis: 'Zoë "Ace",\r\n<II>', model: 'n/a', factions: ['A|B\\', '-C'], tons: 2.125 },
      { chassis: '-', factions: ['Unknown'], banned: true },
    ];
    for (const facts of odd) {
      const design = { type: 'mech', tons: 50, cost: 100, techBase: 'mixed', ...facts };
      await league.organizer.post(`${league.path}/designs`, design);
    }
    const { api } = await league.member();
    const sheet = await api.get(`${league.path}/designs/export`);
    expect(sheet).toContain("'=1+1");
    expect(await send(sheet)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 8,
      warnings: [],
    });

    const factsOfAll = async () => (await designs()).map(({ id, leagueId, ...facts }) => facts);
    const exported = await factsOfAll();
    league = await newLeague(server);
    await send(sheet);
    expect(await factsOfAll()).toEqual(exported);
  });

  it('updates prices from a list that has nothing else', async () => {
    await send(fixture('catalog.csv'));
    const answer = await send('Chassis;Variant;Price\nSENTRY;snt-04;3.500.000\nNewcomer;;5\n');
    expect(answer).toMatchObject({ updated: 1, skipped: [{ line: 3 }] });
    const sentry = await named('Sentry');
    expect(sentry).toMatchObject({ cost: 3_500_000, tons: 40 });
    const record = await league.organizer.get(`${league.path}/record`);
    const { event } = JSON.parse(record.trim().split('\n').at(-1));
    const hashed = Object.fromEntries(HASHED_EVENT_FIELDS.map((field) => [field, event[field]]));
    expect(event.hash).toBe(hash('sha256', canonicalize(hashed)!));
    expect(event.effects.filter((effect: any) => effect.record !== 'league')).toMatchObject([
      { record: 'catalog', after: { created: 0, updated: 1 } },
      {
        record: 'design',
        id: sentry.id,
        before: { cost: 3_231_527 },
        after: { cost: 3_500_000 },
      },
    ]);
  });

  it('names each design whose price changes, and no other', async () => {
    await send(fixture('catalog.csv'));
    const list =
      'name,cost,year\nsentry snt04,3500000,\nSample Tank,1200001,2999\nSample Platoon,1000000,';
    const { id: designId } = await named('Sentry');
    const answer = {
      updated: 2,
      repriced: 1,
      priceChanges: [{ designId, name: 'Sentry SNT-04', from: 3_231_527, to: 3_500_000 }],
    };
    expect(await send(list, '?dryRun=true')).toMatchObject(answer);
    expect(await send(list)).toMatchObject(answer);
    expect(await send(list)).toMatchObject({ repriced: 0, priceChanges: [] });
  });

  it('skips a repeated row, and one outside the bounds of a design', async () => {
    const answer = await send(
      [
        'chassis,type,tons,cost,tech',
        'Twin,mech,50,100,IS',
        'Twin,fighter,50,200,IS',
        'twin,mech,50,300,IS',
        'Dear,mech,50,1000000000001,IS',
        'Fine,mech,0.0001,-5,IS',
        `${'x'.repeat(201)},mech,50,100,IS`,
      ].join('\n'),
    );
    expect(answer.created).toBe(2);
    expect(reasons(answer)).toEqual([
      [4, '"twin": line 2 has listed it already'],
      [5, '"Dear": cost must be a whole number from 1 to 1,000,000,000,000'],
      [6, expect.stringMatching(/tons must be .*; cost must be/)],
      [7, expect.stringContaining('chassis must be text of 1 to 200 characters')],
    ]);
  });

  it('stores nothing of a bad file, and lists every fault with its line', async () => {
    const file = fixture('catalog.csv').replace('3231527', 'lots').replace('1200001', '1,200,001');
    const { errors } = await expectRefusal(send(file), 422, 'invalid_file');
    expect(errors).toEqual([
      { pointer: '/lines/2', detail: 'Line 2: cost "lots" is not a number' },
      { pointer: '/lines/4', detail: expect.stringMatching(/^Line 4: the row has 15 cells/) },
    ]);
    expect(await designs()).toEqual([]);
  });

  it('refuses a player, an empty body and too many rows', async () => {
    const { api } = await league.member();
    const path = `${league.path}/designs/import`;
    await expectRefusal(api.post(path, fixture('catalog.csv')), 403, 'forbidden');
    await expectRefusal(send(''), 422, 'invalid_file');
    await expectRefusal(send(`chassis,cost\n${'a,1\n'.repeat(50_001)}`), 413, 'too_large');
  });
});
