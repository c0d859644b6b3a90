import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { readCatalog } from '../../src/files/catalog/read-catalog';
import { detailsOf, fixture, refusalBy, uploadOf, workbook } from './support';

const CLEAN = fixture('catalog.csv');
const TABLE: string[][] = parse(CLEAN);
const HEADER = 'chassis,type,tech_base,tons,cost\n';

async function read(file: string | Uint8Array, warnings: any[] = []) {
  const rows = [];
  for await (const row of readCatalog(uploadOf(file), { sheets: [], warnings })) rows.push(row);
  return rows;
}

const factsIn = async (file: string | Uint8Array) =>
  (await read(file)).map((row: any) => row.facts);
const semicolons = stringify(TABLE, { delimiter: ';' });

async function workbookWith(change: (sheet: string) => string) {
  const parts = unzipSync(await workbook(TABLE));
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [path]: strToU8(change(Buffer.from(parts[path]!).toString())) });
}

describe('a sheet as people save it', () => {
  it.each<[string, () => string | Buffer | Promise<Buffer>]>([
    ['semicolons', () => semicolons],
    ['a separator line', () => `sep=;\r\n${semicolons}`],
    ['tabs', () => stringify(TABLE, { delimiter: '\t' })],
    ['bars', () => stringify(TABLE, { delimiter: '|' })],
    ['bars and no quotes', () => CLEAN.replaceAll(',', '|')],
    [
      'every cell quoted and padded',
      () => stringify(TABLE, { quoted: true }).replaceAll(',', ' , '),
    ],
    ['a UTF-8 mark', () => `\ufeff${CLEAN}`],
    ['UTF-16 with a mark', () => encode(CLEAN, 'utf16le', { addBOM: true })],
    ['UTF-16 with no mark', () => encode(CLEAN, 'utf16le')],
    ['big-endian UTF-16', () => encode(CLEAN, 'utf16be')],
    ['Windows-1252', () => encode(CLEAN, 'win1252')],
    ['no-break spaces', () => CLEAN.replaceAll(' ', '\u00a0')],
    ['CR', () => CLEAN.replaceAll('\n', '\r')],
    ['mixed line ends', () => CLEAN.replace('\n', '\r\n')],
    ['titles', () => `"Our" prices; 3085, spring\nCost,as agreed\n\n${CLEAN}`],
    ['empty rows', () => CLEAN.replaceAll('\n', '\n\n,,,\n') + ',,,\n'.repeat(200_000)],
    ['the header twice', () => CLEAN.replace('\nSample Tank', `\n${TABLE[0]}\nSample Tank`)],
    ['columns in another order', () => stringify(TABLE.map((row) => row.toReversed()))],
    [
      'other words',
      () =>
        CLEAN.replace('model,type', 'Variant,UNIT TYPE')
          .replace('tons,cost,tech_base', 'Tonnage,Price (C-Bills),Tech Base')
          .replaceAll(',mech,', ',BattleMech,')
          .replaceAll('inner_sphere', 'IS')
          .replaceAll('true', 'Yes'),
    ],
    [
      'grouped digits',
      () => CLEAN.replace('3231527', '"3,231,527"').replace(',1200,', ',"1,200",'),
    ],
    [
      'decimal commas',
      () =>
        semicolons
          .replace('3231527', '3.231.527')
          .replace('2.5', '2,5')
          .replace(';1200;', ';1.200;'),
    ],
    [
      'a workbook with a table on each sheet',
      () =>
        workbook(
          TABLE.slice(0, 3),
          [TABLE[0]!, ...TABLE.slice(3)].map((row) => row.toReversed()),
        ),
    ],
    [
      'a workbook with empty cells in its last row and column',
      async () =>
        Buffer.from(
          await workbookWith((xml) =>
            xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'),
          ),
        ),
    ],
    [
      'a workbook, behind a sheet of notes',
      () =>
        workbook(
          [['Notes']],
          [['Prices'], ...TABLE.map((row) => row.map((cell) => (Number(cell) ? +cell : cell)))],
        ),
    ],
  ])('reads the same with %s', async (_, save) => {
    const facts = await factsIn(await save());
    expect(facts).toEqual(await factsIn(CLEAN));
    expect(facts.map(({ chassis, tons, cost }) => [chassis, tons, cost])).toEqual([
      ['Sentry', 40, 3_231_527],
      ['Sample Éclaireur', 20, 1_500_000],
      ['Sample Tank', 55, 1_200_001],
      ['Sample Platoon', 2.5, 1_000_000],
      ['Sample Monitor', 1200, 5_000_000_000],
    ]);
  });

  it.each([
    '3 231 527',
    '3\u00a0231\u202f527',
    "3'231'527",
    '32,31,527',
    '3,231,527.00',
    '3.231.527,00',
    '3231527.0',
    '3,231,527 C-Bills',
    '$3,231,527',
    '3.231527E+06',
    '３２３１５２７',
  ])('reads the cost %s', async (cost) => {
    expect(await factsIn(`${HEADER}A,mech,IS,40,"${cost}"`)).toMatchObject([{ cost: 3_231_527 }]);
  });

  it.each([{ delimiter: ';' }, { delimiter: '|', quoted: true }])(
    "reads MegaMek's list saved again with %j",
    async (options) => {
      const list = fixture('megamek-units.txt');
      const rows = parse(list, { delimiter: '|', quote: false, relax_column_count: true });
      const saved = stringify(
        rows.map((row) => row.slice(0, rows[0]!.length)),
        options,
      );
      expect(await factsIn(saved)).toEqual(await factsIn(list));
    },
  );

  it("finds the name among the two Chassis columns of MegaMek's list", async () => {
    const list = 'Chassis|Cost|Combined|Model|Chassis\nSome Frame|5|Sentry SNT-04|SNT-04|Sentry';
    expect(await factsIn(list)).toMatchObject([{ chassis: 'Sentry' }]);
  });

  it('takes a lone point as a decimal point', async () => {
    expect(await factsIn(`${HEADER}A,mech,IS,2.125,5`)).toMatchObject([{ tons: 2.125 }]);
  });

  it('counts lines as an editor does', async () => {
    const rows = await read(`Title\r\n\r\n${HEADER}"A\r\nB",mech,IS,1,1\r\n\r\nC,mech,IS,1,1`);
    expect(rows.map(({ line }) => line)).toEqual([4, 7]);
  });
});

