import { type DataSource, MigrationExecutor } from 'typeorm';
import { StorageError } from './storage-error';

/** Any number will do, as long as every process takes the same advisory lock. */
const SERVER_LOCK = 0x70_61_79;

/** Held to the end of the transaction, by whatever changes the server rather than one league. */
export const LOCK_SERVER = `SELECT pg_advisory_xact_lock(${SERVER_LOCK})`;

/** All pending migrations in one transaction, under a lock, so that processes can start together. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await manager.query(LOCK_SERVER);
    const executor = new MigrationExecutor(dataSource, manager.queryRunner);
    const known = dataSource.migrations.map(({ name }) => name);
    const unknown = (await executor.getExecutedMigrations()).find(
      ({ name }) => !known.includes(name),
    );
    if (unknown) {
      throw new StorageError(`This database is from a newer Paymaster (it has ${unknown.name}).`);
    }
    await executor.executePendingMigrations();
  });
}
