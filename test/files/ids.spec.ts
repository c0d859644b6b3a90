import { expectRefusal } from '../support/expect';
import { newLeague, reportOf, type TestCompany, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { codesOf } from './support';

const server = useServer();

let league: TestLeague;
beforeEach(async () => {
  league = await newLeague(server);
});

const tag = ({ api }: TestCompany, path: string, externalId: string | null) =>
  api.patch(path, { externalId });
const tagsOf = (rows: any[]) => rows.map(({ externalId }) => externalId);
const idsOf = (rows: any[]) => rows.map(({ id }) => id);
const download = (company: TestCompany, format: string) =>
  company.api.get(`${company.path}/roster/export?format=${format}`);
const upload = (company: TestCompany, file: string) =>
  league.organizer.post(`${company.path}/roster/import`, file);

describe('an externalId', () => {
  it("is unique among a company's units, and among its crews, while they are on the roster", async () => {
    const company = await league.company('Red', ['scout', 'scout']);
    const { api, path, units, pilots } = company;
    await tag(company, `/units/${units[0]}`, '1');
    await tag(company, `/pilots/${pilots[0]}`, '1');
    const designId = await league.design('scout');
    const adjust = (change: object) =>
      league.organizer.post(`${path}/adjustments`, { reason: 'A test', ...change });
    for (const attempt of [
      () => tag(company, `/units/${units[1]}`, '1'),
      () => tag(company, `/pilots/${pilots[1]}`, '1'),
      () => api.post(`${path}/units`, { designId, externalId: '1' }),
      () => api.post(`${path}/pilots`, { name: 'Kit', externalId: '1' }),
      () =>
        api.post(`${path}/orders`, { buy: [1, 2].map(() => ({ designId, externalId: 'twin' })) }),
      () => adjust({ grantUnits: [{ designId, externalId: '1' }] }),
      () => adjust({ grantPilots: [{ name: 'Kit', externalId: '1' }] }),
      () => adjust({ units: [{ unitId: units[1], externalId: '1' }] }),
      () => adjust({ pilots: [{ pilotId: pilots[1], externalId: '1' }] }),
    ]) {
      await expectRefusal(attempt(), 409, 'id_taken');
    }
    const replaced = await api.post(`${path}/orders`, {
      sell: [units[0]],
      buy: [{ designId, externalId: '1' }],
    });
    expect(tagsOf(replaced.units)).toEqual([null, '1']);
    expect(await tag(company, `/pilots/${pilots[0]}`, null)).toMatchObject({ externalId: null });
  });

  it('is given up by a unit that arrives where it is taken, by salvage or by a correction', async () => {
    const [red, blue] = [
      await league.company('Red', ['scout']),
      await league.company('Blue', ['scout', 'scout', 'scout']),
    ];
    await tag(red, `/units/${red.units[0]}`, 'a');
    for (const [place, id] of ['a', 'b'].entries()) {
      await tag(blue, `/units/${blue.units[place]}`, id);
    }
    const units = blue.units
      .slice(0, 2)
      .map((unitId) => ({ unitId, fate: 'wrecked', rescueRolls: [6] }));
    const { id } = await league.play(
      red,
      blue,
      { defender: { units } },
      { attacker: { salvageRights: 100 } },
    );
    await Promise.all([red.settle(), blue.settle()]);
    expect(tagsOf((await red.roster()).units)).toEqual(['a', null, 'b']);

    await tag(blue, `/units/${blue.units[2]}`, 'b');
    await league.organizer.post(`/missions/${id}/amend`, { reason: 'Misread', report: reportOf() });
    expect(tagsOf((await blue.roster()).units)).toEqual([null, null, 'b']);
  });

  it.each(['csv', 'mul'])('goes out and comes back in a %s file', async (format) => {
    const [red, copy] = [
      await league.company('Red', ['scout', 'tank']),
      await league.company('Copy'),
    ];
    await tag(red, `/units/${red.units[0]}`, '=Unit "A" & <b>');
    await tag(red, `/pilots/${red.pilots[1]}`, '007');
    const { units, pilots } = await upload(copy, await download(red, format));
    expect([tagsOf(units), tagsOf(pilots.slice(0, 2))]).toEqual([
      ['=Unit "A" & <b>', null],
      [null, '007'],
    ]);
  });

  it("gives no crew the fate or the kill of an enemy's that has the same one", async () => {
    const [red, blue] = [
      await league.company('Red', ['scout']),
      await league.company('Blue', ['sentry']),
    ];
    for (const company of [red, blue]) {
      await tag(company, `/units/${company.units[0]}`, '1');
      await tag(company, `/pilots/${company.pilots[0]}`, '1');
    }
    const { id } = await league.sign(red, blue);
    const crew = (state = '') =>
      `<pilot name="Commander" gunnery="4" piloting="4" externalId="1" ${state}/>`;
    const file = `<record>
      <salvage>
        <entity chassis="Sentry" model="SNT-04" externalId="1">${crew('ejected="true"')}</entity>
        <entity chassis="MechWarrior" model="Commander" type="Leg">${crew('hits="Dead"')}</entity>
      </salvage>
      <survivors><entity chassis="Sample Scout" model="S-1" externalId="1">${crew()}</entity></survivors>
      <kills><kill killed="Sentry SNT-04 (Blue)" killer="1"/></kills>
    </record>`;
    const { report } = await red.api.post(`/missions/${id}/report/draft`, file);
    expect([report.attacker.units, report.defender.units]).toMatchObject([
      [{ fate: 'survived', crew: 'safe' }],
      [{ crew: 'killed', destroyedBy: red.pilots[0] }],
    ]);
  });

  it('tells twins apart in a battle file that has been through MegaMek, though the enemy uses it too', async () => {
    const [red, blue] = [
      await league.company('Red', ['scout', 'scout']),
      await league.company('Blue', ['sentry']),
    ];
    for (const [place, id] of red.units.entries()) await tag(red, `/units/${id}`, `U${place}`);
    await tag(blue, `/units/${blue.units[0]}`, 'U1');
    const { id } = await league.sign(red, blue);
    const dent = '<location index="1"><armor points="1"/></location>';
    const file = `<unit><entity chassis="Sample Scout" model="S-1" externalId="U1">${dent}</entity>
      <entity chassis="Sample Scout" model="S-1" externalId="U0"/>
      <entity chassis="Sentry" model="SNT-04" externalId="U1"/></unit>`;
    const { report, unmatched } = await red.api.post(`/missions/${id}/report/draft`, file);
    expect([unmatched, report.attacker.units, report.defender.units]).toMatchObject([
      [],
      [
        { unitId: red.units[0], damage: { armorDamaged: false } },
        { unitId: red.units[1], damage: { armorDamaged: true } },
      ],
      [{ unitId: blue.units[0] }],
    ]);
  });
});

describe('importing a roster again', () => {
  const HEADER =
    'unit,unit_name,pilot,skills,skill_points,commander,unit_external_id,crew_external_id';
  const sheet = (...rows: string[]) => [HEADER, ...rows].join('\n');
  let company: TestCompany;
  beforeEach(async () => {
    company = await league.company('Red', ['scout', 'sentry', 'platoon']);
  });

  it('keeps those who are still in it, by their names and designs', async () => {
    const first = await upload(
      company,
      sheet(
        'Sample Scout S-1,,Ada,4/5,3,yes,,',
        'Sample Scout S-1,,Bo,4/5,0,,,',
        'Sentry SNT-04,,Cy,4/5,0,,,',
        'Sample Platoon,,,,,,,',
      ),
    );
    const second = await upload(
      company,
      sheet(
        'Sample Platoon,,,,,,,',
        'Sample Scout S-1,,Bo,3/5,0,,,',
        'Sentry SNT-04,Old Faithful,Ada,4/5,1,yes,,',
        ',,Di,4/5,0,,,',
      ),
    );
    const [units, [ada, bo, cy, troops]] = [idsOf(first.units), idsOf(first.pilots)];
    expect(idsOf(second.units)).toEqual([units[3], units[1], units[2]]);
    expect(idsOf(second.pilots)).toEqual([bo, ada, expect.not.stringMatching(cy), troops]);
    expect(second.receipt.companies[0].entries).toMatchObject([
      { pilotId: ada, amount: -2, balance: 1 },
    ]);
    const history = await company.api.all(`/units/${units[2]}/history`);
    expect(history.map(({ kind }) => kind)).toEqual([
      'unit_bought',
      'roster_imported',
      'roster_imported',
    ]);
    expect((await company.api.get(`${league.path}/verify`)).findings).toEqual([]);
  });

  it('goes by external ids before anything else, and takes a copied row for a twin', async () => {
    const first = await upload(
      company,
      sheet('Sample Scout S-1,,Ada,4/5,0,yes,a,1', 'Sample Scout S-1,,Bo,4/5,0,,b,2'),
    );
    const second = await upload(
      company,
      sheet(
        'Sentry SNT-04,,Ada,4/5,0,yes,b,2',
        'Sample Scout S-1,,Cy,4/5,0,,c,1',
        'Sentry SNT-04,,,,,,b,',
      ),
    );
    expect(tagsOf(second.units)).toEqual(['b', 'c', null]);
    expect(idsOf(second.units).filter((id) => idsOf(first.units).includes(id))).toEqual([
      first.units[1].id,
    ]);
    expect(idsOf(second.pilots)).toEqual(idsOf(first.pilots).reverse());
    expect(codesOf(second.warnings)).toContain('id_repeated');
  });

  it.each([
    ['as it was exported', (file: string) => file],
    ['as MegaMek saves it', (file: string) => file.replaceAll(/ paymasterId="[^"]*"/g, '')],
  ])(
    'keeps ids, notes and points from a .mul file %s, whatever is renamed',
    async (_how, saved) => {
      await company.api.patch(`/units/${company.units[0]}`, { notes: 'Red and white' });
      const pilots = [{ pilotId: company.pilots[0], skillPoints: 2 }];
      await league.organizer.post(`${company.path}/adjustments`, { reason: 'A veteran', pilots });
      const roster = await upload(
        company,
        saved(await download(company, 'mul')).replace('"Commander"', '"Ada"'),
      );
      expect([idsOf(roster.units), tagsOf(roster.units)]).toEqual([
        company.units,
        [null, null, null],
      ]);
      expect([roster.units[0], roster.pilots[0]]).toMatchObject([
        { notes: 'Red and white' },
        { id: company.pilots[0], name: 'Ada', skillPoints: 2, externalId: null },
      ]);
    },
  );

  it("keeps the crews with no seat when the company's own .mul file comes back, and only then", async () => {
    const { pilots } = await company.roster();
    const exported = await download(company, 'mul');
    expect(new Set((await upload(company, exported)).pilots)).toEqual(new Set(pilots));
    const foreign = exported.replaceAll(/ (paymaster|external)Id="[^"]*"/g, '');
    expect((await upload(company, foreign)).pilots).toEqual(
      pilots.filter(({ unitId }: any) => unitId),
    );
  });

  it('clears notes only if the sheet has a column for them', async () => {
    await company.api.patch(`/units/${company.units[0]}`, { notes: 'Red and white' });
    const notesAfter = async (file: string) => (await upload(company, file)).units[0].notes;
    expect(await notesAfter('unit,games_out\nSample Scout S-1,0')).toBe('Red and white');
    expect(await notesAfter('unit,unit_notes\nSample Scout S-1,')).toBe('');
  });

  it('can be rewound', async () => {
    const before = await company.roster();
    const { receipt } = await upload(
      company,
      sheet('Sentry SNT-04,Renamed,Commander,2/3,5,yes,x,y'),
    );
    await league.organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'The wrong file' });
    expect(await company.roster()).toEqual(before);
  });
});

