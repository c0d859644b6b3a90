import fs from 'node:fs';
import { resolve } from 'node:path';
import type { DataSource } from 'typeorm';
import { messageOf } from '../../core/errors';
import { renameWhenFree, syncFilesIn } from './disk';
import { migrate } from './migrate';
import { StorageError } from './outage';

/**
 * Migrates an earlier version's embedded database, and gives the path of the copy that is kept first: a data
 * folder of its own, which that version opens.
 */
export async function migrateKeepingCopy(dataSource: DataSource, dataDir: string): Promise<string> {
  const moment = new Date().toISOString().replace(/:|\.\d+/g, '');
  const copy = resolve(dataDir, `before-upgrade-${moment}`);
  await dataSource.query('CHECKPOINT');
  try {
    await copyCluster(dataDir, copy);
  } catch (error) {
    throw new StorageError(
      `The database needs upgrading, and a copy of it cannot be kept first: ${messageOf(error)}. Nothing was changed.`,
    );
  }
  await migrate(dataSource).catch((error: unknown) => {
    // The database is as it was, and a server that keeps restarting must not fill the disk with copies.
    fs.rmSync(copy, { recursive: true });
    throw error;
  });
  return copy;
}

/** The copying is synchronous, so that PGlite, which runs in this thread, writes nothing meanwhile. */
async function copyCluster(dataDir: string, copy: string): Promise<void> {
  const draft = resolve(dataDir, 'before-upgrade.partial');
  const discardDraft = (): void => {
    fs.rmSync(draft, { recursive: true, force: true });
  };
  discardDraft();
  try {
    fs.mkdirSync(draft, { mode: 0o700 });
    fs.cpSync(resolve(dataDir, 'postgres'), resolve(draft, 'postgres'), { recursive: true });
    syncFilesIn(draft);
    await renameWhenFree(draft, copy);
  } finally {
    discardDraft();
  }
}
