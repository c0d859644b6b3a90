import { barrage } from '../inputs/barrage';
import { POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { embeddedStorage, postgresStorage } from '../support/storage';
import { useCluster } from './support/cluster';
import { scaled } from './support/scale';
import { serve, temporary } from './support/scene';

const cluster = useCluster();
const receiver = useReceiver();

it.each([
  [scaled(20_000), 'PostgreSQL', () => postgresStorage(cluster.url)],
  [scaled(2000), 'the embedded database', embeddedStorage],
])('gives no 5xx for %d generated requests on %s', async (requests, name, storage) => {
  const server = await serve({ ...(await temporary(storage())), ...POSTS_TO_LOOPBACK });
  const seed = Number(process.env.FAULTS_SEED || requests);
  const { faults, statuses, unreached } = await barrage(
    server,
    receiver.inbox().url,
    requests,
    seed,
  );

  const counts: Record<number, number> = {};
  for (const status of statuses) counts[status] = (counts[status] ?? 0) + 1;
  console.info(`${name}: ${JSON.stringify(counts)}`);

  const errors = server
    .output()
    .split('\n')
    .filter((line) => line.includes('"level":50'));
  expect([...faults, ...errors.slice(0, 20)]).toEqual([]);
  expect(unreached).toEqual([]);
});
