import { type Connection, withConnection } from './connection';
import type { Timing } from './figures';

export const CLIENTS = 8;

/** Shares the jobs among clients, each of which waits for one job before it takes the next. */
export async function share<Job, Result>(
  port: number,
  jobs: Iterable<Job>,
  work: (connection: Connection, job: Job) => Promise<Result>,
): Promise<Result[]> {
  const queue = numbered(jobs);
  const results: Result[] = [];
  const client = (): Promise<void> =>
    withConnection(port, async (connection) => {
      for (const [index, job] of queue) results[index] = await work(connection, job);
    });
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return results;
}

function* numbered<Job>(jobs: Iterable<Job>): Generator<[number, Job]> {
  let index = 0;
  for (const job of jobs) yield [index++, job];
}

export async function timed(connection: Connection, request: Buffer): Promise<Timing> {
  const startedAt = performance.now();
  await connection.send(request);
  const endedAt = performance.now();
  return { ms: endedAt - startedAt, endedAt };
}

/** The requests, round and round, until the time is up. */
export function* repeatFor(seconds: number, requests: readonly Buffer[]): Generator<Buffer> {
  const end = performance.now() + seconds * 1000;
  for (;;) {
    for (const request of requests) {
      if (performance.now() > end) return;
      yield request;
    }
  }
}
