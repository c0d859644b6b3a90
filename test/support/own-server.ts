import { DataSource } from 'typeorm';
import { createLogger } from '../../src/server/logging';
import { startServer } from '../../src/server/server';
import { readSettings } from '../../src/server/settings';
import { clientsOf, TEST_ENV, type TestServer } from './server';
import { newStorage, type Storage } from './storage';

export interface OwnServer extends TestServer {
  /** The database as its owner sees it. */
  dataSource: DataSource;
  close: () => Promise<void>;
}

/** The whole application in this process, on a real port. */
export async function startOwnServer(storage: Storage, env = {}): Promise<OwnServer> {
  const settings = readSettings({ ...TEST_ENV, ...storage.env, ...env });
  const { app, url, close } = await startServer(settings, createLogger('error'));
  return { ...clientsOf(url), dataSource: app.get(DataSource), close };
}

/** For a file that needs other settings, or SQL. It costs seconds that `useServer` does not. */
export function useOwnServer(env = {}): OwnServer {
  const server = {} as OwnServer;
  let storage: Storage;
  beforeAll(async () => {
    storage = await newStorage();
    Object.assign(server, await startOwnServer(storage, env));
  });
  afterAll(async () => {
    await server.close();
    await storage.drop();
  });
  return server;
}
