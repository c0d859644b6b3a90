import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { messageOf } from '../../core/errors';
import { createCluster } from './create-cluster';
import { startDurably } from './durable-pglite';
import { lockFolder } from './folder-lock';
import { StorageError } from './outage';

export interface Embedded {
  /** Makes pg's own pool hand out PGlite's one connection in turn. */
  poolOptions: object;
  close: () => Promise<void>;
}

export async function openEmbedded(dataDir: string): Promise<Embedded> {
  const folder = resolve(dataDir);
  const unlock = await lockFolder(folder);
  try {
    const cluster = join(folder, 'postgres');
    if (!fs.existsSync(cluster)) await createCluster(cluster);
    keepPrivate(cluster);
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

/** PGlite makes its files readable and writable by every user of the machine. */
function keepPrivate(cluster: string): void {
  fs.chmodSync(cluster, fs.statSync(cluster).mode & 0o700);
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
