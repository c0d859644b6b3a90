import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { assertActive, type Books, withCompany } from '../core/books';
import type { EventKind, LeagueEvent } from '../core/event';
import type { League } from '../core/league';
import { Refusal } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { openWashupOf } from '../core/timing';
import { Authority } from './authority';
import type { Actor, Call } from './call';
import { type Deed, eventOf } from './deed';
import { EntryEntity, EventEntity, LeagueEntity, RulebookEntity } from './entities';
import { keepAnswer } from './idempotency';
import { knockOn } from './knock-on';
import type { StoredBooks } from './load-books';
import type { Locked } from './locks';
import type { Statement } from './prepared';
import { type Identified, Reader, type RulebookCache } from './reader';
import type { CompanyReceipt, Receipt } from './receipt';
import { rosterTag } from './roster-tag';
import { seal } from './seal';
import type { Table } from './table-sql';
import { hashToken, newToken } from './tokens';
import { UnitOfWork } from './unit-of-work';

/**
 * One write to one league, whose row is locked. It reads, stages what it changes, and calls `save`
 * once. Nothing is written until it has its answer, so every read shows the league as it was.
 */
export class Command extends Reader {
  readonly authority: Authority;
  /** The `seq` of the event, which also orders whatever the command creates. */
  readonly seq: number;
  readonly now: string;
  private readonly issuedTokens: string[] = [];
  private readonly eventId = randomUUID();
  private readonly work = new UnitOfWork();
  private readonly opened = new Map<string, Books>();
  private locked: League;
  private event: LeagueEvent | null = null;

  constructor(
    manager: EntityManager,
    rulebooks: RulebookCache,
    private readonly call: Call,
    { league, now }: Locked,
  ) {
    super(manager, league.id, rulebooks);
    this.authority = new Authority(call.actor);
    this.seq = league.eventCount + 1;
    this.now = now;
    this.locked = { ...league, eventCount: this.seq, lastEventAt: now };
  }

  get actor(): Actor {
    if (!this.call.actor) throw new Error('Only a member of the league gets this far');
    return this.call.actor;
  }

  override league(): Promise<League> {
    return Promise.resolve(this.locked);
  }

  override async some<Row extends Identified>(
    table: Table<Row>,
    ids: readonly string[],
  ): Promise<Row[]> {
    const rows = await super.some(table, ids);
    this.work.remember(table, rows);
    return rows;
  }

  override async books(companyId: string): Promise<Books> {
    return this.opened.get(companyId) ?? super.books(companyId);
  }

  protected override async open(stored: StoredBooks): Promise<Books> {
    const books = await super.open(stored);
    this.opened.set(books.company.id, books);
    this.work.rememberBooks(books);
    return books;
  }

  /** The books of a company for which the caller acts, as the caller last saw them. */
  async ownBooks(companyId: string): Promise<Books> {
    const books = await this.books(companyId);
    this.authority.actFor(companyId);
    this.assertUnchanged(books);
    return books;
  }

  /** Honours `If-Match`, so that nobody acts on a stale roster. */
  assertUnchanged(books: Books): void {
    const { ifMatch } = this.call;
    if (!ifMatch || ifMatch.includes(rosterTag(books))) return;
    throw new Refusal(
      'roster_changed',
      `The roster of ${books.company.name} has changed; read it again`,
    );
  }

  /** As `ownBooks`, for what a folded company cannot do. */
  async activeBooks(companyId: string): Promise<Books> {
    const books = await this.ownBooks(companyId);
    assertActive(books);
    return books;
  }

  /** Stages a record that is not part of a company's books: new, or read through `get` or `some`. */
  put<Row extends Identified>(table: Table<Row>, row: NoInfer<Row>): void {
    this.work.put(table, row);
  }

  changeLeague(change: Partial<Pick<League, 'name' | 'public'>>): League {
    this.locked = { ...this.locked, ...change };
    return this.locked;
  }

  /** Stages the league's next rulebook, and gives its version. */
  adoptRules(rules: Rulebook): number {
    const version = this.locked.rulebookVersion + 1;
    const { leagueId, now: createdAt } = this;
    this.work.batch.add('insert', RulebookEntity, { leagueId, version, rules, createdAt });
    this.locked = { ...this.locked, rulebookVersion: version };
    return version;
  }

  issueToken(): { token: string; tokenHash: string } {
    const token = newToken();
    this.issuedTokens.push(token);
    return { token, tokenHash: hashToken(token) };
  }

  /** Stages the books, their new entries and the event. */
  save(deed: Deed): Receipt {
    const companies = (deed.books ?? []).map((books) => this.stageBooks(books, deed));
    const { eventId: id, leagueId, seq, now: recordedAt, authority, work } = this;
    const actorId = this.call.actor?.id ?? null;
    this.event = eventOf(deed, {
      id,
      leagueId,
      seq,
      actorId,
      recordedAt,
      authority,
      work,
      companies,
    });
    work.batch.add('upsert', LeagueEntity, this.locked);
    work.batch.add('insert', EventEntity, this.event);
    return { eventId: id, companies };
  }

  /** Saves what one company did by itself, which it may undo. `deed` follows its name. */
  saveAction(books: Books, kind: EventKind, deed: string): Receipt {
    return this.save({
      kind,
      summary: `${books.company.name} ${deed}`,
      books: [books],
      undoable: true,
    });
  }

  /** For the store to run: they write all that was saved, and keep the answer for a retry. */
  statements(answer: unknown): Statement[] {
    const { event, work } = this;
    const kept = keepAnswer(this.call, answer, this.issuedTokens);
    if (!event) return kept ? [kept] : [];
    return [work.batch.statement(this.manager, kept), ...knockOn(event, work.edits)];
  }

  private stageBooks(books: Books, { undoable, undoes }: Deed): CompanyReceipt {
    const { eventId, now: recordedAt, seq: revision } = this;
    const entries = seal(books, { actorId: this.actor.id, eventId, recordedAt });
    const ledgerHead = entries.at(-1)?.hash ?? books.company.ledgerHead;
    // An undo has put back the company's previous `undoEventId`, so that it can be repeated.
    const undo = undoes === undefined ? { undoEventId: undoable ? eventId : null } : {};
    const sealed = withCompany(books, { ledgerHead, revision, ...undo });
    this.work.putBooks(sealed);
    for (const entry of entries) this.work.batch.add('insert', EntryEntity, entry);
    const { company } = sealed;
    const { rulebookVersion } = openWashupOf(sealed) ?? this.locked;
    const rosterEtag = rosterTag({ company, rulebookVersion });
    return { companyId: company.id, entries, treasury: company.treasury, ledgerHead, rosterEtag };
  }
}
