import { readFileSync } from 'node:fs';
import { UNHARMED } from '../../src/core/damage';
import { expectRefusal } from '../support/expect';
import { newLeague, reportOf, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { codesOf, workbook } from './support';

/** Invented, in the shape of what people and other tools write. */
const file = (name: string) => readFileSync(`test/fixtures/files/as-typed/${name}`);
const json = (name: string) => JSON.parse(file(name).toString());

const server = useServer();
let league: TestLeague;

const catalog = (sent: unknown) => league.organizer.post(`${league.path}/designs/import`, sent);
const designs = (q: string) => league.organizer.all(`${league.path}/designs?q=${q}`);
const causeOf = async (answer: Promise<unknown>) =>
  (await expectRefusal(answer, 422, 'invalid_file')).errors[0].detail;

async function roster(sent: unknown, name = 'A') {
  const company = await league.company(name);
  return { ...(await league.organizer.post(`${company.path}/roster/import`, sent)), of: company };
}

beforeEach(async () => {
  league = await newLeague(server);
  await catalog(file('base-catalog.csv'));
});

describe('names', () => {
  const modelsIn = async (rows: string) =>
    (await roster(`Mech,Variant\n${rows}`)).units.map(({ model }: any) => model);

  it('"#2" is a second of its kind', async () => {
    const { units } = await roster(file('second-of-a-kind.csv'));
    expect(units).toMatchObject(Array(2).fill({ model: 'TK-1V', cost: 1_500_000 }));
  });

  it.each([
    ['Sample Tick,TK-1V #2', 'TK-1V'],
    ['Sample Tick #2,TK-1V', 'TK-1V'],
    ['Sample Tick TK-1V (# 2),', 'TK-1V'],
    ['Sample Tick TK-1V2 #2,', 'TK-1V2'],
    ['Sample Heron #2,', null],
    ['Sample Heron 2,', '2'],
    ['Sample Heron-2,', '2'],
    ['Sample Lancer LN 2,', 'LN-2'],
    ['Sample Lancer LN-2,LN2', 'LN-2'],
    ['LN-2 Sample Lancer,LN-2', 'LN-2'],
    ['Grey Wolf Prime,', 'Prime'],
    ['Sample Crawler (Standard),', null],
  ])('%s is the model %s', async (row, model) => {
    expect(await modelsIn(row)).toEqual([model]);
  });

  it('a model that is a number may follow two names, and be given again', async () => {
    await catalog('chassis,model,type,tons,tech,cost\nSample Ape (Howl),2,mech,20,Clan,5');
    expect(await modelsIn('Sample Ape (Howl) 2,2')).toEqual(['2']);
  });

  it('a "#" may be part of a design\'s name', async () => {
    await catalog('chassis,model,type,tons,tech,cost\nSample Heron,Refit #2,mech,35,IS,5');
    expect(await modelsIn('Sample Heron,Refit #2\nSample Heron,Refit #2 #2')).toEqual([
      'Refit #2',
      'Refit #2',
    ]);
  });

  it.each([
    ['Sample Tick TK-1V (2)', 'could be Sample Tick TK-1V (mech) or Sample Tick TK-1V2'],
    ['Sample Tick TK-1V 2', 'could be'],
    ['Sample Heron (2)', 'could be'],
    ['2 Sample Heron', 'has no design'],
    ['Sample Lancer LN-2 (wrecked)', 'has no design'],
    ['Sample Crawler (LRM)', 'has no design'],
  ])('%s is not guessed at', async (name, cause) => {
    expect(await causeOf(roster(`Mech\n${name}`))).toContain(cause);
  });

  it.each([
    ['model-first-roster.csv', { chassis: 'Sample Lancer', model: 'LN-2' }],
    ['clan-names-reversed.csv', { chassis: 'Sample Hound (Grey Wolf)', model: 'Prime' }],
  ])('%s has its words in another order', async (name, unit) => {
    expect((await roster(file(name))).units).toMatchObject([unit]);
  });

  it.each([
    ['name-with-variant.csv', file('name-with-variant.csv')],
    ['model-first-catalog.csv', file('model-first-catalog.csv')],
    [
      'a model with its chassis in it',
      'Chassis,Model,Cost\nSample Lancer,Sample Lancer LN-2,4100000',
    ],
    ['a list of prices alone', 'Name,Cost\nLN-2 Sample Lancer,4100000'],
  ])('%s updates the design that it names', async (_, sent) => {
    expect(await catalog(sent)).toMatchObject({ created: 0, updated: 1 });
    expect(await designs('lancer')).toMatchObject([
      { chassis: 'Sample Lancer', model: 'LN-2', cost: 4_100_000 },
    ]);
  });

  it('a new design has its model once, and is made once', async () => {
    const row = 'Sample Bow SB-2,SB-2,mech,70,IS,5000000\n';
    const answer = await catalog(`Name,Variant,Type,Tons,Tech,Cost\n${row}${row}`);
    expect(answer).toMatchObject({ created: 1, skipped: [{ line: 3 }] });
    expect(await designs('bow')).toMatchObject([{ chassis: 'Sample Bow', model: 'SB-2' }]);
  });

  it('a name with a remark changes the price of no other design', async () => {
    const row = 'Sample Lancer LN-2 (Pell),mech,50,IS,9000000';
    const answer = await catalog(`Name,Type,Tons,Tech,Cost\n${row}`);
    expect(answer).toMatchObject({ created: 1, repriced: 0 });
  });

  it.each([
    ['Sample Lancer LN-2 #2,', 'Sample Lancer LN-2'],
    ['Sample Tick #2,TK-1V', 'Sample Tick TK-1V'],
    ['Sample Tick,TK-1V (#2)', 'Sample Tick TK-1V'],
  ])('%s is no new design, and changes no price', async (name, original) => {
    expect(await catalog(`Name,Model,Type,Tons,Tech,Cost\n${name},mech,50,IS,9`)).toMatchObject({
      created: 0,
      updated: 0,
      skipped: [{ line: 2, reason: expect.stringContaining(`numbered copy of "${original}"`) }],
    });
  });

  it('a numbered name that fits two designs changes the price of neither', async () => {
    const { repriced, skipped } = await catalog('Chassis,Model,Cost\nSample Tick,TK-1V 2,9000000');
    expect([repriced, skipped]).toMatchObject([
      0,
      [{ reason: expect.stringContaining('could be either') }],
    ]);
  });

  it('a design is not added, or renamed, as the twin of another', async () => {
    const { organizer, path } = league;
    const twin = json('typed-twin.json');
    await expectRefusal(organizer.post(`${path}/designs`, twin), 409, 'design_exists');
    const { id } = await organizer.post(`${path}/designs`, { ...twin, model: 'LN3' });
    const renamed = { chassis: 'Sámple Lancer LN 2', model: null };
    await expectRefusal(organizer.patch(`/designs/${id}`, renamed), 409, 'design_exists');
  });

  it.each(['LN2', 'ln-2', 'lancer+LN+2', 'SampleLancer'])('a search for %s finds it', async (q) => {
    expect(await designs(q)).toMatchObject([{ model: 'LN-2' }]);
  });

  it.each([json('invisible-name.json'), { name: '\u3164 \u2060' }])(
    'an invisible name is none (%#)',
    async (body) => {
      const { api, path } = await league.company('A');
      await expectRefusal(api.patch(path, body), 400, 'invalid_request');
    },
  );
});

describe('brackets in headings', () => {
  const CREW = [{ name: 'Ada Pell', gunnery: 3, piloting: 5 }];

  it('"Skills (P/G)" has piloting first', async () => {
    expect((await roster(file('skills-pg.csv'))).pilots).toMatchObject(CREW);
  });

  it.each([
    ['Mech,Pilot,Skills (G/P)', '3/5'],
    ['Mech,Pilot,Skill [Piloting / Gunnery]', '5/3'],
    ['Mech,Pilot,Skills （P/G）', '5/3'],
    ['Mech,Pilot,P/G', '5/3'],
    ['Name (Mech),Name (Pilot),Skill (Piloting),Skill (Gunnery)', '5,3'],
    ['Mech (required),Pilot,Gunnery (0-8),Piloting (P),Pilot #', '3,5,1'],
  ])('%s is understood', async (header, skills) => {
    const { pilots } = await roster(`${header}\nSample Lancer LN-2,Ada Pell,${skills}`);
    expect(pilots).toMatchObject(CREW);
  });

  it('"Cost (SP)" is no price', async () => {
    expect(await causeOf(catalog(file('cost-in-points.csv')))).toContain('bracket in "Cost (SP)"');
    expect(await designs('lancer')).toMatchObject([{ cost: 4_000_000 }]);
    await catalog('Name,Cost (SP),Cost (in C-Bills)\nSample Lancer LN-2,1250,4100000');
    expect(await designs('lancer')).toMatchObject([{ cost: 4_100_000 }]);
  });

  it('any other bracket leaves its column unread', async () => {
    const { units, warnings } = await roster('Mech,Cost (BV),Damage %\nSample Heron,900,0');
    expect(units).toMatchObject([{ cost: 3_000_000 }]);
    expect(codesOf(warnings).slice(0, 2)).toEqual(['column_ignored', 'column_ignored']);
  });

  it.each(['Variant (planned)', 'Skills (AS)'])(
    '%s matters too much to leave unread',
    async (heading) => {
      expect(await causeOf(roster(`Mech,${heading}\nSample Heron,2`))).toContain(
        `bracket in "${heading}"`,
      );
    },
  );
});

describe('rows and sheets that are no roster', () => {
  it('a total is no crew', async () => {
    const { pilots, warnings } = await roster(file('total-row.csv'));
    expect(pilots).toMatchObject([{ name: 'Ada Pell' }, { name: 'Bram Osk' }]);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'row_ignored', line: 4 }));
  });

  it.each([
    'Total,,11,13',
    'Lance total:,3 mechs,11,13',
    ',TOTAL (3 units),,',
    'Average,,3.7,4.3',
    'Insgesamt,,11,13',
    ',,11,13',
  ])('nor is the row %s', async (total) => {
    const { units, pilots, warnings } = await roster(
      `Pilot,Mech,Gunnery,Piloting\nA,Sample Heron,3,4\nB,Sample Heron,4,4\nC,,4,5\n${total}`,
    );
    expect([units.length, pilots.length]).toEqual([2, 3]);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'row_ignored', line: 5 }));
  });

  it('nor is one in a later column, with its skills as a pair', async () => {
    const { pilots } = await roster('No,Pilot,Mech,Skills\n1,A,Sample Heron,3/4\n2,Total,,3/4');
    expect(pilots).toMatchObject([{ name: 'A' }]);
  });

  it('nor is it a design', async () => {
    const answer = await catalog('Name,Cost\nSample Heron,3000000\nTotal,3,000,000');
    expect(answer).toMatchObject({ skipped: [], warnings: [{ code: 'row_ignored', line: 3 }] });
  });

  it('a treasury may be in millions', async () => {
    expect((await roster(file('treasury-line.csv'))).company.treasury).toBe(12_500_000);
  });

  it.each([
    ['Funds = 750k', 750_000],
    ['Treasury (C-Bills);1,25 million C-Bills', 1_250_000],
  ])('or as in %s', async (line, treasury) => {
    const { company } = await roster(`${line}\nMech;Damage\nSample Heron;`);
    expect(company.treasury).toBe(treasury);
  });

  it.each(['Treasury: 1.250M', 'Treasury: plenty', 'We have 12 million'])(
    '%s is quoted, and not guessed at',
    async (line) => {
      const { warnings } = await roster(`${line}\nMech,Damage\nSample Heron,`);
      expect(warnings.slice(0, 2)).toMatchObject([
        { code: 'row_ignored', detail: expect.stringContaining(line) },
        { code: 'treasury_kept' },
      ]);
    },
  );

  it.each([
    'Prices in thousands',
    'Price list,All costs in millions of C-Bills',
    'Costs (000s)',
    "Figures in '000",
    'C-Bills x 1000',
    'Thousands of C-Bills',
    'Prices in K',
  ])('a file that says "%s" is refused, and no price changes', async (note) => {
    const prices = 'Name,Cost\nSample Lancer LN-2,4100';
    expect(await causeOf(catalog(`${note}\n${prices}`))).toMatch(/^Line 1: .* figures are scaled/);
    expect(await causeOf(roster(`${note}\n${prices}`))).toMatch(/^Line 1: .* figures are scaled/);
    expect(await designs('lancer')).toMatchObject([{ cost: 4_000_000 }]);
  });

  it('as is one that says so in a footnote', async () => {
    const sent = 'Name,Cost\nSample Lancer LN-2,4100\n* Prices in thousands,';
    expect(await causeOf(catalog(sent))).toMatch(/^Line 3: .* figures are scaled/);
  });

  it.each(['The Thousand Suns', "Pell's Millions", 'Founded in 3000', "Funds: 12'000'000"])(
    'but not one under "%s", or with such words in its notes',
    async (title) => {
      const { units } = await roster(
        `${title}\nMech,Cost,Unit notes\nSample Heron,4100,Paid in millions`,
      );
      expect(units).toMatchObject([{ cost: 4100, notes: 'Paid in millions' }]);
    },
  );

  const underNote = (note: string, heading: string) =>
    roster(`${note}\nMech,Pilot,${heading}\nSample Heron,Ann,5/4`);

  it.each(['Skills are piloting/gunnery', 'All skills P/G'])(
    '"%s" above plain skills is refused',
    async (note) => {
      expect(await causeOf(underNote(note, 'Skills'))).toMatch(
        /^Line 1: .*head that column "P\/G"/,
      );
    },
  );

  it('but not above a column that says so itself', async () => {
    const { pilots } = await underNote('All skills P/G', 'P/G');
    expect(pilots).toMatchObject([{ gunnery: 4, piloting: 5 }]);
  });

  it('a hidden sheet is not read', async () => {
    const { units, sheets, warnings } = await roster(file('hidden-list.xlsx'));
    expect([units.length, sheets.map(({ name }: any) => name)]).toEqual([1, ['Roster']]);
    expect(warnings[0].detail).toBe('The sheet "Lists" is not read: it is hidden');
  });

  it('unlike sheets are not added together', async () => {
    expect(await causeOf(roster(file('mechs-and-pilots.xlsx')))).toContain(
      '"Mechs", "Pilots" hold different kinds of table',
    );
    const paid = [
      ['Mech', 'Pilot', 'Cost'],
      ['Sample Heron', 'Ada Pell', 2_000_000],
    ];
    const prices = paid.map(([mech, , cost]) => [mech, cost]);
    expect(await causeOf(catalog(await workbook(paid, prices)))).toContain('different kinds');
  });

  it('nor is a copy of the roster', async () => {
    const sheet = [
      ['Mech', 'Pilot', 'Skills'],
      ['Sample Heron', 'Ada Pell', '3/4'],
    ];
    expect(await causeOf(roster(await workbook(sheet, sheet)))).toContain('an earlier sheet too');
  });

  it.each([
    '```csv\nMech,Pilot,Skills\nSample Heron,Ada Pell,3/4\n```',
    '```\n| Mech | Pilot | Skills |\n|:---|---|--:|\n| Sample Heron | Ada Pell | 3/4 |\n```\n',
  ])('a table may be pasted from Markdown (%#)', async (pasted) => {
    const { units, pilots, warnings } = await roster(pasted);
    expect([units, pilots]).toMatchObject([[{ chassis: 'Sample Heron' }], [{ gunnery: 3 }]]);
    expect(codesOf(warnings)).not.toContain('row_ignored');
  });

  it('a fence around XML is named as the cause', async () => {
    const pasted = `\`\`\`xml\n${file('two-seats.mul')}\`\`\``;
    expect(await causeOf(roster(pasted))).toContain('Markdown fence');
  });
});

