import { readFileSync } from 'node:fs';
import { InvalidArgumentError, program } from 'commander';
import type { Api } from '../support/api';
import { newLeague } from '../support/league';
import { startTestServer, type TestServer } from '../support/server';
import { newStorage, POSTGRES_URL } from '../support/storage';
import { GAMES_A_SEASON, playSeason } from './simulate';
import makeTemplate from '../support/global-setup';

const SEASONS_AT_ONCE = 4;

function wholeNumber(text: string) {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

const options = program
  .name('npm run simulate --')
  .description(
    'Plays random seasons over HTTP and audits the books after every step. It makes a database ' +
      'of its own, on the PostgreSQL of TEST_DATABASE_URL or else embedded.',
  )
  .option('--games <count>', 'how many games to play', wholeNumber, 10_000)
  .option('--seed <number>', "the first season's seed; each later one has the next", wholeNumber, 1)
  .option('--catalog <file>', 'draw designs from a catalog file, not from the built-in few')
  .parse()
  .opts<{ games: number; seed: number; catalog?: string }>();

/** The server reads the file, in any format that it can import. */
async function readCatalog(server: { admin: Api }, file: string) {
  const { organizer, path } = await newLeague(server);
  await organizer.post(`${path}/designs/import`, readFileSync(file));
  const designs = await organizer.all(`${path}/designs`);
  return designs.map(({ id, leagueId, buyable, ...facts }) => facts);
}

async function simulate(server: TestServer) {
  const catalog = options.catalog ? await readCatalog(server, options.catalog) : undefined;
  const outcomes: Record<string, Record<string, number>> = {};
  const started = Date.now();
  let [begun, played, steps] = [0, 0, 0];

  const onGame = () => {
    const seconds = Math.round((Date.now() - started) / 1000);
    const line = `${++played} of ${options.games} games in ${seconds} s`;
    if (process.stdout.isTTY) process.stdout.write(`\r${line}`);
    else if (played % 100 === 0) console.log(line);
  };
  const playSeasons = async () => {
    while (begun < options.games) {
      const seed = options.seed + begun / GAMES_A_SEASON;
      const games = Math.min(GAMES_A_SEASON, options.games - begun);
      begun += games;
      for (const { name, outcome } of await playSeason(server, { seed, games, catalog, onGame })) {
        const counts = (outcomes[name] ??= {});
        counts[outcome] = (counts[outcome] ?? 0) + 1;
        steps++;
      }
    }
  };
  await Promise.all(Array.from({ length: SEASONS_AT_ONCE }, playSeasons));

  for (const [name, counts] of Object.entries(outcomes).sort()) {
    const each = Object.entries(counts).sort(([, a], [, b]) => b - a);
    console.log(`\r${name.padEnd(18)}${each.map((pair) => pair.join(' ')).join(', ')}`);
  }
  console.log(
    `${played} games and ${steps} steps from seed ${options.seed}: every invariant held.`,
  );
}

async function main() {
  if (!POSTGRES_URL) await makeTemplate();
  const storage = await newStorage();
  const server = await startTestServer(storage);
  const interrupted = new Promise((_resolve, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => reject(new Error('Stopped.')));
    }
  });
  try {
    await Promise.race([simulate(server), interrupted]);
  } catch (error) {
    const catalog =
      options.catalog && (error as Error).cause ? ` --catalog ${options.catalog}` : '';
    console.error(`\n${(error as Error).message}${catalog}`);
    process.exitCode = 1;
  } finally {
    await server.close();
    await storage.drop();
  }
}

void main();
