import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

/** A database and a folder of the benchmark's own. */
export interface Scratch {
  url: string;
  sql: Client;
  folder: string;
}

export async function withScratch<Result>(
  serverUrl: string,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const name = `paymaster_bench_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return withClient(serverUrl, async (server) => {
    await assertDurable(server);
    await server.query(`CREATE DATABASE ${name}`);
    const folder = mkdtempSync(join(tmpdir(), 'paymaster-bench-'));
    try {
      return await withClient(url, (sql) => use({ url, sql, folder }));
    } finally {
      rmSync(folder, { recursive: true, force: true });
      await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
    }
  });
}

async function withClient<Result>(
  connectionString: string,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = new Client({ connectionString });
  await client.connect();
  return use(client).finally(() => client.end());
}

async function assertDurable(server: Client): Promise<void> {
  const { rows } = await server.query<{ name: string }>(
    "SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'",
  );
  if (rows[0]) throw new Error(`The benchmark needs a PostgreSQL with ${rows[0].name} on`);
}
