import { LONG_LIVED } from '../../support/node-flags';
import { type ServerProcess, spawnServer } from '../../support/process';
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

/** Starts server processes that do not outlive the test. */
const forOneTest =
  <Server extends ServerProcess>(spawn: (env: object) => Promise<Server>) =>
  async (env: object) => {
    const server = await spawn({ PAYMASTER_LOG_LEVEL: 'warn', ...env });
    afterTest(() => server.stop('SIGKILL'));
    return server;
  };

export const serve = forOneTest(spawnServer);
export const serveLong = forOneTest((env) => spawnServer(env, [], LONG_LIVED));
export const serveMeasured = forOneTest(spawnMeasured);

/** Settings that make a server process run some code before its own. */
export const preloading = (code: string) => ({
  NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(code)}"`,
});
