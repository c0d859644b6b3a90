import { parse } from 'csv-parse/sync';
import { expectRefusal } from '../support/expect';
import { newLeague, type TestCompany, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { playWorkedExample } from '../support/worked-example';
import { codesOf, fixture } from './support';

const NAMES = [
  'Zoë "Ace" O\'Neil, Jr. & <Sons>',
  '=1+1',
  "'=2+2",
  'Two\r\nlines;\ta|b &amp; &#10; 🦅',
  '-',
  'Treasury',
  'Total',
];

/** A roster without its ids and its company's own particulars. */
function essenceOf({ company, units, pilots, factionPoints }: any) {
  const seatOf = (unitId: string) => units.findIndex(({ id }: any) => id === unitId);
  return {
    treasury: company.treasury,
    factionPoints,
    units: units.map(({ id, companyId, pilotId, ...unit }: any) => unit),
    pilots: pilots.map(({ id, companyId, unitId, ...pilot }: any) => ({
      ...pilot,
      seat: seatOf(unitId),
    })),
  };
}

const server = useServer();

describe('roster files', () => {
  let league: TestLeague;
  const send = (company: TestCompany, file: unknown, query = '') =>
    league.organizer.post(`${company.path}/roster/import${query}`, file);
  const download = (company: TestCompany, format: string) =>
    company.api.get(`${company.path}/roster/export?format=${format}`);

  beforeEach(async () => {
    league = await newLeague(server);
    for (const name of ['sentry', 'shockwave', 'clanSentry', 'tank', 'platoon'] as const) {
      await league.design(name);
    }
  });

  it('replaces what a company had, and opens its ledger with the balances', async () => {
    const company = await league.company('Iron Magpies', ['sentry']);
    const before = await company.roster();
    await send(company, fixture('roster.csv'), '?dryRun=true');
    expect(await company.roster()).toEqual(before);

    const { warnings, sheets, receipt, changed, ...roster } = await send(
      company,
      fixture('roster.csv'),
    );
    expect([changed, roster]).toEqual([true, await company.roster()]);
    expect(essenceOf(roster)).toMatchObject({
      treasury: 12_500_000,
      factionPoints: [
        { faction: 'Draconis Combine', points: -2 },
        { faction: 'Federated Suns', points: 3 },
      ],
      units: [
        { name: 'Old Faithful', damageCategory: 'heavy', repairBill: 1_274_025 + 424_675 },
        { techBase: 'clan', gamesOut: 1 },
        { name: 'Sample Tank', damageCategory: 'light' },
        { damage: { troopersLost: 3 } },
      ],
      pilots: [
        {
          name: 'Inés Okafor',
          gunnery: 3,
          piloting: 4,
          skillPoints: 2,
          commander: true,
          seat: 0,
        },
        { name: 'Bo Lindqvist', gunnery: 2, piloting: 5, trade: 'mech', seat: 1 },
        { name: 'Ravi Anand', trade: 'hover', seat: -1 },
        { name: 'Sample Platoon', trade: 'troops', gunnery: 5, piloting: 6, seat: 3 },
      ],
    });
    expect(warnings).toMatchObject([
      { code: 'tech_banned', line: 3, unitId: roster.units[1].id },
      { code: 'skill_gap', pilotId: roster.pilots[1].id },
    ]);
    const entries = receipt.companies[0].entries;
    expect(entries.map((entry: any) => [entry.category, entry.asset, entry.balance])).toEqual([
      ['opening_balance', 'cbills', 12_500_000],
      ['opening_balance', 'faction_points', 3],
      ['opening_balance', 'faction_points', -2],
      ['opening_balance', 'skill_points', 2],
      ['opening_balance', 'skill_points', 1],
    ]);
    expect((await company.api.get(`/units/${company.units[0]}`)).status).toBe('lost');
  });

  it('changes nothing on a repeat, and takes a corrected file', async () => {
    const company = await league.company('Iron Magpies');
    const first = await send(company, fixture('roster.csv'));
    const state = () => Promise.all([company.roster(), company.ledger(), league.events()]);
    const before = await state();
    expect(await send(company, fixture('roster.csv'))).toMatchObject({
      changed: false,
      warnings: first.warnings,
      receipt: { eventId: first.receipt.eventId, companies: [{ entries: [] }] },
    });
    expect(await state()).toEqual(before);
    const corrected = await send(company, fixture('roster.csv').replace('Kurita,-2', ','));
    expect(corrected.factionPoints).toEqual([{ faction: 'Federated Suns', points: 3 }]);
    expect(corrected.units).toHaveLength(4);
  });

  it('is for an organizer, and for a company that has neither signed nor played', async () => {
    const [a, b] = [await league.company('A', ['sentry']), await league.company('B', ['sentry'])];
    const file = fixture('roster.csv');
    await expectRefusal(a.api.post(`${a.path}/roster/import`, file), 403, 'forbidden');
    const { id } = await league.sign(a, b);
    await expectRefusal(send(a, file), 409, 'mission_open');
    await league.organizer.post(`/missions/${id}/cancel`, { reason: 'Snow' });
    await league.play(a, b);
    await expectRefusal(send(a, file), 409, 'company_has_played');
  });

  it('names the nearest designs to an unknown one, and stores nothing', async () => {
    const company = await league.company('Iron Magpies');
    const before = await company.roster();
    const file = fixture('roster.csv').replace('Shockwave', 'Shokwave').replace('2/5', '2/9');
    const { errors } = await expectRefusal(send(company, file), 422, 'invalid_file');
    expect(errors.map(({ detail }: any) => detail)).toEqual([
      expect.stringMatching(/^Line 2: .*"Shokwave SKW-2F"; the nearest: Shockwave SKW-2F \(mech\)/),
      'Line 3: piloting must be a whole number from 0 to 8',
    ]);
    expect(await company.roster()).toEqual(before);
  });

  it('exports a company in mid-season as a sheet that imports to the same roster', async () => {
    const { league: played, attacker } = await playWorkedExample(server);
    league = played;
    const { units, pilots } = await attacker.roster();
    const assign = [{ pilotId: pilots[3].id, unitId: units[1].id }];
    await attacker.api.post(`${attacker.path}/assignments`, { assign });
    await league.organizer.patch(`/designs/${units[0].designId}`, { cost: 9_000_000 });
    const [copy, sheet] = [await league.company('Copy'), await download(attacker, 'csv')];
    const imported = await send(copy, sheet);
    expect(essenceOf(imported)).toEqual(essenceOf(await attacker.roster()));
    expect(codesOf(imported.warnings)).toEqual(['cost_differs']);
    expect(await download(copy, 'csv')).toBe(sheet);
  });

  it("runs a spare crew's clock, under the club's rules, only if it has had a seat", async () => {
    league = await newLeague(server, { preset: 'club' });
    await league.design('sentry');
    const [company, rival] = [await league.company('A'), await league.company('B', ['sentry'])];
    const sheet = `unit,pilot,skills,commander,games_waited,seat_floor
        Sentry SNT-04,Leader,4/5,yes,,
        Sentry SNT-04,Seated,4/5,no,,
        ,Waiting,4/5,no,1,
        ,Pushed out,4/5,no,0,3000000
        ,Recruit,4/5,no,0,`;
    const clocks = ({ pilots }: any) => pilots.map((pilot: any) => pilot.gamesUntilLeaving);
    const { units, pilots } = await send(company, sheet);
    expect(clocks({ pilots })).toEqual([null, null, 2, 3, null]);

    await company.api.post(`/units/${units[1].id}/sell`);
    await league.play(company, rival);
    await company.settle();
    const later = [null, 2, 1, 2, null];
    expect(clocks(await company.roster())).toEqual(later);
    const copy = await send(await league.company('Copy'), await download(company, 'csv'));
    expect(clocks(copy)).toEqual(later);
  });

  it.each(['csv', 'mul'])('keeps awkward names through %s', async (format) => {
    const company = await league.company('Iron Magpies', Array(NAMES.length).fill('tank'));
    for (const [index, name] of NAMES.entries()) {
      await company.api.patch(`/units/${company.units[index]}`, { name });
      await company.api.patch(`/pilots/${company.pilots[index]}`, { name });
    }
    const copy = await league.company('Copy');
    const { units, pilots } = await send(copy, await download(company, format));
    expect(units.map(({ name }: any) => name)).toEqual(NAMES);
    expect(pilots.slice(0, NAMES.length)).toMatchObject(
      NAMES.map((name, index) => ({ name, commander: index === 0, unitId: units[index].id })),
    );
  });

  it('writes no cell that a spreadsheet would run, and our ids for MegaMek', async () => {
    const company = await league.company('Iron Magpies', ['sentry']);
    await company.api.patch(`/pilots/${company.pilots[0]}`, { name: '=1+1' });
    const { body, headers } = await company.api.send('GET', `${company.path}/roster/export`);
    expect(headers.get('content-disposition')).toContain('iron-magpies-roster.csv');
    expect(parse<any>(body, { bom: true, columns: true })[0].pilot).toBe("'=1+1");
    const mul = await download(company, 'mul');
    expect(mul).toContain(`type="Biped" commander="true" externalId="${company.units[0]}" `);
    expect(mul).toContain(`gunnery="4" piloting="4" externalId="${company.pilots[0]}" `);
  });

  it('takes units, crews and damage from a .mul list, and leaves the treasury', async () => {
    const company = await league.company('Iron Magpies');
    const list = `<unit>
        <entity chassis="Sentry (Watchman)" model="SNT-04">
          <pilot name="Inés" gunneryL="3" gunneryM="4" gunneryB="4" piloting="4"/>
          <location index="4" isDestroyed="true"/>
        </entity>
        <entity chassis="Sample Tank"><pilot name="Gone" gunnery="4" piloting="5" hits="Dead"/></entity>
        <entity chassis="MechWarrior" type="Leg"><pilot name="Bo" gunnery="4" piloting="5"/></entity>
      </unit>`;
    const imported = await send(company, list);
    expect(essenceOf(imported)).toMatchObject({
      treasury: 30_000_000,
      units: [{ damageCategory: 'heavy' }, { name: 'Sample Tank' }],
      pilots: [
        { name: 'Inés', gunnery: 3, seat: 0 },
        { name: 'Bo', seat: -1 },
      ],
    });
    expect(codesOf(imported.warnings)).toEqual(['design_assumed', 'row_ignored', 'no_commander']);
    await expectRefusal(send(company, fixture('worked-example.mul')), 422, 'invalid_file');
  });
});
