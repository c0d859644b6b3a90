import type { EventKind } from '../../core/event';
import { LIMITS } from '../../core/limits';
import { groupBy } from '../../core/records';
import type { Unit } from '../../core/unit';
import { UnitEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { BYE_SCORES } from '../rounds/byes.queries';
import type { Tally } from './standings.rules';

const DECIDES = "kind IN ('mission_confirmed', 'mission_forfeited') AND mission_id IS NOT NULL";

/**
 * Counts outcomes from the current reports, so that an amendment takes effect at once. `$3` leaves
 * out the rounds that began, and the other games that were first decided, at that event or later.
 */
const TALLIES = `
  SELECT company_id AS "companyId", season_id AS "seasonId", result, round_id IS NOT NULL AS "inRound",
    count(*)::integer AS times
  FROM (
    SELECT w.company_id, m.season_id, m.round_id, m.id AS mission_id, m.report -> w.side ->> 'outcome' AS result
    FROM washups w JOIN missions m ON m.id = w.mission_id
    WHERE w.company_id = ANY($2) AND m.state = 'confirmed'
    UNION ALL
    SELECT (contract ->> 'companyId')::uuid, season_id, round_id, id, 'forfeit'
    FROM missions, json_array_elements(contracts) contract
    WHERE league_id = $1 AND state = 'forfeited' AND contract ->> 'side' <> forfeit ->> 'side'
      AND (contract ->> 'companyId')::uuid = ANY($2)
    UNION ALL
    SELECT bye_company_id, season_id, id, NULL, 'bye' FROM rounds r
    WHERE league_id = $1 AND bye_company_id = ANY($2) AND ${BYE_SCORES}
  ) results
  WHERE CASE WHEN round_id IS NULL
    THEN mission_id NOT IN (
      SELECT mission_id FROM events e WHERE league_id = $1 AND seq >= $3 AND ${DECIDES} AND NOT EXISTS (
        SELECT FROM events WHERE league_id = $1 AND seq < $3 AND ${DECIDES} AND mission_ids @> ARRAY[e.mission_id]))
    ELSE round_id NOT IN (SELECT id FROM rounds WHERE league_id = $1 AND seq >= $3) END
  GROUP BY 1, 2, 3, 4`;

/** By company. */
export async function talliesOf(
  { manager, leagueId }: Reader,
  companyIds: readonly string[],
  beforeSeq: number = LIMITS.counter,
): Promise<Map<string, Tally[]>> {
  const tallies = await manager.query<(Tally & { companyId: string })[]>(TALLIES, [
    leagueId,
    companyIds,
    beforeSeq,
  ]);
  return groupBy(tallies, ({ companyId }) => companyId);
}

/** The nth `season_started` event closed season n. The rulebook's version then is 1 plus the changes before it. */
const CLOSING_RULEBOOKS = `
  SELECT s.id AS "seasonId", version FROM seasons s JOIN (
    SELECT kind, count(*) FILTER (WHERE kind = 'season_started') OVER log AS number,
      (count(*) FILTER (WHERE kind = 'rulebook_changed') OVER log)::integer + 1 AS version
    FROM events WHERE league_id = $1 AND kind IN ('season_started', 'rulebook_changed')
    WINDOW log AS (ORDER BY seq)
  ) changes USING (number)
  WHERE s.league_id = $1 AND kind = 'season_started'`;

/** The rulebook that was in force when each closed season ended. */
export function closingRulebooks({
  manager,
  leagueId,
}: Reader): Promise<{ seasonId: string; version: number }[]> {
  return manager.query(CLOSING_RULEBOOKS, [leagueId]);
}

export function unitsOwnedBy(reader: Reader, companyIds: readonly string[]): Promise<Unit[]> {
  return reader.select(UnitEntity, "WHERE company_id = ANY($1) AND status = 'owned'", [companyIds]);
}

export interface Changes {
  /** The hash of the event that the changes follow; null if there is no such event. */
  from: string | null;
  kinds: EventKind[];
  companyIds: string[];
}

/** A bye depends on the games of its round, whose events do not name its company. */
const CHANGES = `
  SELECT (SELECT hash FROM events WHERE league_id = $1 AND seq = $2) AS "from",
    ARRAY(SELECT DISTINCT kind FROM events WHERE league_id = $1 AND seq > $2) AS kinds,
    ARRAY(SELECT unnest(company_ids) FROM events WHERE league_id = $1 AND seq > $2
      UNION SELECT bye_company_id FROM events e JOIN missions m ON m.id = ANY(e.mission_ids)
        JOIN rounds r ON r.id = m.round_id
      WHERE e.league_id = $1 AND e.seq > $2 AND bye_company_id IS NOT NULL) AS "companyIds"`;

/** The kinds of the events after `seq`, and the companies that they affected. */
export async function changesAfter(
  { manager, leagueId }: Reader,
  seq: number,
): Promise<Changes | undefined> {
  const [changes] = await manager.query<Changes[]>(CHANGES, [leagueId, seq]);
  return changes;
}
