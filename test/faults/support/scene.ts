import { spawnServer } from '../../support/process';
import type { Storage } from '../../support/storage';

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** However the test ends. The last given runs first. */
export const afterTest = (cleanUp: () => unknown) => void cleanUps.push(cleanUp);

export async function temporary(made: Storage | Promise<Storage>) {
  const storage = await made;
  afterTest(storage.drop);
  return storage.env;
}

/** A server process that does not outlive the test. */
export async function serve(env: object) {
  const server = await spawnServer({ PAYMASTER_LOG_LEVEL: 'warn', ...env });
  afterTest(() => server.stop('SIGKILL'));
  return server;
}

/** Settings that make a server process run some code before its own. */
export const preloading = (code: string) => ({
  NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(code)}"`,
});
