import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Timing } from '../harness/figures';
import { CLIENTS } from '../harness/load';
import type { Scratch } from '../harness/scratch';

const run = promisify(execFile);

export async function assertPgbench(): Promise<void> {
  await run('pgbench', ['--version']).catch(() => {
    throw new Error('The benchmark needs pgbench, which comes with PostgreSQL, on the PATH');
  });
}

/** Writes the wash-ups that `rewind` took back. The server prepares its statements, so this does. */
export async function replayWashups({ url, folder }: Scratch, count: number): Promise<Timing[]> {
  const prefix = join(folder, 'pgbench');
  const running = run(
    'pgbench',
    [
      '--no-vacuum',
      '--protocol=prepared',
      `--client=${CLIENTS}`,
      `--transactions=${count / CLIENTS}`,
      `--define=clients=${CLIENTS}`,
      '--define=turn=0',
      `--file=${join(__dirname, 'washup.pgbench.sql')}`,
      '--log',
      `--log-prefix=${prefix}`,
    ],
    { env: { ...process.env, PGDATABASE: url } },
  );
  await running;
  const log = readFileSync(`${prefix}.${running.child.pid ?? 0}`, 'utf8');
  return log.trim().split('\n').map(timingOf);
}

/** A line of the log is: client, transaction, microseconds taken, script, and when it ended. */
function timingOf(line: string): Timing {
  const [, , taken = NaN, , seconds = NaN, microseconds = NaN] = line.split(' ').map(Number);
  return { ms: taken / 1000, endedAt: seconds * 1000 + microseconds / 1000 };
}
