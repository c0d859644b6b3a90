import type { Entry } from '../core/entry';
import { EntryEntity } from '../store/entities';
import { Reader } from '../store/reader';

export function entriesMadeBy(
  reader: Reader,
  companyId: string,
  eventIds: readonly string[],
): Promise<Entry[]> {
  const where = 'WHERE company_id = $1 AND event_id = ANY($2) ORDER BY seq';
  return reader.select(EntryEntity, where, [companyId, eventIds]);
}

/** A company's entries for a game, less those taken back and their reversals. */
export function standingEntries(
  reader: Reader,
  companyId: string,
  missionId: string,
): Promise<Entry[]> {
  const where = `WHERE company_id = $1 AND mission_id = $2
    AND NOT EXISTS (SELECT FROM events WHERE undoes = event_id)
    AND NOT EXISTS (SELECT FROM events WHERE id = event_id AND undoes IS NOT NULL)
    ORDER BY seq`;
  return reader.select(EntryEntity, where, [companyId, missionId]);
}
