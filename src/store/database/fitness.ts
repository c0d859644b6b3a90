import { randomUUID } from 'node:crypto';
import type { PoolClient } from 'pg';
import type { DataSource } from 'typeorm';
import { codeOf, messageOf } from '../../core/errors';
import { isOutage, StorageError } from './outage';

const OLDEST_POSTGRES = 15;

/** SQL_ASCII stores whatever bytes it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** The SQLSTATEs of a prepared statement that is there twice, or not at all. */
const LOST_STATEMENT = ['42P05', '26000'];

const OWN_DATABASE = 'Give Paymaster a database of its own: createdb --owner ROLE paymaster';

/** Refuses a PostgreSQL on which the server would start, and then fail requests. */
export async function assertFit(dataSource: DataSource): Promise<void> {
  const version = dataSource.driver.version ?? '';
  if (Number.parseInt(version, 10) < OLDEST_POSTGRES) {
    throw new StorageError(
      `Paymaster needs PostgreSQL ${OLDEST_POSTGRES} or later, not ${version}.`,
    );
  }
  await assertUnicode(dataSource);
  await assertOwnMigrations(dataSource);
  await assertPreparedStatements(dataSource);
}

async function assertUnicode(dataSource: DataSource): Promise<void> {
  const [{ server_encoding: encoding }] =
    await dataSource.query<[{ server_encoding: string }]>('SHOW server_encoding');
  if (ENCODINGS.includes(encoding)) return;
  throw new StorageError(
    `The database's encoding is ${encoding}, which cannot hold every name. Make one with ` +
      'createdb --encoding UTF8 --locale C --template template0, and move any data with pg_dump.',
  );
}

async function assertOwnMigrations(dataSource: DataSource): Promise<void> {
  const columns = await dataSource.query<{ name: string }[]>(
    `SELECT attname AS name FROM pg_attribute
     WHERE attrelid = to_regclass('migrations') AND attnum > 0 AND NOT attisdropped ORDER BY 1`,
  );
  if (columns.length === 0) return;
  if (columns.map(({ name }) => name).join() === 'id,name,timestamp') {
    const ran = await dataSource.query<{ name: string }[]>('SELECT name FROM migrations');
    const ours = dataSource.migrations.map(({ name }) => name);
    if (ran.length === 0 || ran.some(({ name }) => ours.includes(name))) return;
  }
  throw new StorageError(`The table "migrations" belongs to another program. ${OWN_DATABASE}`);
}

/** Detects a transaction-mode pooler, which duplicates or loses prepared statements. */
async function assertPreparedStatements(dataSource: DataSource): Promise<void> {
  const runners = [dataSource.createQueryRunner(), dataSource.createQueryRunner()] as const;
  const [shared, own] = [randomUUID(), randomUUID()];
  const probes = [
    [0, shared],
    [1, shared],
    [0, own],
    [0, own],
  ] as const;
  try {
    for (const [runner, name] of probes) {
      const client = (await runners[runner].connect()) as PoolClient;
      await client.query({ name, text: 'SELECT 1' });
    }
  } catch (error) {
    if (!LOST_STATEMENT.includes(codeOf(error))) throw error;
    throw new StorageError(
      'DATABASE_URL leads to a pooler that cannot keep prepared statements. Connect to PostgreSQL ' +
        'itself, use session mode, or use PgBouncer 1.21 or later with max_prepared_statements above 0.',
    );
  } finally {
    await Promise.all(runners.map((runner) => runner.release()));
  }
}

export function connectionFault(error: unknown): StorageError {
  const advice = /CERT|UNABLE_TO_VERIFY/.test(codeOf(error))
    ? ". Its certificate is checked, even with sslmode=require. Add sslrootcert=FILE with its authority's " +
      'certificate, and use the host name that it is made out to; or use sslmode=no-verify, which ' +
      'encrypts without checking who answers.'
    : '';
  return new StorageError(
    `Cannot reach the database of DATABASE_URL: ${messageOf(error)}${advice}`,
  );
}

const FORBIDDEN = `The role must own Paymaster's tables, and be allowed to create them. ${OWN_DATABASE}`;

/** By SQLSTATE: no privilege; no schema that the role may use; a table's name is taken. */
const ADVICE: Partial<Record<string, string>> = {
  '42501': FORBIDDEN,
  '3F000': FORBIDDEN,
  '42P07': `Another program has made that. ${OWN_DATABASE}`,
};

/** Rewords an error that the host can fix. Any other is returned as it is. */
export function preparationFault(error: unknown): unknown {
  const cause = `Cannot prepare the database: ${messageOf(error)}`;
  if (isOutage(error)) return new StorageError(cause);
  const advice = ADVICE[codeOf(error)];
  return advice === undefined ? error : new StorageError(`${cause}. ${advice}`);
}