describe("other tools' lists", () => {
  it.each([
    ['ssw-models.csv', [{ model: 'SB-2K', year: 2856 }, { model: 'SB-2R' }]],
    ['ssw-fraction.csv', [{ cost: 6_086_773 }]],
    ['ssw-exponent.csv', [{ cost: 10_250_000 }]],
  ])('%s is read', async (name, made) => {
    await catalog(file(name));
    expect(await designs('bow')).toMatchObject(made);
  });

  it('a price is rounded half up, but not from millions or by a spreadsheet', async () => {
    const answer = await catalog('Name,Cost\nSample Heron,3100000.5\nSample Heron 2,3.6');
    expect(answer).toMatchObject({ priceChanges: [{ to: 3_100_001 }], skipped: [{ line: 3 }] });
    expect(await causeOf(catalog('Name,Cost\nSample Heron,1.03E+07'))).toContain('rounded');
  });

  it('a small craft is no fighter', async () => {
    expect(await catalog(file('small-craft.json'))).toMatchObject({
      created: 0,
      skipped: [{ reason: expect.stringContaining('over 100 tons') }],
    });
  });

  it('a file that says Mixed is believed', async () => {
    const { warnings } = await catalog(file('mekbay-says-mixed.csv'));
    expect(codesOf(warnings)).not.toContain('may_be_mixed');
    expect(await designs('blend')).toMatchObject([{ techBase: 'mixed' }]);
  });

  it("MekHQ's older personnel table is refused by name", async () => {
    expect(await causeOf(roster(file('mekhq-old-personnel.csv')))).toContain("MekHQ's personnel");
  });
});

