/* eslint-disable jest/no-export -- http.spec.ts runs these on the one server that it starts */
import { expectRefusal } from '../support/expect';
import { newLeague, type TestLeague } from '../support/league';
import type { TestServer } from '../support/server';
import { fixture } from './support';

export const describeCatalogImport = (server: TestServer) =>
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
      const none = { created: 0, updated: 0, unchanged: 0, skipped: [] };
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
        [5, '"Aerospace DS" is not a type of unit that the campaign has'],
        [6, '"Sample Prototype X": the cost is unknown'],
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
      expect((await send(form)).skipped).toMatchObject([{ line: 6 }, { line: 7 }]);
      expect(await designs()).toMatchObject([
        { type: 'aerospace', motive: null, techBase: 'mixed' },
        { type: 'vehicle', motive: 'hover' },
        { type: 'battle_armor', troopers: 5, tons: 5 },
        { type: 'mech', motive: null, battleValue: 1200, cost: 4_000_000 },
      ]);
    });

    it('updates prices from a list that has nothing else', async () => {
      await send(fixture('catalog.csv'));
      const answer = await send('Chassis;Variant;Price\nSENTRY;snt-04;3.500.000\nNewcomer;;5\n');
      expect(answer).toMatchObject({ updated: 1, skipped: [{ line: 3 }] });
      expect(await named('Sentry')).toMatchObject({ cost: 3_500_000, tons: 40 });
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
      const file = fixture('catalog.csv')
        .replace('3231527', 'lots')
        .replace('1200001', '1,200,001');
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
