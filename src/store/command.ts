import { randomUUID } from 'node:crypto';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { assertActive, type Books, withCompany } from '../core/books';
import type { EventKind } from '../core/event';
import type { League } from '../core/league';
import { Refusal } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { openWashupOf } from '../core/timing';
import { type Actor, Authority, type Call } from './call';
import { EntryEntity, EventEntity, LeagueEntity, MissionEntity, RulebookEntity } from './entities';
import { type EventDraft, eventOf, seal } from './event-draft';
import { keepAnswer } from './idempotency';
import type { StoredBooks } from './load-books';
import { type Locked, lockLeague } from './locks';
import {
  type Identified,
  newRulebookCache,
  Reader,
  type RulebookCache,
  type Settling,
} from './reader';
import { type CompanyReceipt, type Receipt, rosterTag } from './receipt';
import { lapseOffers, reviseCaptors } from './side-effects';
import { type Table, Write, writeRows } from './table-sql';
import { assertNamesAreFree } from './unique-names';
import { UnitOfWork } from './unit-of-work';

/**
 * One write to one league, whose row is locked. It reads, stages what it changes, and calls `save`
 * once. What it stages is written after it has its answer, so its reads show the league as it was.
 */
export class Command extends Reader {
  readonly authority: Authority;
  /** The `seq` of the event, which also orders whatever the command creates. */
  readonly seq: number;
  readonly now: string;
  private readonly secrets: string[] = [];
  private readonly eventId = randomUUID();
  private readonly work = new UnitOfWork();
  private readonly opened = new Map<string, Books>();
  private locked: League;
  /** Most leagues have no open offer, so their writes skip the search for one to lapse. */
  private mayHaveOffers = true;
  private saved: Write[] | null = null;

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
    this.locked = league;
    if (league.eventCount > 0) this.work.remember(LeagueEntity, [league]);
    this.work.watch(manager);
  }

  get actor(): Actor {
    if (!this.call.actor) throw new Error('Only a member of the league gets this far');
    return this.call.actor;
  }

  /** Null for the admin. */
  get actorId(): string | null {
    return this.call.actor?.id ?? null;
  }

  override league(): Promise<League> {
    return Promise.resolve(this.locked);
  }

  override async select<Row extends ObjectLiteral>(
    table: Table<Row>,
    clauses: string,
    parameters: unknown[],
  ): Promise<Row[]> {
    const rows = await super.select(table, clauses, parameters);
    this.work.remember(table, rows);
    return rows;
  }

  override async books(companyId: string): Promise<Books> {
    return this.opened.get(companyId) ?? super.books(companyId);
  }

  override async booksInWashup(washupId: string): Promise<Settling> {
    const found = await super.booksInWashup(washupId);
    this.work.remember(MissionEntity, [found.mission]);
    return found;
  }

  protected override async open(stored: StoredBooks): Promise<Books> {
    const books = await super.open(stored);
    this.opened.set(books.company.id, books);
    this.work.rememberBooks(books);
    this.mayHaveOffers = stored.leagueHasOffers;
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

  /**
   * Stages a row that is not part of a company's books: a new one, or one read in any way.
   * `logged` limits the fields that its effect shows.
   */
  put<Row extends object>(
    table: Table<Row>,
    row: NoInfer<Row>,
    logged?: readonly (keyof Row & string)[],
  ): void {
    this.unsaved().put(table, row, logged);
  }

  /** Its last state stays in the event's effects. */
  remove<Row extends Identified>(table: Table<Row>, row: NoInfer<Row>): void {
    this.unsaved().remove(table, row);
  }

  changeLeague(change: Partial<Omit<League, 'id' | 'seq' | 'incarnation'>>): League {
    this.locked = { ...this.locked, ...change };
    this.put(LeagueEntity, this.locked);
    return this.locked;
  }

  /** Stages the league's next rulebook, and gives its version. */
  adoptRules(rules: Rulebook): number {
    const version = this.locked.rulebookVersion + 1;
    const { leagueId, now: createdAt } = this;
    this.put(RulebookEntity, { leagueId, version, rules, createdAt });
    return this.changeLeague({ rulebookVersion: version }).rulebookVersion;
  }

  /** Marks a token or a code in the answer, so that the answer kept for retries has null in its place. */
  keepSecret(secret: string): string {
    this.secrets.push(secret);
    return secret;
  }

  /** Stages the books and all that follows from them, and records everything as one event. */
  async save(draft: EventDraft): Promise<Receipt> {
    const { eventId: id, leagueId, seq, now: recordedAt, authority } = this;
    const work = this.unsaved();
    const companies = (draft.books ?? []).map((books) => this.stageBooks(books, draft));
    await assertNamesAreFree(this, work);
    if (this.mayHaveOffers) await lapseOffers(this, work, recordedAt);
    await reviseCaptors(this, work, seq);
    const entries = companies.flatMap((company) => company.entries);
    const place = { id, leagueId, seq, recordedAt, prevHash: this.locked.head };
    const event = eventOf(draft, { actor: this.call.actor, authority, work, entries, ...place });
    this.changeLeague({ eventCount: seq, lastEventAt: recordedAt, head: event.hash });

    this.saved = [
      ...work.writes(),
      { table: EventEntity, mode: 'insert', rows: [event] },
      { table: EntryEntity, mode: 'insert', rows: entries },
    ];
    return { eventId: id, leagueHead: event.hash, companies };
  }

  /**
   * Saves one company's own action, which it may undo. The summary is the company's name followed
   * by `did`.
   */
  saveAction(books: Books, kind: EventKind, did: string): Promise<Receipt> {
    const summary = `${books.company.name} ${did}`;
    return this.save({ kind, summary, books: [books], undoable: true });
  }

  /** For the store to call: writes all that was saved, and keeps the answer for a retry. */
  flush(answer: unknown): Promise<void> {
    if (!this.saved && this.work.edits.length > 0) {
      throw new Error('The command staged a change and never saved');
    }
    return writeRows(this.manager, [
      ...(this.saved ?? []),
      ...keepAnswer(this.call, answer, this.secrets),
    ]);
  }

  private unsaved(): UnitOfWork {
    if (this.saved) throw new Error('The command has saved, and can stage nothing more');
    return this.work;
  }

  private stageBooks(books: Books, { undoable, undoes, rewinds }: EventDraft): CompanyReceipt {
    const { eventId, now: recordedAt, seq: revision } = this;
    const entries = seal(books, { actorId: this.actor.id, eventId, recordedAt });
    const ledgerHead = entries.at(-1)?.hash ?? books.company.ledgerHead;
    // Taking an event back restores the earlier `undoEventId`, so that undo can go on from there.
    const undo = (undoes ?? rewinds) ? {} : { undoEventId: undoable ? eventId : null };
    const sealed = withCompany(books, { ledgerHead, revision, ...undo });
    this.work.putBooks(sealed);
    const { company } = sealed;
    const { rulebookVersion } = openWashupOf(sealed) ?? this.locked;
    const rosterEtag = rosterTag({ company, rulebookVersion });
    return { companyId: company.id, entries, treasury: company.treasury, ledgerHead, rosterEtag };
  }
}

/**
 * Starts an admin's command inside an existing transaction, such as a restore. The caller must
 * flush it.
 */
export async function commandIn(manager: EntityManager, leagueId: string): Promise<Command> {
  const locked = await lockLeague(manager, leagueId);
  return new Command(manager, newRulebookCache(), { leagueId, actor: null }, locked);
}
