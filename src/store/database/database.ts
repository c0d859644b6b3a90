import { Socket } from 'node:net';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../migrations';
import { messageOf } from '../../core/errors';
import { ENTITIES } from '../entities';
import { openEmbedded } from './embedded';
import { assertFit, connectionFault, preparationFault } from './fitness';
import { isFromEarlierVersion, migrate } from './migrate';
import { PostgresNaming } from './naming';
import { StorageError } from './outage';
import { LONGEST_SILENCE_MS, sessionSetter } from './session';
import { migrateKeepingCopy } from './upgrade-copy';

export interface StorageSettings {
  databaseUrl: string | null;
  dataDir: string;
}

export interface Database {
  dataSource: DataSource;
  close: () => Promise<void>;
}

const CONNECT_TIMEOUT_MS = 10_000;

/** Without it, a query to a host that has vanished would wait for ever. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** On the embedded database this is the wait for its one connection, behind an import or a restore. */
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
    extra,
  });
}

export interface Upgrade {
  /** Where the embedded database was copied first. */
  copy: string | null;
}

interface CurrentDatabase extends Database {
  upgrade: Upgrade | null;
}

/** For a command. It leaves an earlier version's database alone, as that version may still be serving it. */
export function openDatabase(settings: StorageSettings): Promise<Database> {
  return openCurrent(settings, () => {
    throw new StorageError(
      'An earlier Paymaster made this database. Nothing was changed: start the server once to upgrade it.',
    );
  });
}

/** Upgrades the database if it must. After that, PostgreSQL's locks and statements time out. */
export async function openDatabaseToServe(settings: StorageSettings): Promise<CurrentDatabase> {
  const { databaseUrl, dataDir } = settings;
  const current = await openCurrent(settings, async (dataSource) => {
    if (databaseUrl === null) return { copy: await migrateKeepingCopy(dataSource, dataDir) };
    await migrate(dataSource);
    return { copy: null };
  });
  if (databaseUrl === null) return current;
  await current.close();
  return { ...(await openServer(databaseUrl, { timeouts: true })), upgrade: current.upgrade };
}

/** Connects with no timeouts, and makes the schema if the database is empty. */
async function openCurrent(
  { databaseUrl, dataDir }: StorageSettings,
  ifEarlier: (dataSource: DataSource) => Promise<Upgrade>,
): Promise<CurrentDatabase> {
  const database = await (databaseUrl === null
    ? openFolder(dataDir)
    : openServer(databaseUrl, { timeouts: false }));
  const { dataSource } = database;
  try {
    if (databaseUrl !== null) await assertFit(dataSource);
    if (await isFromEarlierVersion(dataSource)) {
      return { ...database, upgrade: await ifEarlier(dataSource) };
    }
    await migrate(dataSource);
    return { ...database, upgrade: null };
  } catch (error) {
    await database.close();
    throw preparationFault(error);
  }
}

async function openServer(url: string, session: { timeouts: boolean }): Promise<Database> {
  const stream = (): Socket => {
    const socket = new Socket();
    // A frozen PostgreSQL keeps its connections open, so only a socket timeout detects it.
    return socket.setTimeout(session.timeouts ? LONGEST_SILENCE_MS : 0, () => socket.destroy());
  };
  const extra = { ...KEEP_ALIVE, stream, onConnect: sessionSetter(session) };
  const dataSource = await dataSourceFor({ url, extra })
    .initialize()
    .catch((error: unknown) => {
      throw connectionFault(error);
    });
  return { dataSource, close: () => dataSource.destroy() };
}

async function openFolder(dataDir: string): Promise<Database> {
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