describe('a bad sheet', () => {
  it.each<[string | Buffer, string]>([
    [`${HEADER}A,mech,IS,"1,500",5`, 'Line 2: tons "1,500" could be 1500 or 1.5'],
    ['chassis;tons;cost\nA;1.500;5', 'Line 2: tons "1.500" could be 1.5 or 1500'],
    [`${HEADER}A,mech,IS,40,3.23E+06`, 'Line 2: cost "3.23E+06" may have been rounded'],
    [`${HEADER}A,mech,IS,40,"3,23,1"`, 'Line 2: cost "3,23,1" is not a number'],
    [`${HEADER}A,mech,IS,40,5\n"B,mech,IS,40,5\nC`, 'Line 3: a quote opens and never closes'],
    ['\nchassis,model,Cost (millions)\nA,B,3', 'Line 2: the header has no column for cost'],
    ['chassis,cost,Cost\nA,1,2', 'Line 1: two columns are headed "cost"'],
    ['Dear organizer', 'Line 1: no row is a header with chassis and cost'],
    [`${HEADER}A\0`, 'Line 2: this is not text'],
    [
      Buffer.concat([
        Buffer.from(`${HEADER}${'Ætt,mech,IS,40,5\n'.repeat(20)}`),
        encode('Ætt', 'win1252'),
      ]),
      'Line 22: a character here cannot be read',
    ],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Line 1: this is an .xls'],
    [Buffer.from(zipSync({ 'a.txt': strToU8('a') })), 'Line 1: this is a zip file, but not'],
    ['{"Units": [\n{"Class" "A"}]}', 'Line 2: the JSON is broken'],
    [
      '{"units": [{"chassis": "A"},\n{"chassis": "B',
      'Line 2: the JSON is broken: it ends too soon',
    ],
    ['{"units": []} {}', 'Line 1: the JSON is broken'],
    ['{"units": [{"chassis": "A", "cost": [1]}]}', 'Line 1: cost "[1]" is not a number'],
    [`[{"a":${'['.repeat(100_000)}`, 'Line 1: the JSON is nested too deeply'],
    ['```json\n{"units": []}\n```', 'Line 1: the file is inside a Markdown fence'],
    ['{"Count": 3}', 'Line 1: the JSON has no list named Units'],
  ])('is refused with its line and cause (%#)', async (file, detail) => {
    const refusal = await refusalBy(() => read(file));
    expect(refusal.code).toBe('invalid_file');
    expect(detailsOf(refusal)).toEqual([expect.stringContaining(detail)]);
  });

  it('is refused where a formula has failed', async () => {
    const failed = '<c r="F2" t="e"><v>#REF!</v></c>';
    const file = await workbookWith((xml) => xml.replace(/<c r="F2".*?<\/c>/, failed));
    expect((await refusalBy(() => read(file))).message).toBe(
      'Line 2: cost "#REF!" is not a number',
    );
  });

  it('has a fault placed on its sheet, where a workbook has several tables', async () => {
    const bad = [
      ['chassis', 'cost'],
      ['A', 'lots'],
    ];
    const { message } = await refusalBy(async () => read(await workbook(TABLE, bad)));
    expect(message).toBe('Line 2: cost "lots" is not a number (sheet "Sheet 2")');
  });

  it('is read no further than its thousandth fault', async () => {
    const details = detailsOf(
      await refusalBy(() => read(`chassis,cost\n${'A,lots\n'.repeat(5000)}`)),
    );
    expect(details.slice(999)).toEqual([
      'Line 1001: cost "lots" is not a number',
      expect.stringContaining('the rest of the file was not read'),
    ]);
  });
});

