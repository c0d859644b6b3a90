import { type Launching, type ServerProcess, spawnServer } from '../../support/process';
import type { Storage } from '../../support/storage';
import { spawnMeasured } from './measured';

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

const QUIET = { PAYMASTER_LOG_LEVEL: 'warn' };

/** A server process that does not outlive the test. */
function forOneTest<Server extends ServerProcess>(server: Server) {
  afterTest(() => server.stop('SIGKILL'));
  return server;
}

export const serve = (env: object, how?: Launching) =>
  spawnServer({ ...QUIET, ...env }, [], how).then(forOneTest);
export const serveMeasured = (env: object) => spawnMeasured({ ...QUIET, ...env }).then(forOneTest);

/** Settings that make a server process run some code before its own. */
export const preloading = (code: string) => ({
  NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(code)}"`,
});
