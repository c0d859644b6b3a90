import type { EntityManager } from 'typeorm';
import { BackupNoteEntity, SignInRequestEntity } from './entities';
import { LEAGUE_TABLES } from './entities/index';

/** Deletes every row of a league, its history too. The caller holds the league's lock. */
export async function eraseLeague(manager: EntityManager, leagueId: string): Promise<void> {
  const run = (sql: string): Promise<unknown> => manager.query(sql, [leagueId]);
  // The append-only triggers let this one league's rows go, until the transaction ends.
  await run("SELECT set_config('paymaster.deleting_league', $1, true)");
  await manager.delete(SignInRequestEntity, { leagueId });
  await manager.delete(BackupNoteEntity, { leagueId });
  for (const { name, where } of LEAGUE_TABLES.toReversed()) {
    await run(`DELETE FROM ${name} WHERE ${where}`);
  }
}
