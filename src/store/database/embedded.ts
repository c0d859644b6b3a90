import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { messageOf } from '../../core/errors';
import { startDurably } from './durable-pglite';
import { lockFolder } from './folder-lock';
import { StorageError } from './storage-error';

export interface Embedded {
  /** Makes pg's own pool hand out PGlite's one connection in turn. */
  poolOptions: object;
  close: () => Promise<void>;
}

const MB = 1024 * 1024;
const NEW_CLUSTER_MB = 64;

export async function openEmbedded(dataDir: string): Promise<Embedded> {
  const folder = resolve(dataDir);
  const unlock = lockFolder(folder);
  try {
    const cluster = join(folder, 'postgres');
    if (!fs.existsSync(cluster)) await createCluster(cluster);
    const pglite = await startDurably(cluster, (cause) => stop(folder, cause));
    return {
      poolOptions: { ...createPgConfig(pglite), max: 1, idleTimeoutMillis: 0 },
      close: () => pglite.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw new StorageError(`Cannot open the database in ${folder}: ${messageOf(error)}`);
  }
}

/** Made aside and then renamed, so that a crash never leaves half a cluster. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  assertRoomIn(dirname(cluster));
  await (await PGlite.create({ dataDir: draft })).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) syncFile(join(entry.parentPath, entry.name));
  }
  fs.renameSync(draft, cluster);
}

/** If PGlite runs out of room while it makes a cluster, its error does not say so. */
function assertRoomIn(folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  const free = Math.floor((bavail * bsize) / MB);
  if (free >= NEW_CLUSTER_MB) return;
  throw new Error(`a new one needs ${NEW_CLUSTER_MB} MB, and the disk has ${free} MB free`);
}

function syncFile(path: string): void {
  const file = fs.openSync(path, 'r+');
  fs.fsyncSync(file);
  fs.closeSync(file);
}

/** Only a new start, which replays the write-ahead log, can tell what reached the disk. */
function stop(folder: string, cause: string): never {
  fs.writeSync(
    process.stderr.fd,
    `The database in ${folder} has stopped: ${cause}\n` +
      'Every write that was answered is safe. Free some space or mend the folder, and start again.\n',
  );
  process.exit(1);
}
