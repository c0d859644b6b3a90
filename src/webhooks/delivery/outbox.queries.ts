import type { EntityManager } from 'typeorm';
import type { Webhook } from '../../core/webhook';
import { WebhookEntity } from '../../store/entities';
import { jsonRow, queryPrepared } from '../../store/table-sql';
import { OFF_REASON } from '../webhooks.queries';
import type { Outcome, Schedule } from './outcome.rules';

/*
 * Each of these is one statement, so no transaction or connection is held while a receiver answers.
 * Times are the database's, so the clocks of several processes need not agree.
 */

/** SQL: webhook `w` is behind, is not waiting, and is on. */
const IS_DUE = `NOT w.removed AND coalesce(greatest(w.leased_until, w.next_try_at) <= now(), true)
  AND EXISTS (SELECT FROM leagues l WHERE l.id = w.league_id
    AND (w.after_seq < l.event_count OR json_array_length(w.unsent) > 0) AND ${OFF_REASON} IS NULL)`;

/** SQL: the row of webhook `w` is still as this process read it. */
const IS_UNCHANGED = 'w.id = $1 AND w.version = $2';

/** SQL: notes a delivery, or else the failure `$3` and any fault `$4`. */
const NOTE = `
  last_delivery_at = CASE WHEN $3::text IS NULL THEN now() ELSE last_delivery_at END,
  last_failure_at = CASE WHEN $3 IS NULL THEN last_failure_at ELSE now() END,
  last_failure = coalesce($3, last_failure),
  fault = coalesce($4, fault)`;

/** Times are stored to the millisecond. Rounded up, a wait of nothing could end in the future. */
const inSeconds = (parameter: string): string =>
  `date_trunc('milliseconds', now() + make_interval(secs => ${parameter}))`;

type Cursor = Pick<Webhook, 'afterSeq' | 'unsent'>;

/**
 * `anyOn` is false if every webhook is removed or has a fault, so that none can become due by
 * itself.
 */
export async function dueWebhookIds(
  manager: EntityManager,
): Promise<{ due: string[]; anyOn: boolean }> {
  const found = await queryPrepared<{ due: string[]; anyOn: boolean }>(
    manager,
    `SELECT to_json(ARRAY(SELECT id FROM webhooks w WHERE ${IS_DUE})) AS due,
      EXISTS (SELECT FROM webhooks WHERE NOT removed AND fault IS NULL) AS "anyOn"`,
    [],
  );
  return found ?? { due: [], anyOn: false };
}

export async function dueWebhook(manager: EntityManager, id: string): Promise<Webhook | null> {
  const row = jsonRow(manager, WebhookEntity, `w WHERE w.id = $1 AND ${IS_DUE}`);
  const found = await queryPrepared<{ row: Webhook | null }>(manager, `SELECT ${row} AS row`, [id]);
  return found?.row ?? null;
}

/** Moves the cursor past events that the webhook does not get. */
export async function skipTo(
  manager: EntityManager,
  { id, version }: Webhook,
  seq: number,
): Promise<void> {
  await queryPrepared(
    manager,
    `UPDATE webhooks w SET version = version + 1, after_seq = $3 WHERE ${IS_UNCHANGED}`,
    [id, version, seq],
  );
}

/** Gives the leased webhook, or null if another process has it or it has changed since it was read. */
export async function lease(
  manager: EntityManager,
  webhook: Webhook,
  seconds: number,
): Promise<Webhook | null> {
  const leased = await queryPrepared<Pick<Webhook, 'version'>>(
    manager,
    `UPDATE webhooks w SET version = version + 1, leased_until = ${inSeconds('$3')}
     WHERE ${IS_UNCHANGED} AND ${IS_DUE} RETURNING version`,
    [webhook.id, webhook.version, seconds],
  );
  return leased ? { ...webhook, ...leased } : null;
}

/** Ends a lease as if there had been no try. */
export async function release(manager: EntityManager, { id, version }: Webhook): Promise<void> {
  const sql = `UPDATE webhooks w SET leased_until = NULL WHERE ${IS_UNCHANGED}`;
  await queryPrepared(manager, sql, [id, version]);
}

/** Ends a lease, with what came of the try. */
export async function settle(
  manager: EntityManager,
  { id, version }: Webhook,
  result: Pick<Outcome, 'failure'> & Schedule & Cursor,
): Promise<void> {
  const { failure, fault, failures, waitSeconds, afterSeq, unsent } = result;
  await queryPrepared(
    manager,
    `UPDATE webhooks w SET version = version + 1, leased_until = NULL, ${NOTE},
       failures = $5, next_try_at = ${inSeconds('$6')}, after_seq = $7, unsent = $8
     WHERE ${IS_UNCHANGED}`,
    [id, version, failure, fault, failures, waitSeconds, afterSeq, JSON.stringify(unsent)],
  );
}

/**
 * Records a test message. It does not add to `failures`, but a pause that the receiver asks for is
 * honoured.
 */
export async function noteTest(
  manager: EntityManager,
  id: string,
  { askedSeconds, failure, fault }: Outcome,
): Promise<void> {
  await queryPrepared(
    manager,
    `UPDATE webhooks SET ${NOTE}, next_try_at = greatest(next_try_at, ${inSeconds('$2')}) WHERE id = $1`,
    [id, askedSeconds, failure, fault],
  );
}
