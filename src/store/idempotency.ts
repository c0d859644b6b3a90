import type { EntityManager } from 'typeorm';
import { Refusal } from '../core/refusal';
import type { Call } from './call';
import { queryPrepared } from './prepared';
import { queryOne } from './table-sql';

const ADMIN_ID = '00000000-0000-0000-0000-000000000000';

/**
 * Runs a write unless its key has succeeded before, and then gives that first answer instead.
 * The caller holds the league's lock, so a retry waits for the attempt ahead of it.
 */
export async function once<Answer>(
  manager: EntityManager,
  { actor, idempotency, dryRun }: Call,
  write: () => Promise<Answer>,
  issuedTokens: readonly string[],
): Promise<Answer> {
  if (!idempotency || dryRun) return write();
  const { key, fingerprint, onReplay, onStored } = idempotency;
  const callerId = actor?.id ?? ADMIN_ID;
  const first = await queryOne<{ fingerprint: string; answer: string }>(
    manager,
    'SELECT fingerprint, answer FROM idempotency_keys WHERE caller_id = $1 AND key = $2',
    [callerId, key],
  );
  if (first) {
    if (first.fingerprint !== fingerprint) {
      throw new Refusal(
        'idempotency_key_reused',
        'This Idempotency-Key was used for another request',
      );
    }
    onReplay();
    return JSON.parse(first.answer) as Answer;
  }
  const answer = await write();
  const stored = Buffer.from(
    issuedTokens.reduce(
      (json, token) => json.replaceAll(`"${token}"`, 'null'),
      JSON.stringify(answer),
    ),
  );
  await queryPrepared(
    manager,
    `INSERT INTO idempotency_keys (caller_id, key, fingerprint, answer, created_at)
     VALUES ($1, $2, $3, $4, now())`,
    [callerId, key, fingerprint, stored],
  );
  if (issuedTokens.length === 0) onStored(answer, stored);
  return answer;
}
