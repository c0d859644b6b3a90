import { announce } from './harness/announce';
import { wire, withConnection } from './harness/connection';
import { inTurn, median } from './harness/figures';
import { timed } from './harness/load';
import { withPaymaster } from './harness/processes';
import { withScratch } from './harness/scratch';
import { get, homeRequests } from './home';
import { pairRound, playTables } from './pairing';
import type { Plan } from './plan';
import { type Company, foundLeagues } from './season';

const GROWTH = 10;
const VERIFIES = 3;

export interface LeagueTimes {
  companies: number;
  games: number;
  events: number;
  slowestPairingMs: number;
  verifyMs: number;
  /** By request of the app's home screen, the median time. */
  homeMs: Record<string, number>;
}

export type Scaling = Record<'small' | 'large', LeagueTimes>;

interface Club {
  port: number;
  player: Company;
  facts: Pick<LeagueTimes, 'companies' | 'games' | 'slowestPairingMs'>;
}

/** Each league has a database of its own, or a scan of a whole table would slow both alike. */
export function measureScaling(serverUrl: string, { scaling }: Plan): Promise<Scaling> {
  const withClub = (size: number, use: (club: Club) => Promise<Scaling>): Promise<Scaling> =>
    withScratch(serverUrl, ({ folder, url }) =>
      withPaymaster(folder, { DATABASE_URL: url }, async ({ port }) =>
        use(await playRounds(port, size, scaling.rounds)),
      ),
    );
  return withClub(scaling.companies, (small) =>
    withClub(scaling.companies * GROWTH, async (large) => {
      announce('The home screen, and verify');
      const [smaller, larger] = [await Timer.of(small), await Timer.of(large)];
      // They take turns, so that a busy moment falls on both.
      await inTurn(scaling.reads, () => smaller.readHome().then(() => larger.readHome()));
      await inTurn(VERIFIES, () => smaller.verify().then(() => larger.verify()));
      return { small: smaller.times(), large: larger.times() };
    }),
  );
}

/** One more round is left unplayed, as at the start of a club night. */
async function playRounds(port: number, size: number, rounds: number): Promise<Club> {
  announce(`Playing ${rounds} rounds with ${size} companies`);
  const companies = await foundLeagues(port, 1, size);
  const player = companies.at(-1);
  if (!player) throw new Error('A league takes companies');
  const facts = { companies: size, games: 0, slowestPairingMs: 0 };
  for (let round = 0; round <= rounds; round++) {
    const { tables, ms } = await withConnection(port, (connection) =>
      pairRound(connection, player.league, companies),
    );
    facts.slowestPairingMs = Math.max(facts.slowestPairingMs, ms);
    if (round === rounds) break;
    await playTables(port, tables, companies);
    facts.games += tables.length;
  }
  return { port, player, facts };
}

class Timer {
  private readonly reads = new Map<string, number[]>();
  private readonly verifies: number[] = [];

  private constructor(
    private readonly club: Club,
    private readonly log: { events: number; head: string },
  ) {}

  static async of(club: Club): Promise<Timer> {
    const { league, token } = club.player;
    const ask = get(`/leagues/${league.id}/head`, token);
    return new Timer(club, await withConnection(club.port, (connection) => connection.ask(ask)));
  }

  readHome(): Promise<void> {
    return withConnection(this.club.port, async (connection) => {
      for (const [name, ask] of Object.entries(homeRequests(this.club.player, this.log.head))) {
        const { ms } = await timed(connection, wire(ask));
        this.reads.set(name, [...(this.reads.get(name) ?? []), ms]);
      }
    });
  }

  verify(): Promise<void> {
    const { league, token } = this.club.player;
    return withConnection(this.club.port, async (connection) => {
      const startedAt = performance.now();
      const { ok } = await connection.ask<{ ok: boolean }>(
        get(`/leagues/${league.id}/verify`, token),
      );
      this.verifies.push(performance.now() - startedAt);
      if (!ok) throw new Error('The league does not verify');
    });
  }

  times(): LeagueTimes {
    const homeMs = Object.fromEntries(
      [...this.reads].map(([name, times]) => [name, median(times)]),
    );
    return { ...this.club.facts, events: this.log.events, verifyMs: median(this.verifies), homeMs };
  }
}