describe("MegaMek's corners", () => {
  async function draft(name: string) {
    const a = await roster(file('base-attacker.csv'), 'A');
    const b = await roster(file('base-defender.csv'), 'B');
    for (const { of, units } of [a, b]) of.units.push(...units.map(({ id }: any) => id));
    const path = `/missions/${(await league.sign(a.of, b.of)).id}/report`;
    const { report, warnings } = await a.of.api.post(`${path}/draft`, file(name));
    await a.of.api.put(`${path}?dryRun=true`, reportOf(report));
    const [enemy] = report.defender.units;
    const told = warnings.filter(({ unitId }: any) => unitId === enemy.unitId);
    return { ...enemy, told: told.map(({ detail }: any) => detail).join() };
  }

  it.each([
    ['quadvee', 2],
    ['superheavy_tripod', 2],
    ['dual', 2],
    ['command_console', 5],
  ])('a %s crew has the gunnery of whoever shoots', async (cockpit, gunnery) => {
    const { pilots } = await roster(file('two-seats.mul').toString().replace('quadvee', cockpit));
    expect(pilots).toMatchObject([{ name: 'Ada Pell', gunnery, piloting: 3 }]);
  });

  it.each([
    ['full-head-ejection.mul', { fate: 'abandoned', crew: 'stranded', damage: UNHARMED }],
    ['fighter-engine.mul', { fate: 'wrecked' }],
    ['kill-by-nobody.mul', { told: expect.stringContaining('destroyed or unable to leave') }],
    ['wings.mul', { fate: 'survived', damage: UNHARMED }],
    ['quoted-force.mul', { fate: 'survived' }],
  ])('%s is drafted', async (name, enemy) => {
    expect(await draft(name)).toMatchObject(enemy);
  });

  it('a squadron only holds units', async () => {
    expect(await roster(file('squadron.mul'))).toMatchObject({
      units: [{ chassis: 'Sample Dart' }],
      pilots: [{ name: 'Jo Wick' }],
    });
  });

  it('an export has a version that MegaMek can parse', async () => {
    const { api, path } = await league.company('A');
    expect(await api.get(`${path}/roster/export?format=mul`)).toMatch(
      /<unit version="0\.\d+\.\d+"/,
    );
  });
});

