import type { Api, Reply } from '../support/api';
import type { TestLeague } from '../support/league';
import { Auditor } from './auditor';
import { LogCheck } from './log-check';
import type { Random } from './random';
import assert from 'node:assert/strict';

export interface Step {
  name: string;
  by: Api;
  /** Such as `POST /units/{id}/sell`. */
  route: string;
  body?: object;
  /** Without this, the rules may go either way. */
  expect?: 'success' | 'refusal';
}

export interface Player {
  api: Api;
  companyId: string;
}

/** One league in play. Every write goes through `take`, which audits the books after it. */
export class Season {
  readonly auditor: Auditor;
  readonly players: Player[] = [];
  readonly designs: any[] = [];
  readonly deals: any[] = [];
  /** The missions that were confirmed, and each unit that was ever signed. */
  readonly played: any[] = [];
  readonly fielded = new Map<string, any>();
  /** Each step and what came of it. It holds no id, so a replay has the same. */
  readonly log: { name: string; outcome: string; treasuries: number[] }[] = [];
  lastStep?: Step;
  lastProblem: any;

  constructor(
    readonly league: TestLeague,
    readonly random: Random,
    private readonly logCheck: LogCheck,
  ) {
    this.auditor = new Auditor(league.organizer, league.id);
  }

  rosterOf = ({ companyId }: Player) => this.auditor.rosters.get(companyId);
  ownerOf = (id: string | null) => this.players.find(({ companyId }) => companyId === id);

  /** Gives the answer, or null for a refusal. */
  async take(step: Step): Promise<any> {
    this.lastStep = step;
    const tryFirst = this.random.chance(5) && !step.route.endsWith('/persuade');
    const before = tryFirst || step.expect !== 'success' ? await this.view(step) : null;
    if (tryFirst) {
      await this.send(step, '?dryRun=true');
      await this.assertUnchanged(step, before, 'A dry run');
    }

    const { status, body } = await this.sendWithRetries(step);
    const outcome = status < 300 ? 'success' : 'refusal';
    assert.equal(
      outcome,
      step.expect ?? outcome,
      `Expected ${step.expect}: ${JSON.stringify(body)}`,
    );
    if (outcome === 'refusal') this.lastProblem = body;
    if (outcome === 'refusal') await this.assertUnchanged(step, before, 'A refusal');
    else await this.assertOneEvent(body.receipt);

    const treasuries = [...this.auditor.rosters.values()].map(({ company }) => company.treasury);
    this.log.push({ name: step.name, outcome: status < 300 ? 'done' : body.code, treasuries });
    return outcome === 'success' ? body : null;
  }

  private send({ by, route, body = {} }: Step, query = '', headers = {}) {
    const [method, path] = route.split(' ') as [string, string];
    return by.send(method, path + query, body, headers);
  }

  /** Now and then a client sends a request twice under one key, at once or in turn. */
  private async sendWithRetries(step: Step): Promise<Reply> {
    const send = () => this.send(step, '', { 'idempotency-key': `step-${this.log.length}` });
    const retry = this.random.weighted({ never: 18, atOnce: 1, inTurn: 1 });
    if (retry === 'never') return send();
    const [first, second] =
      retry === 'atOnce' ? await Promise.all([send(), send()]) : [await send(), await send()];
    assert.deepEqual(second.body, first.body, 'A retry was answered differently');
    const replays = [first, second].filter(({ headers }) => headers.has('idempotency-replayed'));
    assert.equal(replays.length, first.status < 300 ? 1 : 0, 'A retry was not a replay');
    return first;
  }

  /** The rosters, and whatever the step's route names. */
  private async view({ route }: Step) {
    const path = route.split(' ')[1]!;
    const subject = path.startsWith('/leagues/') ? path : path.split('/').slice(0, 3).join('/');
    const { body } = await this.league.organizer.send('GET', subject);
    return { subject: body, rosters: new Map(this.auditor.rosters) };
  }

  private async assertUnchanged(step: Step, before: unknown, what: string) {
    assert.deepEqual(await this.auditor.catchUp(), [], `${what} left an event`);
    assert.deepEqual(await this.view(step), before, `${what} changed the books`);
  }

  private async assertOneEvent(receipt: any) {
    const events = await this.auditor.catchUp();
    await this.logCheck.catchUp();
    assert.equal(events.length, 1, `A write left ${events.length} events`);
    for (const { companyId, entries, ledgerHead } of receipt?.companies ?? []) {
      const chain = this.auditor.chains.get(companyId)!;
      const stored = chain.entries.filter(({ eventId }) => eventId === events[0].id);
      assert.deepEqual(
        [entries, ledgerHead],
        [stored, chain.head],
        'The receipt is not the ledger',
      );
    }
  }
}