describe("a design's mulId", () => {
  const mech = { chassis: 'Sample Mech', model: 'M-1' };
  const mekBay = {
    ...mech,
    type: 'Mek',
    subtype: 'BattleMek',
    tons: 50,
    cost: 4e6,
    techBase: 'Inner Sphere',
  };
  const quickList = {
    Class: mech.chassis,
    Variant: mech.model,
    Tonnage: 50,
    Cost: 4e6,
    Type: { Name: 'BattleMech' },
    Technology: { Name: 'Inner Sphere' },
  };
  const sheet = (id: string) =>
    `chassis,model,MUL ID,type,tons,cost,tech\nSample Mech,M-1,${id},mech,50,4000000,IS`;

  it.each([
    ['a sheet', sheet('77'), 77],
    ['a sheet that has none', sheet('-1'), null],
    ["MekBay's list", JSON.stringify({ units: [{ ...mekBay, mul1id: 77 }] }), 77],
    ["MekBay's older list", JSON.stringify({ units: [{ ...mekBay, id: 77 }] }), 77],
    ['a QuickList', JSON.stringify({ Units: [{ ...quickList, Id: 77 }] }), 77],
  ])('comes from %s, and is a filter', async (_what, file, mulId) => {
    const { organizer, path } = league;
    await league.design('scout');
    await organizer.post(`${path}/designs/import`, file);
    expect(await organizer.all(`${path}/designs?q=M-1`)).toMatchObject([{ mulId }]);
    expect(await organizer.all(`${path}/designs?mulId=77`)).toHaveLength(mulId ? 1 : 0);
  });
});
