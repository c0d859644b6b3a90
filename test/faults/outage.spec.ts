import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { newLeague } from '../support/league';
import { runCommand } from '../support/process';
import { postgresStorage } from '../support/storage';
import { useCluster } from './support/cluster';
import { Load } from './support/load';
import { relayTo } from './support/relay';
import { scaled } from './support/scale';
import { afterTest, serve, temporary } from './support/scene';

const ROUNDS = scaled(5);
const cluster = useCluster();

it.each(['fast', 'immediate'])(
  `answers 503 through ${ROUNDS} %s stops of PostgreSQL, and recovers by itself`,
  async (mode) => {
    const server = await serve(await temporary(postgresStorage(cluster.url)));
    afterTest(() => cluster.start());
    const health = async () => (await fetch(`${server.url}/health`)).status;
    const load = await Load.on(server, 8);

    for (let round = 0; round < ROUNDS; round++) {
      await load.moreOf('answered', 20);
      await cluster.stop(mode);
      await load.moreOf('unavailable', 20);
      expect(await health()).toBe(503);
      await cluster.start();
    }

    await load.finish();
    expect(await health()).toBe(200);
    expect(load.seen.cutOff).toBe(0);
    console.info(`${ROUNDS} ${mode} stops: ${JSON.stringify(load.seen)}`);
  },
);

it.each([
  ['before', null],
  ['after', 'true'],
] as const)(
  'applies a key once when the line is cut just %s its commit',
  async (when, replayed) => {
    const relay = await relayTo((await temporary(postgresStorage(cluster.url))).DATABASE_URL!);
    const league = await newLeague(await serve({ DATABASE_URL: relay.url }));
    const company = await league.company('Iron Magpies');
    const purchase = { designId: await league.design('sentry') };
    const buy = () =>
      company.api.send('POST', `${company.path}/units`, purchase, { 'idempotency-key': 'k' });

    relay.cutNextCommit = when;
    expect((await buy()).status).toBe(503);
    const retry = await buy();

    expect([retry.status, retry.headers.get('idempotency-replayed')]).toEqual([201, replayed]);
    expect(await company.treasury()).toBe(30_000_000 - 3_231_527);
  },
);

it('answers 503 to writes, and still reads, while PostgreSQL is read-only', async () => {
  const server = await serve(await temporary(postgresStorage(cluster.url)));
  const load = await Load.on(server);
  const owner = new Client(cluster.url);
  await owner.connect();
  afterTest(() => owner.end());
  const setReadOnly = async (value: string) => {
    await owner.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await owner.query('SELECT pg_reload_conf()');
  };

  await setReadOnly('on');
  afterTest(() => setReadOnly('off'));
  await load.moreOf('unavailable', 40);
  expect((await server.admin.all('/leagues')).length).toBe(4);
  await setReadOnly('off');

  await load.finish();
});

it('stops, and stores nothing, though a write waits for a lock that is never given up', async () => {
  const storage = await temporary(postgresStorage(cluster.url));
  const server = await serve(storage);
  const { path, organizer } = await newLeague(server, { name: 'Before' });
  const holder = new Client(storage.DATABASE_URL);
  await holder.connect();
  afterTest(() => holder.end());
  await holder.query('BEGIN; SELECT FROM leagues FOR UPDATE');
  const write = organizer.send('PATCH', path, { name: 'After' });
  while ((await holder.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount === 0);

  const ended = await Promise.race([server.stop(), sleep(60_000, 'still running', { ref: false })]);

  expect([ended, (await write).status]).toEqual([0, 503]);
  await holder.query('ROLLBACK');
  expect((await holder.query('SELECT name FROM leagues')).rows).toEqual([{ name: 'Before' }]);
});

it('answers /health with 503 while PostgreSQL is frozen', async () => {
  const relay = await relayTo((await temporary(postgresStorage(cluster.url))).DATABASE_URL!);
  const { url } = await serve({ DATABASE_URL: relay.url });
  const health = async () => (await fetch(`${url}/health`)).json();

  relay.isFrozen = true;
  expect(await health()).toMatchObject({
    status: 503,
    detail: 'The database has not answered in 4 s',
  });
  relay.isFrozen = false;
  expect(await health()).toEqual({ status: 'ok' });
});

it('says so, and ends, when PostgreSQL is away at the start', async () => {
  await cluster.stop('fast');
  afterTest(() => cluster.start());
  expect(await runCommand([], { DATABASE_URL: cluster.url })).toEqual({
    code: 1,
    output: expect.stringMatching(/^Cannot reach the database of DATABASE_URL: .*\n$/),
  });
});
