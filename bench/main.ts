import { availableParallelism, cpus } from 'node:os';
import { program } from 'commander';
import { type Scratch, withScratch } from './harness/scratch';
import { measureEmbedded, measureHalls, measureIsolations, measurePostgres } from './measure';
import { FULL, type Plan, QUICK } from './plan';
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

/** One part of the benchmark: its table, and its figures for `--json`. */
interface Part {
  table: string;
  figures: object;
}

type Measure = (serverUrl: string, plan: Plan) => Promise<Part>;

const speed: Measure = async (serverUrl, plan) => {
  await assertPgbench();
  const results = await withScratch(serverUrl, async (scratch): Promise<Results> => {
    const postgres = await measurePostgres(scratch, plan);
    const embedded = await measureEmbedded(scratch, plan);
    return { ...ratiosOf(postgres), machine: await machineOf(scratch), postgres, embedded };
  });
  return { table: tableOf(results), figures: results };
};

const isolation: Measure = async (serverUrl, plan) => {
  const figures = await withScratch(serverUrl, (scratch) => measureIsolations(scratch, plan));
  return { table: isolationTableOf(figures), figures: { isolation: figures } };
};

const scaling: Measure = async (serverUrl, plan) => {
  const figures = await measureScaling(serverUrl, plan);
  return { table: scalingTableOf(figures), figures: { scaling: figures } };
};

const hall: Measure = async (serverUrl, plan) => {
  const figures = await withScratch(serverUrl, (scratch) => measureHalls(scratch, plan));
  return { table: hallTableOf(figures), figures: { hall: figures } };
};

function against(checkout: string): Measure {
  return async (serverUrl, plan) => {
    const washups = await compareWithCheckout(serverUrl, checkout, plan);
    return { table: sideBySideTableOf(washups), figures: { washups } };
  };
}

function chosen(options: Options): Measure[] {
  const named = [
    options.isolation && isolation,
    options.scaling && scaling,
    options.hall && hall,
    options.against !== undefined && against(options.against),
  ].filter((measure) => typeof measure === 'function');
  return named.length > 0 ? named : [speed, isolation, scaling, hall];
}

async function bench(options: Options): Promise<void> {
  const { json, quick = false } = options;
  const serverUrl = process.env.DATABASE_URL;
  if (!serverUrl) {
    throw new Error('Set DATABASE_URL to a PostgreSQL on which the benchmark may make a database');
  }
  // Ctrl-C stops the servers too; outliving them lets the run fail, and so drop its database.
  process.once('SIGINT', () => undefined);
  const all = { quick };
  for (const measure of chosen(options)) {
    const { table, figures } = await measure(serverUrl, quick ? QUICK : FULL);
    console.log(`${table}\n`);
    Object.assign(all, figures);
  }
  if (quick) console.log('A quick run is too small for its figures to be compared.');
  if (json) console.log(JSON.stringify(all));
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
