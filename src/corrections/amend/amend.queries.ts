import { In, IsNull, Not } from 'typeorm';
import { byId } from '../../core/books';
import type { Deal } from '../../core/deal';
import { distinct } from '../../core/records';
import { DealEntity, MissionEntity, WashupEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import type { ScoredGame } from './amend-faction-points.rules';

export function settledDealsNaming(reader: Reader, subjectIds: readonly string[]): Promise<Deal[]> {
  const where =
    "WHERE league_id = $1 AND status = 'settled' AND ARRAY[pilot_id, unit_id] && $2 ORDER BY seq";
  return reader.select(DealEntity, where, [reader.leagueId, subjectIds]);
}

/** Every game of these companies whose second stage has run. */
export async function scoredGames(
  reader: Reader,
  companyIds: readonly string[],
): Promise<ScoredGame[]> {
  if (companyIds.length === 0) return [];
  const washups = await reader
    .list(WashupEntity, { companyId: In(companyIds), employerPoints: Not(IsNull()) })
    .getMany();
  const missions = await reader.findByIds(
    MissionEntity,
    distinct(washups.map(({ missionId }) => missionId)),
  );
  return washups.map((washup) => ({ washup, mission: byId(missions, washup.missionId) }));
}
