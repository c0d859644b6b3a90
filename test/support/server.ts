import { DataSource } from 'typeorm';
import { createLogger } from '../../src/server/logging';
import { startServer } from '../../src/server/server';
import { readSettings } from '../../src/server/settings';
import { Api } from './api';
import { CONTRACT } from './contract';
import { newStorage, type Storage } from './storage';

export const ADMIN_TOKEN = 'an-admin-token-for-tests-only';

export const TEST_ENV = {
  PORT: '0',
  PAYMASTER_ADMIN_TOKEN: ADMIN_TOKEN,
  PAYMASTER_RATE_LIMIT: '0',
};

export interface TestServer {
  url: string;
  admin: Api;
  anonymous: Api;
  /** The database as its owner sees it. */
  dataSource: DataSource;
  close: () => Promise<void>;
}

export function clientsOf(url: string) {
  const anonymous = new Api(url, CONTRACT);
  return { url, anonymous, admin: anonymous.as(ADMIN_TOKEN) };
}

/** The whole application in this process, on a real port. */
export async function startTestServer(storage: Storage, env = {}): Promise<TestServer> {
  const settings = readSettings({ ...TEST_ENV, ...storage.env, ...env });
  const { app, url, close } = await startServer(settings, createLogger('error'));
  return { ...clientsOf(url), dataSource: app.get(DataSource), close };
}

/** One server and database for a file of tests. Each test makes a league of its own in it. */
export function useServer(env = {}): TestServer {
  const server = {} as TestServer;
  let storage: Storage;
  beforeAll(async () => {
    storage = await newStorage();
    Object.assign(server, await startTestServer(storage, env));
  });
  afterAll(async () => {
    await server.close();
    await storage.drop();
  });
  return server;
}
