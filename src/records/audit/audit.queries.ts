import { Between, type FindOptionsWhere, In } from 'typeorm';
import type { Deal } from '../../core/deal';
import type { EventKind, LeagueEvent } from '../../core/event';
import { dealViewer } from '../../deals/deal.view';
import { DealEntity, EventEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { isoTime, jsonRow } from '../../store/table-sql';
import type { DealBeforeFoldDto, NetPaymentDto } from './audit.dto';

/** The parameters that every query of the report begins with. */
export type Scope = [leagueId: string, from: string, to: string, limit: number];

/** `$5` is the deals that were refunded. */
const SETTLED = `d.league_id = $1 AND d.status = 'settled' AND d.closed_at BETWEEN $2 AND $3
  AND d.id <> ALL($5)`;

/**
 * Grouped by owner, so that folding and founding a new company hides nothing. Each pair appears
 * once, with the net payer first.
 */
const NET_PAYMENTS = `
  WITH payments AS (
    SELECT payer.owner_id AS payer, payee.owner_id AS payee, d.price
    FROM deals d
      JOIN companies payer ON payer.id = d.payer_id
      JOIN companies payee ON payee.id = d.payee_id
    WHERE ${SETTLED} AND payer.owner_id <> payee.owner_id
  ), pairs AS (
    SELECT one, other, count(*)::integer AS deals, sum(paid) AS paid, sum(received) AS received
    FROM payments, LATERAL (VALUES (payer, payee, price, 0), (payee, payer, 0, price))
      AS way (one, other, paid, received)
    GROUP BY one, other
  )
  SELECT one AS "fromMemberId", a.name AS "fromMemberName",
    other AS "toMemberId", b.name AS "toMemberName", deals,
    to_json(paid) AS paid, to_json(received) AS received, to_json(paid - received) AS net
  FROM pairs JOIN members a ON a.id = one JOIN members b ON b.id = other
  WHERE paid > received OR (paid = received AND a.seq < b.seq)
  ORDER BY pairs.paid - pairs.received DESC, a.seq, b.seq LIMIT $4`;

export function netPayments(
  { manager }: Reader,
  scope: Scope,
  refundedIds: readonly string[],
): Promise<NetPaymentDto[]> {
  return manager.query(NET_PAYMENTS, [...scope, refundedIds]);
}

/**
 * SQL: the game of wash-up `w` was confirmed after deal `d` was settled. Times never fall along the
 * log, but many events share one if the clock is set back, and then `seq` decides.
 */
const IS_AFTER_DEAL = `(w.opened_at > d.closed_at OR (w.opened_at = d.closed_at AND
  (SELECT max(seq) FROM events WHERE league_id = $1 AND kind = 'mission_confirmed' AND mission_id = w.mission_id) >
  (SELECT max(seq) FROM events WHERE league_id = $1 AND kind = 'deal_settled' AND d.id = ANY(deal_ids))))`;

/** Deals within `days` of a fold, and older ones if the company played no game in between. */
export async function dealsBeforeFolds(
  reader: Reader,
  scope: Scope,
  refundedIds: readonly string[],
  days: number,
): Promise<DealBeforeFoldDto[]> {
  const { manager } = reader;
  const found = await manager.query<(DealBeforeFoldDto & { deal: Deal })[]>(
    `SELECT ${jsonRow(manager, DealEntity, 'WHERE id = d.id')} AS deal,
       c.id AS "companyId", c.name AS "companyName", c.owner_id AS "memberId",
       ${isoTime('c.folded_at')} AS "foldedAt", since.games AS "gamesAfter",
       to_json(c.treasury) AS "treasuryAtFold"
     FROM deals d JOIN companies c ON c.id IN (d.payer_id, d.payee_id),
       LATERAL (SELECT count(*)::integer AS games FROM washups w
                WHERE company_id = c.id AND ${IS_AFTER_DEAL}) since
     WHERE ${SETTLED} AND c.status = 'folded'
       AND (since.games = 0 OR c.folded_at - d.closed_at <= make_interval(days => $6))
     ORDER BY d.closed_at DESC, d.seq DESC, c.seq LIMIT $4`,
    [...scope, refundedIds, days],
  );
  const view = await dealViewer(
    reader,
    found.map(({ deal }) => deal),
  );
  return found.map((row) => ({ ...row, deal: view(row.deal) }));
}

function latestEvents(
  reader: Reader,
  [, from, to, limit]: Scope,
  filters: FindOptionsWhere<EventEntity>,
): Promise<LeagueEvent[]> {
  const found = reader.list(EventEntity, { ...filters, recordedAt: Between(from, to) });
  return found.orderBy('row.seq', 'DESC').limit(limit).getMany();
}

export function latestConflicts(reader: Reader, scope: Scope): Promise<LeagueEvent[]> {
  return latestEvents(reader, scope, { conflictOfInterest: true });
}

export function latestOfKinds(
  reader: Reader,
  scope: Scope,
  kinds: readonly EventKind[],
): Promise<LeagueEvent[]> {
  return latestEvents(reader, scope, { kind: In(kinds) });
}
