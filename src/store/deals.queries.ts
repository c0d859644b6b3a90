import type { Deal } from '../core/deal';
import { DealEntity } from './entities';
import { LIVE_DEAL } from './entities/deal.entity';
import { queryOne } from './prepared';
import { type Identified, Reader } from './reader';

const LIVE_NAMING = `WHERE league_id = $1 AND ${LIVE_DEAL}
  AND ARRAY[pilot_id, unit_id, payer_id, payee_id] && $2 ORDER BY seq`;

/** The offers that name any of these crews, units or companies. */
export async function liveDealsNaming(reader: Reader, ids: readonly string[]): Promise<Deal[]> {
  return ids.length === 0 ? [] : reader.select(DealEntity, LIVE_NAMING, [reader.leagueId, ids]);
}

/** SQL for the last game, before a moment, in which a company fielded a unit or a crew. */
export function lastGameSql(companyId: string, subjectId: string, before: string): string {
  return `SELECT m.id FROM washups w JOIN missions m ON m.id = w.mission_id
    WHERE w.company_id = ${companyId} AND w.opened_at <= ${before}
      AND strpos(m.contracts::text, ${subjectId}::text) > 0
    ORDER BY w.game DESC LIMIT 1`;
}

/** The game in which a company lost a unit: the last in which it fielded it. */
export async function gameThatTook(
  { manager }: Reader,
  companyId: string,
  unitId: string,
): Promise<string | null> {
  const sql = lastGameSql('$1', '$2', "'infinity'");
  return (await queryOne<Identified>(manager, sql, [companyId, unitId]))?.id ?? null;
}
