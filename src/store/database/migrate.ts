import { type DataSource, MigrationExecutor } from 'typeorm';
import { SecondSchema1798243200000 } from '../../../migrations/1798243200000-second-schema';
import { LeagueEntity } from '../entities';
import { lockServer } from '../locks';
import { checkpoint } from '../version-1/checkpoint';
import { StorageError } from './outage';

/** Whether an earlier version made this database, and could not open it once it is migrated. */
export async function isFromEarlierVersion(dataSource: DataSource): Promise<boolean> {
  const done = (await new MigrationExecutor(dataSource).getExecutedMigrations()).length;
  return done > 0 && done < dataSource.migrations.length;
}

/** All pending migrations in one transaction, under a lock, so that processes can start together. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await lockServer(manager);
    const executor = new MigrationExecutor(dataSource, manager.queryRunner);
    const known = dataSource.migrations.map(({ name }) => name);
    const unknown = (await executor.getExecutedMigrations()).find(
      ({ name }) => !known.includes(name),
    );
    if (unknown) {
      throw new StorageError(`This database is from a newer Paymaster (it has ${unknown.name}).`);
    }
    const ran = await executor.executePendingMigrations();
    if (!ran.some(({ instance }) => instance instanceof SecondSchema1798243200000)) return;
    for (const { id } of await manager.find(LeagueEntity)) await checkpoint(manager, id);
  });
}
