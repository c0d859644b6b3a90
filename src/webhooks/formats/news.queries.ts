import { Between, In } from 'typeorm';
import type { EventKind, LeagueEvent } from '../../core/event';
import { UNCONFIRMED_STATES } from '../../core/mission';
import { EventEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { among } from '../../store/tables/stored';
import { ENDING_KINDS, RESULT_KINDS } from './news.rules';

/** The first event after one `seq` and up to another, of these kinds or of any. It has no effects. */
export function firstEvent(
  reader: Reader,
  { after, through }: { after: number; through: number },
  kinds: readonly EventKind[] | null,
): Promise<LeagueEvent | null> {
  return reader
    .list(EventEntity, { seq: Between(after + 1, through), kind: kinds ? In(kinds) : undefined })
    .orderBy('row.seq')
    .limit(1)
    .getOne();
}

export function rewindsResult(reader: Reader, { rewinds }: LeagueEvent): Promise<boolean> {
  return reader.list(EventEntity, { id: In(rewinds), kind: In(RESULT_KINDS) }).getExists();
}

const AT_TABLE = 'SELECT FROM missions m WHERE m.id = ANY(r.mission_ids)';

/** Only the last event to end a table finishes a round, so a webhook that is catching up posts one digest. */
const FINISHED = `
  SELECT id FROM rounds r WHERE league_id = $1 AND mission_ids && $3::uuid[]
    AND NOT EXISTS (${AT_TABLE} AND ${among('m.state', UNCONFIRMED_STATES)})
    AND EXISTS (${AT_TABLE} AND m.state IN ('confirmed', 'forfeited'))
    AND NOT EXISTS (SELECT FROM events e WHERE e.league_id = $1 AND e.seq > $2
      AND ${among('e.kind', ENDING_KINDS)} AND e.mission_ids && r.mission_ids)
  ORDER BY seq`;

/** The ids of the rounds that this event left with a result and no open table. */
export async function roundsFinishedBy(
  { manager, leagueId }: Reader,
  { kind, seq, missionIds }: LeagueEvent,
): Promise<string[]> {
  if (!ENDING_KINDS.includes(kind)) return [];
  const found = await manager.query<{ id: string }[]>(FINISHED, [leagueId, seq, missionIds]);
  return found.map(({ id }) => id);
}
