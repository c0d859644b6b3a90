import { availableParallelism, cpus } from 'node:os';
import { program } from 'commander';
import { type Scratch, withScratch } from './harness/scratch';
import {
  type Halls,
  type Isolations,
  measureEmbedded,
  measureHalls,
  measureIsolations,
  measurePostgres,
} from './measure';
import { FULL, QUICK } from './plan';
import {
  hallTableOf,
  isolationTableOf,
  ratiosOf,
  type Results,
  sideBySideTableOf,
  scalingTableOf,
  tableOf,
} from './report';
import { measureScaling } from './scaling';
import { compareWithCheckout } from './side-by-side';
import { assertPgbench } from './baselines/pgbench';

async function machineOf({ sql }: Scratch): Promise<string> {
  const { rows } = await sql.query<{ server_version: string }>('SHOW server_version');
  return [
    `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`,
    `Node.js ${process.versions.node}`,
    `PostgreSQL ${rows[0]?.server_version.split(' ')[0] ?? ''}`,
  ].join(', ');
}

interface Options {
  json?: boolean;
  quick?: boolean;
  isolation?: boolean;
  scaling?: boolean;
  hall?: boolean;
  against?: string;
}

async function bench(options: Options): Promise<void> {
  const { json, quick = false, against } = options;
  const serverUrl = process.env.DATABASE_URL;
  if (!serverUrl) {
    throw new Error('Set DATABASE_URL to a PostgreSQL on which the benchmark may make a database');
  }
  // Ctrl-C stops the servers too; outliving them lets the run fail, and so drop its database.
  process.once('SIGINT', () => undefined);
  const plan = quick ? QUICK : FULL;
  const isolate = (): Promise<Isolations> =>
    withScratch(serverUrl, (scratch) => measureIsolations(scratch, plan));
  if (options.isolation) {
    const isolation = await isolate();
    console.log(isolationTableOf(isolation));
    if (json) console.log(JSON.stringify({ quick, isolation }));
    return;
  }
  const fillHall = (): Promise<Halls> =>
    withScratch(serverUrl, (scratch) => measureHalls(scratch, plan));
  if (options.hall) {
    const hall = await fillHall();
    console.log(hallTableOf(hall));
    if (json) console.log(JSON.stringify({ quick, hall }));
    return;
  }
  if (against !== undefined) {
    const washups = await compareWithCheckout(serverUrl, against, plan);
    console.log(sideBySideTableOf(washups));
    if (json) console.log(JSON.stringify({ quick, washups }));
    return;
  }
  if (options.scaling) {
    const scaling = await measureScaling(serverUrl, plan);
    console.log(scalingTableOf(scaling));
    if (json) console.log(JSON.stringify({ quick, scaling }));
    return;
  }
  await assertPgbench();
  const results = await withScratch(serverUrl, async (scratch): Promise<Results> => {
    const postgres = await measurePostgres(scratch, plan);
    const embedded = await measureEmbedded(scratch, plan);
    return { ...ratiosOf(postgres), quick, machine: await machineOf(scratch), postgres, embedded };
  });
  const isolation = await isolate();
  const scaling = await measureScaling(serverUrl, plan);
  const hall = await fillHall();
  console.log(
    [
      tableOf(results),
      isolationTableOf(isolation),
      scalingTableOf(scaling),
      hallTableOf(hall),
    ].join('\n\n'),
  );
  if (quick) console.log('A quick run is too small to be held to the targets.');
  if (json) console.log(JSON.stringify({ ...results, isolation, scaling, hall }));
}

program
  .name('npm run bench --')
  .description('Measures Paymaster beside pgbench and a bare server; see docs/performance.md.')
  .option('--json', 'end with every figure as one line of JSON')
  .option('--quick', 'a small run, to see that it all works')
  .option('--isolation', 'only what one league can do to another')
  .option('--scaling', 'only the home screen, verify and pairing in a small and a large league')
  .option('--hall', 'only how soon news reaches a phone in a full hall')
  .option('--against <folder>', "only wash-ups, in turns with another checkout's build")
  .action(bench)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
