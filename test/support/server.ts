import { Api } from './api';
import { CONTRACT } from './contract';

export const ADMIN_TOKEN = 'an-admin-token-for-tests-only';

export const TEST_ENV = {
  PORT: '0',
  PAYMASTER_ADMIN_TOKEN: ADMIN_TOKEN,
  PAYMASTER_RATE_LIMIT: '0',
  // A shared server has hundreds of leagues by the time that it stops.
  PAYMASTER_BACKUP_SECONDS: '0',
  // No test's server connects anywhere, unless the test has a receiver of its own and asks for it.
  PAYMASTER_WEBHOOKS: 'off',
};

export interface TestServer {
  url: string;
  admin: Api;
  anonymous: Api;
}

export function clientsOf(url: string): TestServer {
  const anonymous = new Api(url, CONTRACT);
  return { url, anonymous, admin: anonymous.as(ADMIN_TOKEN) };
}

/** The server that this worker's files use in turn. Each test makes its own league in it. */
export function useServer(): TestServer {
  return clientsOf(process.env[`PAYMASTER_TEST_SERVER_${process.env.JEST_WORKER_ID}`]!);
}
