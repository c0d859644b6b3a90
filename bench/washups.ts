import { deepStrictEqual } from 'node:assert';
import { compare, type Comparison, inTurn, type Timing } from './harness/figures';
import { share, timed } from './harness/load';
import type { Scratch } from './harness/scratch';
import { type Company, playGame, wholeWashup } from './season';
import { replayWashups } from './baselines/pgbench';
import { checksums, mark, rewind } from './baselines/replay';

/** Every company plays a game, and then the wash-ups are timed. */
export async function settleRound(port: number, companies: Company[]): Promise<Timing[]> {
  const open = await share(port, companies, playGame);
  return share(port, open.map(wholeWashup), timed);
}

/** In each round the server's wash-ups are taken back, and pgbench writes the very same rows. */
export async function compareWashups(
  scratch: Scratch,
  port: number,
  companies: Company[],
  count: number,
): Promise<Comparison> {
  const { sql } = scratch;
  await settleRound(port, companies);
  await sql.query('ANALYZE');
  const rounds = await inTurn(count, async () => {
    const open = await share(port, companies, playGame);
    await mark(sql);
    await sql.query('VACUUM');
    const server = await share(port, open.map(wholeWashup), timed);
    const written = await checksums(sql);

    await rewind(
      sql,
      open.map(({ id }) => id),
    );
    await sql.query('VACUUM');
    const baseline = await replayWashups(scratch, open.length);
    deepStrictEqual(await checksums(sql), written);
    return { server, baseline };
  });
  return compare(rounds);
}
