import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { inventedCatalog, inventedUnitsJson } from '../../bench/import/catalog';
import { workbook } from '../files/support';
import { exchange } from '../support/exchange';
import { newLeague, type TestCompany, type TestLeague } from '../support/league';
import { useCluster } from './support/cluster';
import { type MeasuredServer, spawnMeasured } from './support/measured';
import { scaled } from './support/scale';

const MB = 1024 * 1024;
const WORST_WAIT_MS = 500;
const MOST_MB = 300;
const ROWS = scaled(50_000);
const [CATALOG_MB, FILE_MB] = [scaled(64), scaled(20)];

const cluster = useCluster();
let server: MeasuredServer;
let league: TestLeague;
let bystander: TestCompany;
const paths = { catalog: '', export: '', roster: '', draft: '' };

beforeAll(async () => {
  server = await spawnMeasured({ DATABASE_URL: cluster.url, PAYMASTER_LOG_LEVEL: 'warn' });
  bystander = await (await newLeague(server)).company('Bystanders', ['sentry']);
  league = await newLeague(server);
  const company = await league.company('Iron Magpies', ['sentry']);
  // Against a guest, a draft searches the catalog too.
  const { id } = await league.organizer.post(`${league.path}/missions`, {
    type: 'open_engagement',
    size: 'small',
    attacker: { companyId: company.id, employer: 'Davion', unitIds: company.units },
    defender: { guest: 'Pirates' },
  });
  paths.catalog = `${league.path}/designs/import`;
  paths.export = `${league.path}/designs/export`;
  paths.roster = `${(await league.company('Newcomers')).path}/roster/import`;
  paths.draft = `/missions/${id}/report/draft`;
});
afterAll(() => server.stop('SIGKILL'));

/** Nothing is copied or parsed on the way, so that this process is free to time the bystander. */
function send(path: string, file?: Uint8Array) {
  const headers = { authorization: `Bearer ${league.organizer.token}`, connection: 'close' };
  return exchange(file ? 'POST' : 'GET', new URL(`${server.url}/v1${path}`), headers, file);
}

/** The most that the server works, in milliseconds, while another league waits for one answer. */
async function worstWaitDuring(work: Promise<unknown>) {
  const state = { done: false, worst: 0 };
  void Promise.allSettled([work]).then(() => (state.done = true));
  const requests = [
    () => bystander.roster(),
    () => bystander.api.post(`${bystander.path}/pilots?dryRun=true`, { name: 'Ines' }),
  ];
  for (let turn = 0; !state.done; turn += 1) {
    const started = server.busyMs();
    await requests[turn % 2]!();
    state.worst = Math.max(state.worst, server.busyMs() - started);
    await sleep(20);
  }
  return state.worst;
}

const times = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join('');

/** As many as fit in so many megabytes, less room for what is around them. */
const filling = (mb: number, item: string) =>
  item.repeat((mb * MB - 20_000) / Buffer.byteLength(item));

/** Two kinds of mark, out of order, which take quadratic time to normalize. */
const MARKS = `a${'\u0301\u0316'.repeat(10_000)}`;

const entity = (chassis: string, inside = '') =>
  `<entity chassis="${chassis}">${inside}</entity>\n`;
const list = (inside: string) => `<unit>${inside}</unit>`;
const filled = (item: string) => list(filling(FILE_MB, item));
const ATTRIBUTES = `<a ${times(200, (n) => `a${n}="" `)}/>`;
const UNKNOWN_NAMES = `unit\n${times(100, (n) => `Sample unknown ${n}\n`)}`;
const HITS = `<location index="1">${'<slot index="1" type="System" isHit="true"/>'.repeat(49_000)}</location>`;
const cells = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="str"><v>${text}</v></c>`).join('')}</row>`;

async function workbookOf(rows: string) {
  const parts = unzipSync(await workbook([['chassis']]));
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }, { level: 1 });
}

const prices = (cost: number) =>
  inventedCatalog(ROWS)
    .toString()
    .replace(/,\d{7,8},/g, `,${cost},`);

type File = string | Uint8Array | undefined;
type Case = [what: string, make: () => File | Promise<File>, status: number, words: string];

