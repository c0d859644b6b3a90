import type { OffReason, Webhook } from '../core/webhook';
import { WebhookEntity } from '../store/entities';
import type { Reader } from '../store/reader';

/**
 * SQL: why webhook `w` of league `l` is switched off, or NULL. It is worked out and not stored, so
 * that no way of losing the role, leaving or going back can forget to switch a webhook off.
 */
export const OFF_REASON = `CASE
  WHEN w.fault IS NOT NULL THEN w.fault
  WHEN w.incarnation <> l.incarnation THEN 'went_back'
  WHEN NOT EXISTS (SELECT FROM members m JOIN tokens t ON t.member_id = m.id
    WHERE m.id = w.organizer_id AND m.role = 'organizer' AND t.hash IS NOT NULL AND t.scope IS NULL)
    THEN 'no_organizer'
  END`;

export function webhooksOf(reader: Reader): Promise<Webhook[]> {
  const where = 'WHERE league_id = $1 AND NOT removed ORDER BY created_at, id';
  return reader.select(WebhookEntity, where, [reader.leagueId]);
}

export async function offReasonsOf(reader: Reader): Promise<Map<string, OffReason | null>> {
  const found = await reader.manager.query<{ id: string; reason: OffReason | null }[]>(
    `SELECT w.id, ${OFF_REASON} AS reason FROM webhooks w JOIN leagues l ON l.id = w.league_id
     WHERE l.id = $1 AND NOT w.removed`,
    [reader.leagueId],
  );
  return new Map(found.map(({ id, reason }) => [id, reason]));
}
