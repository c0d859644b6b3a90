import assert from 'node:assert/strict';
import { type EventKind, GAME_CORRECTIONS } from '../../src/core/event';
import type { Api, Reply } from '../support/api';
import type { TestLeague } from '../support/league';
import { Auditor } from './auditor';
import { LogCheck } from './log-check';
import type { Random } from './random';

export interface Step {
  name: string;
  by: Api;
  /** Such as `POST /units/{id}/sell`. */
  route: string;
  body?: object;
  /** Without this, the rules may go either way. */
  expect?: 'success' | 'refusal';
  /** Its answer has a secret, which a retry would not show again. */
  once?: boolean;
}

const CORRECTIONS: (EventKind | '')[] = [
  'event_undone',
  'event_rewound',
  ...GAME_CORRECTIONS,
  'company_adjusted',
];

export interface Player {
  api: Api;
  companyId: string;
}

/** One league in play. Every write goes through `take`, which audits the books after it. */
export class Campaign {
  readonly auditor: Auditor;
  readonly players: Player[] = [];
  readonly designs: any[] = [];
  readonly deals: any[] = [];
  /** The missions that were confirmed, and each unit that was ever signed. */
  readonly played: any[] = [];
  readonly fielded = new Map<string, any>();
  /** Each step and what came of it. It holds no id, so a replay has the same. */
  readonly log: { name: string; outcome: string; treasuries: number[] }[] = [];
  /** By closed season, the scoring values and each active company's net worth at its close. */
  readonly closings = new Map<string, { values: any; worths: Map<string, number> }>();
  lastStep?: Step;
  lastProblem: any;

  constructor(
    readonly league: TestLeague,
    readonly random: Random,
    readonly preset: string,
    readonly logCheck: LogCheck,
    private readonly sparse: boolean,
  ) {
    this.auditor = new Auditor(league.organizer, league.id);
  }

  rosterOf = ({ companyId }: Player) => this.auditor.rosters.get(companyId);
  ownerOf = (id: string | null) => this.players.find(({ companyId }) => companyId === id);

  /** An organizer's step, which must succeed. */
  rule = (name: string, route: string, body?: object) =>
    this.take({ name, by: this.league.organizer, route, body, expect: 'success' });

  /** Gives the answer, or null for a refusal. */
  async take(step: Step): Promise<any> {
    this.lastStep = step;
    if (this.random.chance(5) && !step.route.endsWith('/persuade')) {
      await this.send(step, '?dryRun=true');
      assert.deepEqual(await this.logCheck.catchUp(), [], 'A dry run left an event');
    }

    const { status, body } = await this.sendWithRetries(step);
    const outcome = status < 300 ? 'success' : 'refusal';
    assert.equal(
      outcome,
      step.expect ?? outcome,
      `Expected ${step.expect}: ${JSON.stringify(body)}`,
    );
    if (outcome === 'refusal') this.lastProblem = body;
    const events = await this.logCheck.catchUp();
    assert.equal(
      events.length,
      outcome === 'success' ? 1 : 0,
      `A ${outcome} left ${events.length} events`,
    );
    const entries = (body.receipt?.companies ?? []).flatMap((each: any) => each.entries);
    const kind = events[0]?.kind ?? '';
    const bystanders = this.random.chance(5) || kind === 'rulebook_changed' || !this.sparse;
    await this.auditor.follow(events, entries, { bystanders });
    if (!this.sparse) await this.logCheck.assertRows();
    if (!this.sparse && CORRECTIONS.includes(kind)) await this.auditor.assertVerifies();
    if (CORRECTIONS.includes(kind)) await this.auditor.assertNoDiscrepancy();
    for (const { companyId, ledgerHead } of body.receipt?.companies ?? []) {
      assert.equal(
        ledgerHead,
        this.auditor.chains.get(companyId)!.head,
        'A receipt has another head',
      );
    }

    this.note(step.name, outcome === 'success' ? 'done' : body.code);
    return outcome === 'success' ? body : null;
  }

  note(name: string, outcome: string) {
    const treasuries = [...this.auditor.rosters.values()].map(({ company }) => company.treasury);
    this.log.push({ name, outcome, treasuries });
  }

  private send({ by, route, body }: Step, query = '', headers = {}) {
    const [method, path] = route.split(' ') as [string, string];
    return by.send(method, path + query, method === 'DELETE' ? body : (body ?? {}), headers);
  }

  /** Now and then a client sends a request twice under one key, at once or in turn. */
  private async sendWithRetries(step: Step): Promise<Reply> {
    const send = () => this.send(step, '', { 'idempotency-key': `step-${this.log.length}` });
    const retry = this.random.weighted({ never: 18, atOnce: 1, inTurn: 1 });
    if (retry === 'never' || step.once) return send();
    const [first, second] =
      retry === 'atOnce' ? await Promise.all([send(), send()]) : [await send(), await send()];
    assert.deepEqual(second.body, first.body, 'A retry was answered differently');
    const replays = [first, second].filter(({ headers }) => headers.has('idempotency-replayed'));
    assert.equal(replays.length, first.status < 300 ? 1 : 0, 'A retry was not a replay');
    return first;
  }
}
