import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { inventedCatalog, inventedUnitsJson } from '../../bench/import/catalog';
import { workbook } from '../files/support';
import { newLeague, type TestCompany, type TestLeague } from '../support/league';
import { type ServerProcess, spawnServer } from '../support/process';
import { useCluster } from './support/cluster';

const MB = 1024 * 1024;
const WORST_WAIT_MS = 500;
const MOST_MB = 250;

const cluster = useCluster();
let server: ServerProcess;
let league: TestLeague;
let bystander: TestCompany;
const paths = { catalog: '', roster: '', draft: '' };

beforeAll(async () => {
  server = await spawnServer({ DATABASE_URL: cluster.url, PAYMASTER_LOG_LEVEL: 'warn' });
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
  paths.roster = `${(await league.company('Newcomers')).path}/roster/import`;
  paths.draft = `/missions/${id}/report/draft`;
});
afterAll(() => server.stop('SIGKILL'));

/** Nothing is copied or parsed on the way, so that this process is free to time the bystander. */
async function send(path: string, file?: Uint8Array) {
  const sent = request(`${server.url}/v1${path}`, {
    method: file ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${league.organizer.token}` },
    agent: false,
  });
  const [response] = await once(sent.end(file), 'response');
  return { status: response.statusCode, body: Buffer.concat(await response.toArray()) };
}

/** The longest that another league's reads and writes wait until `work` is done. */
async function worstWaitDuring(work: Promise<unknown>) {
  const state = { done: false, worst: 0 };
  void Promise.allSettled([work]).then(() => (state.done = true));
  const requests = [
    () => bystander.roster(),
    () => bystander.api.post(`${bystander.path}/pilots?dryRun=true`, { name: 'Ines' }),
  ];
  for (let turn = 0; !state.done; turn += 1) {
    const started = performance.now();
    await requests[turn % 2]!();
    state.worst = Math.max(state.worst, performance.now() - started);
    await sleep(20);
  }
  return state.worst;
}

function peakMb() {
  const status = readFileSync(`/proc/${server.child.pid}/status`, 'utf8');
  return Number(/VmHWM:\s+(\d+) kB/.exec(status)![1]) / 1024;
}

const times = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join('');

/** As many as fit in so many megabytes, less room for what is around them. */
const filling = (mb: number, item: string) =>
  item.repeat((mb * MB - 20_000) / Buffer.byteLength(item));

/** Two kinds of mark, out of order, which take quadratic time to normalize. */
const marks = (count: number) => `a${'\u0301\u0316'.repeat(count / 2)}`;

const entity = (chassis: string, inside = '') =>
  `<entity chassis="${chassis}">${inside}</entity>\n`;
const list = (inside: string) => `<unit>${inside}</unit>`;
const HITS = `<location index="1">${'<slot index="1" type="System" isHit="true"/>'.repeat(49_000)}</location>`;
const cells = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="str"><v>${text}</v></c>`).join('')}</row>`;

async function workbookOf(rows: string) {
  const parts = unzipSync(await workbook([['chassis']]));
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }, { level: 1 });
}

const prices = (cost: number) =>
  inventedCatalog(50_000)
    .toString()
    .replace(/,\d{7,8},/g, `,${cost},`);

type File = string | Uint8Array | undefined;

// In this order, so that the later files meet a catalog of more than 50,000 designs.
it.each<[keyof typeof paths | 'export', string, () => File | Promise<File>, number, string]>([
  ['catalog', '64 MB of JSON', () => inventedUnitsJson(10_000, 62 * MB), 200, '"created":10000'],
  [
    'catalog',
    '64 MB of empty objects',
    () => `[{"a":[${filling(64, '{},')}{}]}]`,
    413,
    'a unit of',
  ],
  ['catalog', 'a 64 MB name', () => `[{"chassis":"${filling(64, 'x')}"}]`, 413, 'a unit of'],
  [
    'catalog',
    '64 MB of combining marks',
    () => `chassis,cost\n${filling(64, `${marks(20_000)},1\n`)}`,
    200,
    'chassis must be text',
  ],
  [
    'catalog',
    '64 MB of empty rows',
    () => `chassis,cost\nA,0${filling(64, '\n')}`,
    200,
    'cost is unknown',
  ],
  [
    'catalog',
    '50,000 bad rows',
    () => `chassis,cost,tons\n${'A,lots,heavy\n'.repeat(50_000)}`,
    422,
    'so much is wrong',
  ],
  [
    'catalog',
    '50,000 skipped rows',
    () => `chassis,cost\n${times(50_000, (n) => `Sample ${n},\n`)}`,
    200,
    '"count":50000',
  ],
  [
    'catalog',
    'a workbook of 50,000 rows',
    () => workbookOf(cells('chassis', 'cost') + cells(...Array(14).fill('0')).repeat(50_000)),
    200,
    '"count":50000',
  ],
  [
    'catalog',
    'a workbook of 16,000 columns',
    () => workbookOf(cells(...Array(16_000).fill('x')).repeat(50)),
    422,
    'no row is a header',
  ],
  ['catalog', '50,000 new designs', () => inventedCatalog(50_000), 200, '"created":50000'],
  ['catalog', '50,000 new prices', () => prices(5_000_000), 200, '"updated":50000'],
  ['export', 'all of them', () => undefined, 200, 'SMP-6X'],
  [
    'roster',
    '100 unknown names',
    () => `unit\n${times(100, (n) => `Sample unknown ${n}\n`)}`,
    422,
    'the nearest',
  ],
  ['roster', '50,000 rows', () => `unit,treasury\n${',5\n'.repeat(50_000)}`, 200, '"treasury":5'],
  ['roster', 'a name of 20,000 marks', () => list(entity(marks(20_000))), 422, 'has no design'],
  [
    'roster',
    'a label of 20,000 marks',
    () => `unit,skills\n${marks(20_000)},3`,
    422,
    'has no design',
  ],
  ['draft', 'a name of 20,000 marks', () => list(entity(marks(20_000))), 200, 'not_in_force'],
  [
    'draft',
    '20 MB of such names',
    () => list(filling(20, entity(marks(20_000), `<pilot name="${marks(20_000)}"/>`))),
    200,
    'not_in_force',
  ],
  [
    'draft',
    '20 MB of units',
    () => list(filling(20, entity('Sentry '.repeat(60)))),
    413,
    'which no game has',
  ],
  [
    'draft',
    '20 MB of XML entities',
    () => list(filling(20, entity('&amp;&#65;'.repeat(10_000)))),
    200,
    'not_in_force',
  ],
  ['draft', 'one 20 MB name', () => list(entity(filling(20, '&'))), 413, 'a tag or text'],
  [
    'draft',
    '20 MB of attributes',
    () => list(entity('A', filling(20, `<a ${times(200, (n) => `a${n}="" `)}/>`))),
    413,
    'attributes',
  ],
  ['draft', 'one unit with 49,000 hits', () => list(entity('Sentry SNT-04', HITS)), 200, 'wrecked'],
])('%s: %s holds nobody up', async (route, what, make, status, words) => {
  const file = await make();
  const path = route === 'export' ? `${league.path}/designs/export` : paths[route];
  const started = performance.now();
  const answer = send(path, typeof file === 'string' ? Buffer.from(file) : file);
  const wait = await worstWaitDuring(answer);
  const figures = [performance.now() - started, wait, peakMb()].map(Math.round);
  process.stdout.write(
    `${route}, ${what}: ${figures[0]} ms; worst wait ${figures[1]} ms; peak so far ${figures[2]} MB\n`,
  );
  expect([(await answer).status, (await answer).body.includes(words)]).toEqual([status, true]);
  expect(wait).toBeLessThan(WORST_WAIT_MS);
  expect(peakMb()).toBeLessThan(MOST_MB);
});

it("reads a file without the league's lock", async () => {
  const state = { done: false };
  const file = Buffer.from(`unit\n${times(100, (n) => `Sample unknown ${n}\n`)}`);
  const started = performance.now();
  const reading = send(paths.roster, file).finally(() => (state.done = true));
  const waits = [];
  while (!state.done) {
    const asked = performance.now();
    await league.member();
    waits.push(performance.now() - asked);
  }
  expect((await reading).status).toBe(422);
  expect(Math.max(...waits)).toBeLessThan((performance.now() - started) / 2);
});
