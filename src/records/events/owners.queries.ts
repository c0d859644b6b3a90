import type { LeagueEvent } from '../../core/event';
import { Reader } from '../../store/reader';

/**
 * SQL: the member who ran company `c` when the event with this `seq` happened. That is the old owner in
 * the next hand-over, whose only effect is on the company, or else today's owner.
 */
export function ownerAt(seq: string): string {
  return `coalesce((
    SELECT (h.effects -> 0 -> 'before' ->> 'ownerId')::uuid FROM events h
    WHERE h.league_id = c.league_id AND h.kind = 'company_handed_over' AND h.seq > ${seq}
      AND c.id = ANY(h.company_ids)
    ORDER BY h.seq LIMIT 1), c.owner_id)`;
}

/** Those of these companies that an event's actor ran at the time. */
export async function runByActor(
  { manager }: Reader,
  { actorId, seq }: Pick<LeagueEvent, 'actorId' | 'seq'>,
  companyIds: readonly string[],
): Promise<string[]> {
  const found = await manager.query<{ id: string }[]>(
    `SELECT id FROM companies c WHERE id = ANY($1) AND ${ownerAt('$2')} = $3`,
    [companyIds, seq, actorId],
  );
  return found.map(({ id }) => id);
}
