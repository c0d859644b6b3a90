import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { EVENT_KINDS } from '../../src/core/event';
import { makeTemplate } from '../support/prepare';
import { POSTGRES_URL } from '../support/storage';
import type { News, Played } from './worker';

/** Some checks read a whole league, so many short ones keep the time in step with the games. */
const GAMES = { league: 20, feud: 10 };

/** While one waits for the database, the other runs. */
const LEAGUES_A_WORKER = 2;

function wholeNumber(text: string) {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

const options = program
  .name('npm run simulate --')
  .description(
    'Plays random leagues over HTTP and audits their books. For each core it makes a database ' +
      'of its own, on the PostgreSQL of TEST_DATABASE_URL or else embedded.',
  )
  .option('--games <count>', 'how many games to play', wholeNumber, 10_000)
  .option('--seed <number>', "the first league's seed; each later one has the next", wholeNumber, 1)
  .option('--catalog <file>', 'draw designs from a catalog file, not from the built-in few')
  .option('--sparse', 'make the costliest checks after each game, not after each step')
  .option('--feuds', 'pass a few units and crews back and forth, and then void every game')
  .parse()
  .opts<{ games: number; seed: number; catalog?: string; sparse?: boolean; feuds?: boolean }>();

const GAMES_A_LEAGUE = options.feuds ? GAMES.feud : GAMES.league;
const plans = Array.from({ length: Math.ceil(options.games / GAMES_A_LEAGUE) }, (_, index) => ({
  seed: options.seed + index,
  sparse: options.sparse,
  feud: options.feuds,
  games: Math.min(GAMES_A_LEAGUE, options.games - index * GAMES_A_LEAGUE),
}));
const outcomes: Record<string, Record<string, number>> = {};
const total = { games: 0, steps: 0 };
const unplayed = new Set<string>(EVENT_KINDS);

function tally({ games, log, kinds = [] }: Played) {
  for (const kind of kinds) unplayed.delete(kind);
  for (const { name, outcome } of log) {
    const counts = (outcomes[name] ??= {});
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  total.games += games;
  total.steps += log.length;
  console.log(`${total.games} of ${options.games} games in ${Math.round(process.uptime())} s`);
}

/** Hands a worker one plan after another, until none is left. */
function keepBusy(worker: ChildProcess): Promise<void> {
  let playing = 0;
  return new Promise((resolve, reject) => {
    worker.on('exit', () => reject(new Error('A worker stopped.')));
    worker.on('message', (news: News) => {
      if (news !== 'ready') {
        if ('failure' in news) return reject(new Error(news.failure));
        tally(news);
        playing--;
      }
      for (; playing < LEAGUES_A_WORKER && plans.length > 0; playing++) worker.send(plans.shift()!);
      if (playing === 0) resolve();
    });
  });
}

function report() {
  for (const [name, counts] of Object.entries(outcomes).sort()) {
    const each = Object.entries(counts).sort(([, a], [, b]) => b - a);
    console.log(`${name.padEnd(20)}${each.map((pair) => pair.join(' ')).join(', ')}`);
  }
  if (!options.feuds) console.log(`Kinds of event not played: ${[...unplayed].join(', ')}`);
  const { games, steps } = total;
  console.log(`${games} games and ${steps} steps from seed ${options.seed}: every invariant held.`);
}

async function main() {
  if (!POSTGRES_URL) await makeTemplate();
  const length = Math.min(availableParallelism(), Math.ceil(plans.length / LEAGUES_A_WORKER));
  const workers = Array.from({ length }, () =>
    fork(join(__dirname, 'worker.ts'), options.catalog ? [options.catalog] : []),
  );
  const interrupted = new Promise((_resolve, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => reject(new Error('Stopped.')));
    }
  });
  try {
    await Promise.race([Promise.all(workers.map(keepBusy)), interrupted]);
    report();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    plans.length = 0;
    for (const worker of workers) if (worker.connected) worker.disconnect();
  }
}

void main();
