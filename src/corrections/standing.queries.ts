import type { Entry } from '../core/entry';
import type { LeagueEvent } from '../core/event';
import { EntryEntity, EventEntity } from '../store/entities';
import { Reader } from '../store/reader';
import { stands } from '../store/stands';

/** A company's entries for a game, less those taken back and their reversals. */
export function standingEntries(
  reader: Reader,
  companyId: string,
  missionId: string,
): Promise<Entry[]> {
  const where = `WHERE company_id = $2 AND mission_id = $3 AND ${stands('event_id')} ORDER BY seq`;
  return reader.select(EntryEntity, where, [reader.leagueId, companyId, missionId]);
}

/** The standing entries that bear on a game: its own, its units' and crews', and faction points. */
export function entriesBearingOn(
  reader: Reader,
  missionId: string,
  { companyIds, subjectIds }: Record<'companyIds' | 'subjectIds', string[]>,
): Promise<Entry[]> {
  const where = `WHERE company_id = ANY($2) AND ${stands('event_id')}
    AND (mission_id = $3 OR asset = 'faction_points'
      OR (category NOT IN ('maintenance', 'salary') AND ARRAY[unit_id, pilot_id] && $4))
    ORDER BY company_id, seq`;
  return reader.select(EntryEntity, where, [reader.leagueId, companyIds, missionId, subjectIds]);
}

/** A game's confirmation, and then its amendments. */
export function rulingsOn(reader: Reader, missionId: string): Promise<LeagueEvent[]> {
  const where = `WHERE league_id = $1 AND mission_id = $2
    AND kind IN ('mission_confirmed', 'mission_amended') AND ${stands('events.id')} ORDER BY seq`;
  return reader.select(EventEntity, where, [reader.leagueId, missionId]);
}

/** What has happened to some units and crews, from one event on. */
export function historyFrom(
  reader: Reader,
  seq: number,
  subjectIds: readonly string[],
): Promise<LeagueEvent[]> {
  const where = `WHERE league_id = $1 AND seq >= $2 AND subject_ids && $3 AND ${stands('events.id')} ORDER BY seq`;
  return reader.select(EventEntity, where, [reader.leagueId, seq, subjectIds]);
}
