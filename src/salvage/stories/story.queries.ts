import type { Reader } from '../../store/reader';
import { stands } from '../../store/stands';
import type { StandingEvent } from './story.rules';

export interface Wanted {
  subjectIds: readonly string[];
  /** Also selects this game's events, the folds of its companies, and every game's confirmation. */
  game?: { id: string; companyIds: readonly string[] };
  fromSeq?: number;
}

const IS_WANTED = `(subject_ids && $3 OR mission_id = $4
  OR (kind IN ('company_folded', 'season_started') AND company_ids && $5))`;

/** Filters the effects in SQL, because a wash-up has many and few concern the wanted rows. */
const EVENTS = `
  SELECT id, seq, kind, format_version AS "formatVersion", mission_id AS "missionId",
    deal_ids AS "dealIds",
    (SELECT coalesce(json_agg(effect ORDER BY place), '[]')
     FROM json_array_elements(effects) WITH ORDINALITY AS listed (effect, place)
     WHERE ${IS_WANTED} AND effect ->> 'id' = ANY($6)) AS effects
  FROM events
  WHERE league_id = $1 AND seq >= $2 AND ${stands('events.id')}
    AND (${IS_WANTED} OR ($4 IS NOT NULL AND kind = 'mission_confirmed'))
  ORDER BY seq`;

/**
 * The events (not undone or rewound) that involve the given units and crews, with unrelated effects
 * removed.
 */
export function eventsAbout(
  { manager, leagueId }: Reader,
  { subjectIds, game, fromSeq = 0 }: Wanted,
): Promise<StandingEvent[]> {
  const rowIds = [...subjectIds, ...(game ? [game.id, ...game.companyIds] : [])];
  const ofGame = [game?.id ?? null, game?.companyIds ?? []];
  return manager.query(EVENTS, [leagueId, fromSeq, subjectIds, ...ofGame, rowIds]);
}