describe('whatever is not read', () => {
  it('is named', async () => {
    const prices = [
      ['Agreed by', 'Ines'],
      ['chassis', '', 'cost', 'Paint'],
      ['A', 'used', 5, 'red'],
    ];
    const warnings: any[] = [];
    await read(await workbook([['Notes']], [], prices), warnings);
    expect(warnings.map(({ detail }) => detail)).toEqual([
      'The sheet "Sheet 1" is not read: it has no header with chassis and cost',
      'The column "Paint" is not read',
      'The row "Agreed by, Ines" is not read',
      'Values with no heading are not read, such as "used" in column 2',
    ]);
  });
});

describe("MekBay's units.json", () => {
  const LIST = fixture('mekbay-units.json');
  const { units } = JSON.parse(LIST);
  const older = units.map(({ mixed, ...unit }: any) =>
    mixed ? { ...unit, techBase: 'Mixed' } : unit,
  );

  it.each<[string, string | Buffer]>([
    ['in its older shape', JSON.stringify({ version: 1, units: older })],
    ['as a bare list', JSON.stringify(units)],
    [
      'indented, with CRLF',
      JSON.stringify({ units, more: { a: [1] } }, null, 8).replaceAll('\n', '\r\n'),
    ],
    ['with a mark', `\ufeff${LIST}`],
    ['in UTF-16', encode(LIST, 'utf16le', { addBOM: true })],
    ['with numbers as text', LIST.replace(/"(cost|tons|bv|year|squads)": ?([\d.]+)/g, '"$1":"$2"')],
  ])('reads the same %s', async (_, file) => {
    expect(await factsIn(file)).toEqual(await factsIn(LIST));
  });
});

describe('the limits', () => {
  it('let 50,000 rows through', async () => {
    expect(await read(`chassis,cost\n${',1\n'.repeat(50_000)}`)).toHaveLength(50_000);
  });

  it.each<[string, () => string | Promise<Uint8Array>]>([
    ['a million rows', () => `chassis,cost\n${'a,1\n'.repeat(1_000_000)}`],
    ['a line of a million cells', () => `chassis,cost\n${','.repeat(1_000_000)}1`],
    ['six million cells', () => `chassis,cost\n${`${','.repeat(6000)}1\n`.repeat(1000)}`],
    ['50,001 units in JSON', () => JSON.stringify(Array(50_001).fill({}))],
    ['a workbook that unpacks to 21 MB', () => workbookWith((xml) => xml + ' '.repeat(21 << 20))],
    ['a unit of 2 MB', () => JSON.stringify([{ chassis: 'x'.repeat(2 << 20) }])],
    ['a far row', () => workbookWith((xml) => xml.replace('<row r="6"', '<row r="99999999"'))],
    ['a far cell', () => workbookWith((xml) => xml.replace('r="A6"', 'r="XFD40000"'))],
  ])('stop %s', async (_, save) => {
    expect((await refusalBy(async () => read(await save()))).code).toBe('too_large');
  });

  it('stop a DOCTYPE inside a workbook', async () => {
    const file = await workbookWith((xml) => xml.replace('<worksheet', '<!DOCTYPE a><worksheet'));
    expect((await refusalBy(() => read(file))).message).toContain('DOCTYPE');
  });
});

it.each(['utf8', 'win1252'])(
  'reads %s whose one accent comes after 20 kB of ASCII',
  async (encoding) => {
    const rows = `${'Plain,mech,IS,40,5\n'.repeat(1100)}Søren,mech,IS,40,5\n`;
    expect((await factsIn(encode(HEADER + rows, encoding))).at(-1).chassis).toBe('Søren');
  },
);
