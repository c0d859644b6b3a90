import { Client } from 'pg';
import { MIGRATIONS } from '../../migrations';
import { Auditor } from '../simulation/auditor';
import type { Reply } from '../support/api';
import { newLeague, type TestCompany, type TestLeague } from '../support/league';
import { type ServerProcess, spawnServer } from '../support/process';
import { CLOSING, playWorkedExample, reportWorkedExample } from '../support/worked-example';
import { useCluster } from './support/cluster';
import { scaled } from './support/scale';

const ROUNDS = scaled(20);
const SENTRY = 3_231_527;
const cluster = useCluster();

let servers: [ServerProcess, ServerProcess];

beforeAll(async () => {
  const env = { DATABASE_URL: cluster.url, PAYMASTER_LOG_LEVEL: 'warn' };
  servers = await Promise.all([spawnServer(env), spawnServer(env)]);
});
afterAll(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));

type Post = [path: string, body?: object, headers?: Record<string, string>];

/** Sends them all at once, to each process in turn. */
async function race(league: TestLeague, posts: Post[]) {
  const replies = await Promise.all(
    posts.map(([path, body = {}, headers], index) =>
      servers[index % 2]!.anonymous.as(league.organizer.token).send('POST', path, body, headers),
    ),
  );
  await Auditor.ofWhole(league.organizer, league.id);
  return replies;
}

const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const outcomes = (replies: Reply[]) => replies.map(({ body }) => body.code ?? 'done').sort();

async function rowsOf(sql: string) {
  const client = new Client(cluster.url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

it('migrates a fresh database once, though two processes start on it together', async () => {
  expect(await rowsOf('SELECT name FROM migrations')).toHaveLength(MIGRATIONS.length);
  for (const server of servers) expect(await server.admin.all('/leagues')).toEqual([]);
});

it('sells a company no more than it can pay for', async () => {
  const league = await newLeague(servers[0]);
  const purchase = { designId: await league.design('sentry') };
  for (let round = 0; round < ROUNDS; round++) {
    const company = await league.company(`Company ${round}`);
    const replies = await race(league, times(16, [`${company.path}/units`, purchase]));
    expect(outcomes(replies)).toEqual([...times(9, 'done'), ...times(7, 'insufficient_funds')]);
    expect(await company.treasury()).toBe(30_000_000 - 9 * SENTRY);
  }
});

it('applies a key once, and runs a wash-up once', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { league, attacker, defender, mission, choices } = await reportWorkedExample(servers[0]);
    const replies = await race(league, [
      ...times<Post>(4, [
        `/washups/${mission.attacker.washupId}/run`,
        choices,
        { 'idempotency-key': 'k' },
      ]),
      ...times<Post>(4, [`/washups/${mission.defender.washupId}/run`]),
    ]);
    expect(replies.filter(({ headers }) => headers.has('idempotency-replayed'))).toHaveLength(3);
    expect(outcomes(replies)).toEqual([...times(5, 'done'), ...times(3, 'stage_out_of_order')]);
    expect(await attacker.treasury()).toBe(CLOSING.attacker);
    expect(await defender.treasury()).toBe(CLOSING.defender);
  }
});

it('pays for a ransom or a purchase, but not both, when there is money for one', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { league, attacker, defender } = await playWorkedExample(servers[0]);
    const price = CLOSING.defender - SENTRY + 1;
    const offer = async (): Promise<Post> => [
      await offerRansom(league, defender, defender.pilots[1]!, price),
    ];
    const rivals = [await offer(), await offer()];
    const purchase: Post = [`${defender.path}/units`, { designId: await league.design('sentry') }];
    rivals.splice(round % 3, 0, purchase);

    const replies = await race(league, rivals);

    expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
    const bought = replies[round % 3]!.status === 201;
    expect(await defender.treasury()).toBe(CLOSING.defender - (bought ? SENTRY : price));
    expect(await attacker.treasury()).toBe(CLOSING.attacker + (bought ? 0 : price));
  }
});

it('has no deadlock when two companies pay each other while they settle and buy', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const league = await newLeague(servers[0]);
    const red = await league.company('Red', ['scout', 'scout', 'scout']);
    const blue = await league.company('Blue', ['scout', 'scout', 'scout']);
    const lose = ({ units }: TestCompany) => ({
      units: [{ unitId: units[1], fate: 'abandoned', rescueRolls: [1] }],
    });
    await league.play(red, blue, { defender: lose(blue) });
    for (const company of [red, blue]) await company.settle();
    await league.play(blue, red, { defender: lose(red) });
    const posts: Post[] = [];
    for (const company of [red, blue]) await company.settle({ through: 'salvage' });
    for (const company of [red, blue]) {
      posts.push([await offerRansom(league, company, company.pilots[1]!, 1000 + posts.length)]);
      posts.push([`/washups/${await company.washupId()}/run`]);
      posts.push([`${company.path}/units`, { designId: await league.design('sentry') }]);
    }
    expect(outcomes(await race(league, posts))).toEqual(times(6, 'done'));
  }
  expect(await rowsOf('SELECT datname FROM pg_stat_database WHERE deadlocks > 0')).toEqual([]);
});

/** Gives the path that accepts it. */
async function offerRansom(league: TestLeague, owner: TestCompany, pilotId: string, price: number) {
  const offer = { kind: 'ransom', pilotId, price, proposedBy: owner.id };
  return `/deals/${(await owner.api.post(`${league.path}/deals`, offer)).id}/accept`;
}
