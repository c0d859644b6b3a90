import type { Mission } from '../../core/mission';
import type { Round } from '../../core/season';
import { MissionEntity, RoundEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';

/** Confirmed games, the latest first, of one season or of all. */
export function gamesBefore(
  reader: Reader,
  seasonId: string | null,
  before: number,
  limit: number,
): Promise<Mission[]> {
  const where = `WHERE league_id = $1 AND state = 'confirmed' AND ($2::uuid IS NULL OR season_id = $2)
    AND seq < $3 ORDER BY seq DESC LIMIT $4`;
  return reader.select(MissionEntity, where, [reader.leagueId, seasonId, before, limit]);
}

export async function latestRound(reader: Reader, seasonId: string): Promise<Round | undefined> {
  const where = 'WHERE season_id = $1 ORDER BY number DESC LIMIT 1';
  return (await reader.select(RoundEntity, where, [seasonId]))[0];
}
