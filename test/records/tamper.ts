import type { TestServer } from '../support/server';

/** Runs SQL as the database's owner can: with the triggers and foreign keys switched off. */
export function tamper({ dataSource }: TestServer, sql: string, ...parameters: unknown[]) {
  return dataSource.transaction(async (manager) => {
    await manager.query('SET LOCAL session_replication_role = replica');
    return manager.query(sql, parameters);
  });
}