const CATALOGS: Case[] = [
  ['units', () => inventedUnitsJson(ROWS / 5, (CATALOG_MB - 2) * MB), 200, `"created":${ROWS / 5}`],
  ['empty objects', () => `[{"a":[${filling(CATALOG_MB, '{},')}{}]}]`, 413, 'a unit of'],
  ['one name', () => `[{"chassis":"${filling(CATALOG_MB, 'x')}"}]`, 413, 'a unit of'],
  ['marks', () => `chassis,cost\n${filling(CATALOG_MB, `${MARKS},1\n`)}`, 200, 'chassis must be'],
  ['empty rows', () => `chassis,cost\nA,0${filling(CATALOG_MB, '\n')}`, 200, 'cost is unknown'],
  ['bad rows', () => `chassis,cost,tons\n${'A,lots,heavy\n'.repeat(ROWS)}`, 422, 'so much is'],
  [
    'skipped rows',
    () => `chassis,cost\n${times(ROWS, (n) => `A ${n},\n`)}`,
    200,
    `"count":${ROWS}`,
  ],
  [
    'workbook rows',
    () => workbookOf(cells('chassis', 'cost') + cells(...Array(14).fill('0')).repeat(ROWS)),
    200,
    `"count":${ROWS}`,
  ],
  [
    'workbook columns',
    () => workbookOf(cells(...Array(16_000).fill('x')).repeat(scaled(50))),
    422,
    'no visible sheet has a header',
  ],
  ['new designs', () => inventedCatalog(ROWS), 200, `"created":${ROWS}`],
  ['new prices', () => prices(5_000_000), 200, `"updated":${ROWS}`],
];

const ROSTERS: Case[] = [
  ['unknown names', () => UNKNOWN_NAMES, 422, 'the nearest'],
  ['rows', () => `unit,treasury\n${',5\n'.repeat(ROWS)}`, 200, '"treasury":5'],
  ['marks in a name', () => list(entity(MARKS)), 422, 'has no design'],
  ['marks in a label', () => `unit,skills\n${MARKS},3`, 422, 'has no design'],
];

const DRAFTS: Case[] = [
  ['marks in a name', () => list(entity(MARKS)), 200, 'not_in_force'],
  ['marks', () => filled(entity(MARKS, `<pilot name="${MARKS}"/>`)), 200, 'not_in_force'],
  ['units', () => filled(entity('Sentry '.repeat(60))), 413, 'which no game has'],
  ['XML entities', () => filled(entity('&amp;&#65;'.repeat(10_000))), 200, 'not_in_force'],
  ['one name', () => list(entity(filling(FILE_MB, '&'))), 413, 'a tag or text'],
  ['attributes', () => list(entity('A', filling(20, ATTRIBUTES))), 413, 'attributes'],
  ['hits on one unit', () => list(entity('Sentry SNT-04', HITS)), 200, 'wrecked'],
];

// In this order, so that the later files meet a large catalog.
describe.each<[keyof typeof paths, Case[]]>([
  ['catalog', CATALOGS],
  ['export', [['designs', () => undefined, 200, 'SMP-6X']]],
  ['roster', ROSTERS],
  ['draft', DRAFTS],
])('the largest %s', (route, cases) => {
  it.each(cases)('full of %s holds nobody up', async (_what, make, status, words) => {
    const file = await make();
    const answer = send(paths[route], typeof file === 'string' ? Buffer.from(file) : file);
    const wait = await worstWaitDuring(answer);
    expect([(await answer).status, (await answer).bytes.includes(words)]).toEqual([status, true]);
    expect(wait).toBeLessThan(WORST_WAIT_MS);
    expect(server.peakMb()).toBeLessThan(MOST_MB);
  });
});

it("reads a file without the league's lock", async () => {
  const state = { done: false };
  const started = server.busyMs();
  const reading = send(paths.roster, Buffer.from(UNKNOWN_NAMES)).finally(() => (state.done = true));
  const waits = [];
  while (!state.done) {
    const asked = server.busyMs();
    await league.member();
    waits.push(server.busyMs() - asked);
  }
  expect((await reading).status).toBe(422);
  expect(Math.max(...waits)).toBeLessThan((server.busyMs() - started) / 2);
});
