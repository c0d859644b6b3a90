import fs from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../src/store/database/database';
import { embeddedStorage } from '../support/storage';

it("flushes the embedded database's log before a commit returns, and its tables at a checkpoint", async () => {
  const storage = embeddedStorage();
  const dataDir = storage.env.PAYMASTER_DATA_DIR!;
  const { dataSource, close } = await openDatabase({ databaseUrl: null, dataDir });
  const { fsyncSync } = fs;
  const flushed: number[] = [];
  const spy = jest.spyOn(fs, 'fsyncSync').mockImplementation((file) => {
    flushed.push(fs.fstatSync(file).ino);
    fsyncSync(file);
  });
  const inodeOf = async (path: string) =>
    fs.statSync(
      join(dataDir, 'postgres', (await dataSource.query(`SELECT ${path} AS path`))[0].path),
    ).ino;

  try {
    await dataSource.query('CREATE TABLE notes (note text)');
    await dataSource.transaction(async (manager) => {
      await manager.query(`INSERT INTO notes VALUES ('kept')`);
      flushed.length = 0;
    });
    expect(flushed).toContain(await inodeOf(`'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())`));

    await dataSource.query('CHECKPOINT');
    expect(flushed).toContain(await inodeOf(`pg_relation_filepath('notes')`));
  } finally {
    spy.mockRestore();
    await close().finally(storage.drop);
  }
});
