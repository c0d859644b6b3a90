import { join } from 'node:path';
import { announce } from './harness/announce';
import { type Comparison, inTurn, median, type Speed, speedOf } from './harness/figures';
import { withPaymaster } from './harness/processes';
import type { Scratch } from './harness/scratch';
import { type Hall, measureHall } from './hall';
import {
  type Export,
  exportLedger,
  growLedgers,
  type LedgerTimes,
  timeLedgers,
} from './long-ledger';
import { type Isolation, measureIsolation } from './isolation/isolation';
import type { Plan } from './plan';
import { compareRosters, readFor, rosterReads } from './rosters';
import { foundLeagues } from './season';
import { compareWashups, settleRound } from './washups';

const RESTARTS = 3;

interface Footprint {
  firstStartMs: number;
  startMs: number;
  /** Over everything that the server did in the run. */
  peakMb: number | null;
}

export interface OnPostgres extends Footprint {
  washups: Comparison;
  rosters: Comparison;
  ledgers: LedgerTimes[];
  exports: Export[];
}

export interface OnEmbedded extends Footprint {
  washups: Speed;
  rosters: Speed;
}

export async function measurePostgres(scratch: Scratch, plan: Plan): Promise<OnPostgres> {
  const storage = { DATABASE_URL: scratch.url };
  const figures = await withPaymaster(scratch.folder, storage, async (server) => {
    const { port } = server;
    announce(`Founding ${plan.leagues} leagues`);
    const companies = await foundLeagues(port, plan.leagues, plan.companiesEach);
    announce(`Playing until two ledgers have ${plan.entries} and ${plan.entries * 10} entries`);
    const grown = await growLedgers(port, plan);
    announce('Wash-ups, against pgbench');
    const washups = await compareWashups(scratch, port, companies, plan.rounds);
    announce('Roster reads, against the bare server');
    const rosters = await compareRosters(scratch, port, companies, plan);
    announce('The two long ledgers');
    const ledgers = await timeLedgers(port, grown, plan);
    announce('Exporting the longer one');
    const longest = grown.reduce((a, b) => (a.entries > b.entries ? a : b));
    const exports = await exportLedger(port, longest);
    const footprint = { firstStartMs: server.startMs, peakMb: server.peakMb() };
    return { washups, rosters, ledgers, exports, ...footprint };
  });
  return { ...figures, startMs: await restartMs(scratch.folder, storage) };
}

export async function measureEmbedded({ folder }: Scratch, plan: Plan): Promise<OnEmbedded> {
  announce('The embedded database');
  const storage = { DATABASE_URL: '', PAYMASTER_DATA_DIR: join(folder, 'data') };
  const figures = await withPaymaster(folder, storage, async ({ port, startMs, peakMb }) => {
    const companies = await foundLeagues(port, plan.embeddedLeagues, plan.companiesEach);
    const reads = rosterReads(companies);
    const [, ...warm] = await inTurn(plan.rounds + 1, async () => ({
      washups: await settleRound(port, companies),
      rosters: await readFor(port, plan.rosterSeconds / 2, reads),
    }));
    return {
      washups: speedOf(warm.map(({ washups }) => washups)),
      rosters: speedOf(warm.map(({ rosters }) => rosters)),
      firstStartMs: startMs,
      peakMb: peakMb(),
    };
  });
  return { ...figures, startMs: await restartMs(folder, storage) };
}

export interface Isolations {
  postgres: Isolation[];
  embedded: Isolation[];
}

export async function measureIsolations(
  { folder, url, sql }: Scratch,
  plan: Plan,
): Promise<Isolations> {
  announce('One league against another, on PostgreSQL');
  const postgres = await measureIsolation(folder, { DATABASE_URL: url }, sql, plan);
  announce('The same on the embedded database');
  const storage = { DATABASE_URL: '', PAYMASTER_DATA_DIR: join(folder, 'isolation') };
  return { postgres, embedded: await measureIsolation(folder, storage, null, plan) };
}

export type Halls = Record<'postgres' | 'embedded', Hall>;

export async function measureHalls({ folder, url }: Scratch, plan: Plan): Promise<Halls> {
  const on = (storage: Record<string, string>): Promise<Hall> =>
    withPaymaster(folder, storage, ({ port }) => measureHall(port, plan));
  return {
    postgres: await on({ DATABASE_URL: url }),
    embedded: await on({ DATABASE_URL: '', PAYMASTER_DATA_DIR: join(folder, 'hall') }),
  };
}

async function restartMs(folder: string, storage: Record<string, string>): Promise<number> {
  const start = (): Promise<number> =>
    withPaymaster(folder, storage, ({ startMs }) => Promise.resolve(startMs));
  return median(await inTurn(RESTARTS, start));
}
