import makeTemplate from './make-template';
import { spawnServer } from './process';
import { newStorage } from './storage';

/** What `stop-servers.ts` is left to do. */
export const endings: (() => Promise<unknown>)[] = [];

async function startFor(worker: number) {
  const { env, drop } = await newStorage();
  const { url, child, stop } = await spawnServer({ ...env, PAYMASTER_LOG_LEVEL: 'error' });
  child.stdout!.pipe(process.stderr);
  child.stderr!.pipe(process.stderr);
  process.env[`PAYMASTER_TEST_SERVER_${worker}`] = url;
  endings.push(() => stop().finally(drop));
}

/** A server that stays warm is quicker than a new one for each file, so each worker keeps one. */
export default async function startServers({ maxWorkers }: { maxWorkers: number }) {
  await makeTemplate();
  await Promise.all(Array.from({ length: maxWorkers }, (_, index) => startFor(index + 1)));
}
