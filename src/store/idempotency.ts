import type { EntityManager } from 'typeorm';
import { Refusal } from '../core/refusal';
import type { Call } from './call';
import { IdempotencyKeyEntity } from './entities';
import type { Statement } from './prepared';
import { packAnswer, unpackAnswer } from './stored-answer';

const ADMIN_ID = '00000000-0000-0000-0000-000000000000';

const KEEP_ANSWER = `
  INSERT INTO idempotency_keys (caller_id, key, fingerprint, answer, created_at)
  VALUES ($1, $2, $3, $4, now())`;

export function keyReused(): Refusal {
  return new Refusal('idempotency_key_reused', 'This Idempotency-Key was used for another request');
}

/** Stores the answer under the call's key, if it has one. A token is never stored. */
export function keepAnswer(
  { actor, idempotency, dryRun }: Call,
  answer: unknown,
  tokens: readonly string[] = [],
): Statement | null {
  if (!idempotency || dryRun) return null;
  const { key, fingerprint } = idempotency;
  return {
    text: KEEP_ANSWER,
    values: [actor?.id ?? ADMIN_ID, key, fingerprint, packAnswer(answer, tokens)],
  };
}

/**
 * Gives the first answer if a refused write was a retry, and otherwise throws the refusal. Every
 * retry of a success is refused, by the rules or else by the table of keys, so a first attempt
 * need not look its key up.
 */
export async function replayOr<Answer>(
  refusal: Refusal,
  manager: EntityManager,
  { actor, idempotency, dryRun }: Call,
): Promise<Answer> {
  if (!idempotency || dryRun) throw refusal;
  const { key, fingerprint, onReplay } = idempotency;
  const callerId = actor?.id ?? ADMIN_ID;
  const first = await manager.findOneBy(IdempotencyKeyEntity, { callerId, key });
  if (!first) throw refusal;
  if (first.fingerprint !== fingerprint) throw keyReused();
  onReplay();
  return (await unpackAnswer(manager, first.answer)) as Answer;
}
