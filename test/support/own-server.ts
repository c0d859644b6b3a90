import type { Backstage } from './backstage';
import type { Order } from './host';
import { clientsOf, type TestServer } from './server';
import { newStorage, type Storage } from './storage';

export interface OwnServer extends TestServer {
  database: Backstage;
  close: () => Promise<void>;
}

async function ask(host: string, order: Order) {
  const response = await fetch(host, { method: 'POST', body: JSON.stringify(order) });
  const { result, error } = JSON.parse(await response.text());
  if (error) throw Object.assign(new Error(), error);
  return result;
}

/** Starts a server in this worker's host. */
export async function startOwnServer(
  storage: Pick<Storage, 'env'>,
  env = {},
  host = process.env[`PAYMASTER_TEST_HOST_${process.env.JEST_WORKER_ID}`]!,
): Promise<OwnServer> {
  const url = await ask(host, { name: 'start', args: [storage, env] });
  const database = new Proxy({} as Backstage, {
    get:
      (_target, name: keyof Backstage) =>
      (...args: unknown[]) =>
        ask(host, { name, url, args }),
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= ask(host, { name: 'close', url }));
  return { ...clientsOf(url), database, close };
}

/** A server on an empty database, for as long as a file runs. */
export function useServerOf<Server extends Pick<OwnServer, 'close'>>(
  start: (storage: Storage) => Promise<Server>,
) {
  const server = {} as Server & { storage: Storage };
  beforeAll(async () => {
    server.storage = await newStorage();
    Object.assign(server, await start(server.storage));
  });
  afterAll(async () => {
    await server.close();
    await server.storage.drop();
  });
  return server;
}

/** For a file that needs other settings, SQL, or a second database. */
export const useOwnServer = (env = {}) => useServerOf((storage) => startOwnServer(storage, env));
