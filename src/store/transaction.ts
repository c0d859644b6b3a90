import { Socket } from 'node:net';
import type { PoolClient } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { Refusal } from '../core/refusal';
import type { Call } from './call';
import { keyReused, replayOr } from './idempotency';
import type { Statement } from './prepared';
import { Turns } from './turns';

/** An answer, and the statements still to run before it holds. */
export interface Decision<Answer> {
  answer: Answer;
  statements: Statement[];
}

type Work<Result> = (manager: EntityManager) => Promise<Result>;

const idTaken = (): Refusal =>
  new Refusal('id_taken', 'An id that this request chose is in use already');

/** The primary keys whose values a client chooses, and so may find in use. */
const CLASHES: Partial<Record<string, () => Refusal>> = {
  units_pkey: idTaken,
  pilots_pkey: idTaken,
  idempotency_keys_pkey: keyReused,
};

/** One at a time, as the league's lock would have it, but without each holding a connection. */
const WRITE_TURNS = { atOnce: 1, mostWaiting: 200, waitSeconds: 30, what: "this league's writes" };
const writeTurns = new WeakMap<DataSource, Turns>();

/** For reads that must all see one moment. They take no lock, and stop at the signal. */
export function inSnapshot<Answer>(
  dataSource: DataSource,
  look: Work<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const work: Work<Decision<Answer>> = async (manager) => {
    if (manager.queryRunner) manager.queryRunner.data.signal = signal;
    return { answer: await look(manager), statements: [] };
  };
  return runTransaction(
    dataSource,
    ['BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY', 'COMMIT'],
    work,
  );
}

/** For a call that writes. A refusal, a retry or a dry run rolls it all back. */
export async function inTransaction<Answer>(
  dataSource: DataSource,
  call: Call,
  write: Work<Decision<Answer>>,
): Promise<Answer> {
  const turns = writeTurns.get(dataSource) ?? new Turns(WRITE_TURNS);
  writeTurns.set(dataSource, turns);
  const end = call.dryRun ? 'ROLLBACK' : 'COMMIT';
  const endTurn = await turns.take(call.leagueId ?? 'the server', call.signal);
  try {
    // A write must see what was committed while it waited for the lock, whatever the host's default.
    return await runTransaction(
      dataSource,
      ['BEGIN ISOLATION LEVEL READ COMMITTED', end],
      write,
    ).finally(endTurn);
  } catch (error) {
    const { constraint = '' } = Object(error) as { constraint?: string };
    const refusal = error instanceof Refusal ? error : CLASHES[constraint]?.();
    if (!refusal) throw error;
    return replayOr(refusal, dataSource.manager, call);
  }
}

/**
 * The connections are pipelined, so `begin` travels with the first read, and `end` with the writes.
 * If one of those fails, PostgreSQL takes the COMMIT behind it as a ROLLBACK.
 */
async function runTransaction<Answer>(
  dataSource: DataSource,
  [begin, end]: [string, string],
  work: Work<Decision<Answer>>,
): Promise<Answer> {
  const runner = dataSource.createQueryRunner();
  // pg's own client sends in the order of the calls, which TypeORM's runner does not promise.
  const client = (await runner.connect()) as PoolClient;
  try {
    sendTogether(client);
    const [, { answer, statements }] = await Promise.all([
      client.query(begin),
      work(runner.manager),
    ]);
    sendTogether(client);
    await Promise.all([...statements.map((each) => client.query(each)), client.query(end)]);
    return answer;
  } catch (error) {
    // If the rollback fails too the connection is gone, and the first error says why.
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    await runner.release();
  }
}

/** What the client is given in this tick goes in one packet. PGlite has no socket to hold back. */
function sendTogether({ connection: { stream } }: PoolClient): void {
  if (!(stream instanceof Socket)) return;
  stream.cork();
  process.nextTick(() => {
    stream.uncork();
  });
}
