import pg from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../migrations';
import { messageOf } from '../../core/errors';
import { ENTITIES } from '../entities';
import { migrate } from './migrate';
import { PostgresNaming } from './naming';
import { isOutage } from './outage';
import { Sockets } from './sockets';
import { StorageError } from './storage-error';

export interface StorageSettings {
  databaseUrl: string | null;
  dataDir: string;
}

export interface Database {
  dataSource: DataSource;
  close: () => Promise<void>;
}

const OLDEST_POSTGRES = 15;
const CONNECT_TIMEOUT_MS = 10_000;

/** Without it, a query to a host that has vanished would wait for ever. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** On the embedded database this is the wait for a turn, behind an import or a restore. */
const TURN_TIMEOUT_MS = 60_000;
const UPKEEP_EVERY_MS = 5 * 60_000;

export function dataSourceFor({ url, extra }: { url?: string; extra?: object }): DataSource {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    applicationName: 'paymaster',
    connectTimeoutMS: url === undefined ? TURN_TIMEOUT_MS : CONNECT_TIMEOUT_MS,
    installExtensions: false,
    entities: ENTITIES,
    migrations: MIGRATIONS,
    namingStrategy: new PostgresNaming(),
    url,
    // A connection sends each statement at once, without waiting for the answer to the last.
    extra: { ...extra, pipeline: true },
  });
}

/** Connects, and brings the schema up to date. */
export async function openDatabase({ databaseUrl, dataDir }: StorageSettings): Promise<Database> {
  const database = databaseUrl === null ? await openFolder(dataDir) : await openServer(databaseUrl);
  try {
    await migrate(database.dataSource);
    return database;
  } catch (error) {
    await database.close();
    throw isOutage(error)
      ? new StorageError(`Cannot prepare the database: ${messageOf(error)}`)
      : error;
  }
}

async function openServer(url: string): Promise<Database> {
  const sockets = new Sockets();
  const dataSource = dataSourceFor({ url, extra: { ...KEEP_ALIVE, stream: sockets.open } });
  await dataSource.initialize().catch((error: unknown) => {
    throw new StorageError(`Cannot reach the database of DATABASE_URL: ${messageOf(error)}`);
  });
  const close = (): Promise<void> => {
    sockets.cutSoon();
    return dataSource.destroy();
  };
  const version = dataSource.driver.version ?? '';
  if (Number.parseInt(version, 10) < OLDEST_POSTGRES) {
    await close();
    throw new StorageError(
      `Paymaster needs PostgreSQL ${OLDEST_POSTGRES} or later, not ${version}.`,
    );
  }
  return { dataSource, close };
}

async function openFolder(dataDir: string): Promise<Database> {
  // Loaded only when needed: a server on PostgreSQL should not pay for PGlite's memory.
  const { openEmbedded } = await import('./embedded.js');
  const embedded = await openEmbedded(dataDir);
  const dataSource = await dataSourceFor({ extra: embedded.poolOptions }).initialize();
  const upkeep = setInterval(() => void keepUp(dataSource), UPKEEP_EVERY_MS).unref();
  return {
    dataSource,
    async close() {
      clearInterval(upkeep);
      await dataSource.destroy();
      await embedded.close();
    },
  };
}

/** PGlite has no background workers to vacuum or to checkpoint. */
async function keepUp(dataSource: DataSource): Promise<void> {
  try {
    await dataSource.query('VACUUM (ANALYZE)');
    await dataSource.query('CHECKPOINT');
  } catch (error) {
    process.emitWarning(`Upkeep of the embedded database failed: ${messageOf(error)}`);
  }
}