describe("an import's reading", () => {
  it("names a roster's columns", async () => {
    expect((await roster(file('skills-pg.csv'))).sheets).toEqual([
      {
        name: null,
        line: 1,
        columns: [
          { heading: 'Mech', readAs: 'chassis' },
          { heading: 'Pilot', readAs: 'pilot' },
          { heading: 'Skills (P/G)', readAs: 'piloting_then_gunnery' },
        ],
      },
    ]);
  });

  it("names a catalog's sheet and columns, and gives its first five rows", async () => {
    const rows = [1, 2, 3, 4, 5, 6].map((n) => [n * 1000, `Bow ${n}`, 'red', 'mech', 70, 'IS']);
    const header = ['Price', 'Unit', 'Paint', 'Type', 'Weight (t)', 'Tech (IS/Clan)'];
    const answer = await catalog(await workbook([['Notes']], [['Prices'], header, ...rows]));
    const [{ columns, ...sheet }, ...others] = answer.sheets;
    expect([sheet, others]).toEqual([{ name: 'Sheet 2', line: 2 }, []]);
    expect(columns.map(Object.values)).toEqual([
      ['Price', 'cost'],
      ['Unit', 'chassis'],
      ['Type', 'type'],
      ['Weight (t)', 'tons'],
      ['Tech (IS/Clan)', 'tech_base'],
    ]);
    expect(answer.firstRows).toMatchObject(
      [1, 2, 3, 4, 5].map((n) => ({ line: n + 2, chassis: `Bow ${n}`, cost: n * 1000, tons: 70 })),
    );
  });
});

describe('a lance of two elite crews', () => {
  const LANCE =
    'Pilot (Callsign),Mech (Variant),Gunnery,Piloting\nAda,Sample Lancer LN-2,2,3\nBo,Sample Titan TT-9,3,3\n';
  const crewsIn = async (sheet: string) =>
    (await roster(sheet)).pilots.map(({ name }: any) => name);

  it.each(['Lance average', 'Average skill', 'Mean'])('gains no crew called %s', async (name) => {
    expect(await crewsIn(`${LANCE}${name},,3,3`)).toEqual(['Ada', 'Bo']);
  });

  it('keeps a spare crew whose skills happen to be their sums', async () => {
    expect(await crewsIn(`${LANCE}Cy,,5,6`)).toEqual(['Ada', 'Bo', 'Cy']);
  });

  it('is warned of a line above it that says how to read it', async () => {
    const { warnings } = await roster(`Skills are piloting/gunnery\n${LANCE}`);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'row_ignored', line: 1 }));
  });
});
