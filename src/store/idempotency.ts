import type { EntityManager } from 'typeorm';
import { Refusal } from '../core/refusal';
import type { Call } from './call';
import { IdempotencyKeyEntity } from './entities';
import { packAnswer, unpackAnswer } from './stored-answer';
import { queryPrepared, type Write } from './table-sql';

const ADMIN_ID = '00000000-0000-0000-0000-000000000000';

/** What a key that came from a backup has in place of its request and its answer. */
export const RESTORED_KEY = { fingerprint: '', answer: '' };

export function keyReused(): Refusal {
  return new Refusal('idempotency_key_reused', 'This Idempotency-Key was used for another request');
}

export function findKey(
  manager: EntityManager,
  callerId: string,
  key: string,
): Promise<IdempotencyKeyEntity | undefined> {
  const sql = 'SELECT * FROM idempotency_keys WHERE caller_id = $1 AND key = $2';
  return queryPrepared(manager, sql, [callerId, key]);
}

/** The first answer, if the call is a retry. */
export async function storedAnswer<Answer>(
  manager: EntityManager,
  { actor, idempotency, dryRun }: Call,
): Promise<Answer | undefined> {
  if (!idempotency || dryRun) return undefined;
  const first = await findKey(manager, actor?.id ?? ADMIN_ID, idempotency.key);
  if (!first) return undefined;
  if (first.fingerprint === RESTORED_KEY.fingerprint) {
    const detail = 'This request was carried out before the league was restored from a backup';
    throw new Refusal('idempotency_key_reused', detail);
  }
  if (first.fingerprint !== idempotency.fingerprint) throw keyReused();
  idempotency.onReplay();
  return (await unpackAnswer(manager, first.answer)) as Answer;
}

/** The write that keeps an answer under the call's key, if it has one. Secrets are never stored. */
export function keepAnswer(
  { actor, idempotency, dryRun }: Call,
  answer: unknown,
  secrets: readonly string[] = [],
): Write[] {
  if (!idempotency || dryRun) return [];
  const { key, fingerprint } = idempotency;
  const row = {
    callerId: actor?.id ?? ADMIN_ID,
    key,
    fingerprint,
    answer: packAnswer(answer, secrets),
    createdAt: new Date(),
  };
  return [{ table: IdempotencyKeyEntity, mode: 'insert', rows: [row] }];
}
