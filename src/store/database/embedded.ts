import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { lockFolder } from './folder-lock';
import { messageOf, StorageError } from './storage-error';

export interface Embedded {
  /** Makes pg's own pool hand out PGlite's one connection in turn. */
  poolOptions: object;
  close: () => Promise<void>;
}

interface NodeFsInternals {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

export async function openEmbedded(dataDir: string): Promise<Embedded> {
  const folder = resolve(dataDir);
  const unlock = lockFolder(folder);
  try {
    const cluster = join(folder, 'postgres');
    if (!fs.existsSync(cluster)) await createCluster(cluster);
    const pglite = await startDurably(cluster);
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
  await (await PGlite.create({ dataDir: draft })).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) syncFile(join(entry.parentPath, entry.name));
  }
  fs.renameSync(draft, cluster);
}

function syncFile(path: string): void {
  const file = fs.openSync(path, 'r+');
  fs.fsyncSync(file);
  fs.closeSync(file);
}

/** PGlite never calls fsync by itself. This leans on its internals, so its version is pinned. */
async function startDurably(dataDir: string): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ];
  const pglite = await PGlite.create({ dataDir, startParams });
  (pglite.Module as unknown as NodeFsInternals).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return pglite;
}
