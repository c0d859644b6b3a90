import { EventEmitter, once } from 'node:events';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { announce } from './harness/announce';
import { withConnection } from './harness/connection';
import { median } from './harness/figures';
import { homeRequests } from './home';
import type { Plan } from './plan';
import { type Company, foundLeagues, post } from './season';

/* The app's own timing, from web/src/api/refresher.ts and web/src/home. */
const GATHER_MS = 300;
const SPREAD_MS = { least: 1000, most: 5000 };
const LOOK_EVERY_MS = 15_000;
const OWN_READS = ['me', 'roster', 'tasks', "tonight's table", 'news'];
const OTHERS_READS = ['tasks', 'news'];

const EVENT_EVERY_MS = 1000;

export interface Hall {
  phones: number;
  medianMs: number;
  worstMs: number;
}

/** A player's phone on Home. It emits `caughtUp` once it has read an event of its own company. */
class Phone extends EventEmitter {
  private isWaiting = false;

  constructor(
    private readonly port: number,
    readonly company: Company,
    private readonly signal: AbortSignal,
  ) {
    super();
  }

  async open(): Promise<void> {
    const { id, league, token } = this.company;
    const stream = await this.get(`/v1/leagues/${league.id}/events/stream`, token);
    const parser = createParser({
      onEvent: ({ data }) => {
        const { companyIds } = JSON.parse(data) as { companyIds: string[] };
        this.inBackground(companyIds.includes(id) ? this.readOwn() : this.readOthers());
      },
    });
    stream.setEncoding('utf8').on('data', parser.feed.bind(parser));
    stream.on('error', this.fail.bind(this));
    this.inBackground(this.lookForDevices());
  }

  private async readOwn(): Promise<void> {
    await this.read(OWN_READS, GATHER_MS);
    this.emit('caughtUp');
  }

  private async readOthers(): Promise<void> {
    if (this.isWaiting) return;
    this.isWaiting = true;
    const { least, most } = SPREAD_MS;
    await sleep(least + Math.random() * (most - least));
    this.isWaiting = false;
    await this.read(OTHERS_READS, 0);
  }

  private async lookForDevices(): Promise<void> {
    await this.read(['devices'], Math.random() * LOOK_EVERY_MS);
    for (;;) await this.read(['devices'], LOOK_EVERY_MS);
  }

  private async read(names: string[], afterMs: number): Promise<void> {
    await sleep(afterMs, undefined, { signal: this.signal });
    const asks = Object.entries(homeRequests(this.company, '')).filter(([name]) =>
      names.includes(name),
    );
    await Promise.all(
      asks.map(async ([, { path, token }]) => once((await this.get(path, token)).resume(), 'end')),
    );
  }

  private async get(path: string, token: string): Promise<IncomingMessage> {
    const { port, signal } = this;
    const headers = { authorization: `Bearer ${token}` };
    const request = httpGet({ host: '127.0.0.1', port, path, headers, signal });
    const [answer] = (await once(request, 'response')) as [IncomingMessage];
    request.on('error', this.fail.bind(this));
    if (answer.statusCode !== 200) throw new Error(`${path} answered ${answer.statusCode}`);
    return answer;
  }

  private inBackground(work: Promise<void>): void {
    work.catch(this.fail.bind(this));
  }

  /** Nothing listens for `error` between events, so a failure then ends the run too. */
  private fail(error: unknown): void {
    if (!this.signal.aborted) this.emit('error', error);
  }
}

/** Each second a player proposes a game. Times how long the opponent's phone takes to have read it. */
export async function measureHall(port: number, { hall }: Plan): Promise<Hall> {
  announce(`A hall of ${hall.phones} phones`);
  const companies = await foundLeagues(port, 1, hall.phones);
  const closing = new AbortController();
  const phones = companies.map((each) => new Phone(port, each, AbortSignal.any([closing.signal])));
  try {
    for (const phone of phones) await phone.open();
    const times = await Promise.all(
      Array.from({ length: hall.events }, async (_, nth) => {
        await sleep(nth * EVENT_EVERY_MS);
        const [proposer, opponent] = phones.slice(2 * nth);
        if (!proposer || !opponent) throw new Error('Each event takes two phones of its own');
        return timeProposal(port, proposer.company, opponent);
      }),
    );
    return { phones: hall.phones, medianMs: median(times), worstMs: Math.max(...times) };
  } finally {
    closing.abort();
  }
}

function timeProposal(
  port: number,
  { id, league, token }: Company,
  opponent: Phone,
): Promise<number> {
  const sides = { attacker: { companyId: id }, defender: { companyId: opponent.company.id } };
  const proposal = { type: 'escort', size: 'large', ...sides };
  return withConnection(port, async (connection) => {
    const startedAt = performance.now();
    await Promise.all([
      once(opponent, 'caughtUp'),
      connection.ask(post(`/leagues/${league.id}/missions`, token, proposal)),
    ]);
    return performance.now() - startedAt;
  });
}
