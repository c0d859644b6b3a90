import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { expectRefusal } from '../support/expect';
import { newLeague, type TestCompany, type TestLeague } from '../support/league';
import { type ServerProcess, spawnServer } from '../support/process';
import { useCluster } from './support/cluster';

const MB = 1024 * 1024;
const JSON_TYPE = { 'content-type': 'application/json' };

/** Far above what a refusal takes on a busy machine, and far below work that grows with a square. */
const QUICK_MS = 3000;

const cluster = useCluster();
let server: ServerProcess;
let league: TestLeague;
let company: TestCompany;

beforeAll(async () => {
  const env = { DATABASE_URL: cluster.url, NODE_OPTIONS: '--max-old-space-size=128' };
  server = await spawnServer(env);
  league = await newLeague(server);
  company = await league.company('Iron Magpies');
});
afterAll(() => server.stop('SIGKILL'));

async function expectQuickRefusal(path: string, body: unknown, status: number, code: string) {
  const started = performance.now();
  const problem = await expectRefusal(league.organizer.post(path, body, JSON_TYPE), status, code);
  expect(performance.now() - started).toBeLessThan(QUICK_MS);
  expect(JSON.stringify(problem).length).toBeLessThan(MB);
  return problem;
}

const list = <Item>(length: number, item: Item): Item[] => Array(length).fill(item);
const fields = (count: number, value: unknown) =>
  Object.fromEntries(list(count, value).map((each, index) => [`k${index}`, each]));

it('takes 1 MB of JSON, and not a byte more', async () => {
  const padded = (bytes: number) => '{"name":"Ines"}'.padEnd(bytes);
  await league.organizer.post(`${company.path}/pilots`, padded(MB), JSON_TYPE);
  await expectQuickRefusal(`${company.path}/pilots`, padded(MB + 1), 413, 'too_large');
});

it('refuses 300 MB sent with no length, and holds none of it', async () => {
  const headers = { ...JSON_TYPE, authorization: `Bearer ${company.api.token}` };
  const status = await new Promise((answered, failed) => {
    const post = request(`${server.url}/v1${company.path}/pilots`, { method: 'POST', headers });
    post.on('error', failed).on('response', (response) => {
      post.once('close', () => answered(response.statusCode));
      response.resume();
    });
    Readable.from(list(300, Buffer.alloc(MB, ' '))).pipe(post);
  });
  expect(status).toBe(413);
});

it('takes a name of 200 characters, and not 201', async () => {
  await company.api.post(`${company.path}/pilots`, { name: '😀'.repeat(200) });
  await expectQuickRefusal(
    `${company.path}/pilots`,
    { name: 'x'.repeat(201) },
    400,
    'invalid_request',
  );
});

it('takes 200 items in a list and 500 units and crews in a company, and no more', async () => {
  const { path, roster } = await league.company('The Horde');
  const designId = await league.design('scout');
  const grant = (units: number, crews: number) => ({
    reason: 'Reinforcements',
    grantUnits: list(units, { designId }),
    grantPilots: list(crews, { name: 'A hand' }),
  });
  await expectQuickRefusal(`${path}/adjustments`, grant(201, 0), 400, 'invalid_request');
  for (const body of [grant(200, 200), grant(200, 200), grant(100, 92)]) {
    await league.organizer.post(`${path}/adjustments`, body);
  }

  await expectQuickRefusal(`${path}/units`, { designId }, 422, 'roster_full');
  await expectQuickRefusal(`${path}/pilots`, { name: 'One more' }, 422, 'roster_full');
  const { units, pilots } = await roster();
  expect([units.length, pilots.length]).toEqual([500, 500]);
});

it.each([
  ['lists in lists', `{"assign":${'['.repeat(500_000)}${']'.repeat(500_000)}}`],
  ['objects where a list goes', { assign: list(8, list(200, list(200, {}))) }],
  ['unknown fields', { assign: list(3, list(180, fields(200, 1))) }],
  ['bad text', { assign: list(2, list(200, list(200, '\0'))) }],
  ['one long key above many faults', { ['k'.repeat(600_000)]: list(200, list(200, '\0')) }],
  ['one long unknown key', { ['k'.repeat(1_000_000)]: 1 }],
])('refuses a megabyte of %s', async (_what, body) => {
  await expectQuickRefusal(`${company.path}/assignments`, body, 400, 'invalid_request');
});

it('has stayed under 250 MB through all of that', () => {
  const status = readFileSync(`/proc/${server.child.pid}/status`, 'utf8');
  const peakMb = Number(/VmHWM:\s+(\d+) kB/.exec(status)![1]) / 1024;
  console.info(`Peak memory: ${Math.round(peakMb)} MB`);
  expect(peakMb).toBeLessThan(250);
});
