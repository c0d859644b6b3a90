import type { OwnServer } from '../support/own-server';

/** Runs SQL as the database's owner can: with the triggers and foreign keys switched off. */
export function tamper({ dataSource }: OwnServer, sql: string, ...parameters: unknown[]) {
  return dataSource.transaction(async (manager) => {
    await manager.query('SET LOCAL session_replication_role = replica');
    return manager.query(sql, parameters);
  });
}
