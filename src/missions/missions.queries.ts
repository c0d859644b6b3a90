import { ArrayContains, In, type SelectQueryBuilder } from 'typeorm';
import { type Mission, UNCONFIRMED_STATES } from '../core/mission';
import { MissionEntity } from '../store/entities';
import { queryOne } from '../store/prepared';
import { Reader } from '../store/reader';
import { MissionQuery } from './missions.dto';

const HAS_OPEN_WASHUP =
  'EXISTS (SELECT FROM washups w WHERE w.mission_id = row.id AND w.closing_treasury IS NULL)';

export function missionsMatching(
  reader: Reader,
  { status, companyId }: MissionQuery,
): SelectQueryBuilder<MissionEntity> {
  const confirmed = status === 'settling' || status === 'closed';
  const found = reader.list(MissionEntity, {
    state: confirmed ? 'confirmed' : status,
    companyIds: companyId === undefined ? undefined : ArrayContains([companyId]),
  });
  return confirmed
    ? found.andWhere(`${HAS_OPEN_WASHUP} = :open`, { open: status === 'settling' })
    : found;
}

/** The missions that are neither confirmed nor called off, oldest first. */
export function pendingMissions(reader: Reader, companyId?: string): Promise<Mission[]> {
  const companyIds = companyId === undefined ? undefined : ArrayContains([companyId]);
  return reader
    .list(MissionEntity, { state: In(UNCONFIRMED_STATES), companyIds })
    .orderBy('row.seq')
    .getMany();
}

export async function nextMissionSeq({ manager, leagueId }: Reader): Promise<number> {
  const sql = 'SELECT coalesce(max(seq), 0) + 1 AS seq FROM missions WHERE league_id = $1';
  return (await queryOne<{ seq: number }>(manager, sql, [leagueId]))?.seq ?? 1;
}
