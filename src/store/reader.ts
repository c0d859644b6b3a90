import { LRUCache } from 'lru-cache';
import type { EntityManager, FindOptionsWhere, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Books } from '../core/books';
import type { Entry } from '../core/entry';
import type { League } from '../core/league';
import type { Mission } from '../core/mission';
import { definedIn } from '../core/records';
import { notFound } from '../core/refusal';
import { completeRules, type Rulebook } from '../core/rulebook';
import { EntryEntity, LeagueEntity, RulebookEntity } from './entities';
import { loadBooks, loadBooksInWashup, type StoredBooks } from './load-books';
import { jsonRows, queryPrepared, type Table } from './table-sql';
import { tableFacts } from './tables/league-table';

/** One league's rulebooks, by version. */
export type RulebookCache = LRUCache<number, Rulebook>;

export const newRulebookCache = (): RulebookCache => new LRUCache({ max: 8 });

export interface Identified {
  id: string;
}

/** The books of a wash-up's company, and the mission that it settles. */
export interface Settling {
  books: Books;
  mission: Mission;
}

/** Reads one league. Whatever belongs to another is not found. */
export class Reader {
  constructor(
    readonly manager: EntityManager,
    readonly leagueId: string,
    private readonly rulebooks: RulebookCache,
  ) {}

  /** Rows as plain records. `clauses` is the SQL that follows `FROM table`, and holds no user's text. */
  async select<Row extends ObjectLiteral>(
    table: Table<Row>,
    clauses: string,
    parameters: unknown[],
  ): Promise<Row[]> {
    const sql = `SELECT ${jsonRows(this.manager, table, clauses)} AS rows`;
    return (await queryPrepared<{ rows: Row[] }>(this.manager, sql, parameters))?.rows ?? [];
  }

  /** Every row that the league has in a table, in the table's order. */
  all<Row extends ObjectLiteral>(table: Table<Row>): Promise<Row[]> {
    return this.select(table, tableFacts(table).ofLeague, [this.leagueId]);
  }

  /** A query over this league's rows, under the alias `row`. A filter left undefined is no filter. */
  list<Row extends { leagueId: string }>(
    table: Table<Row>,
    filters: FindOptionsWhere<NoInfer<Row>> = {},
  ): SelectQueryBuilder<Row> {
    const where = definedIn({ ...filters, leagueId: this.leagueId });
    return this.manager.createQueryBuilder(table, 'row').where(where);
  }

  /** Those of the ids that are this league's. */
  async findByIds<Row extends Identified>(
    table: Table<Row>,
    ids: readonly string[],
  ): Promise<Row[]> {
    if (ids.length === 0) return [];
    // PostgreSQL would plan `ANY` afresh each time for a list of one.
    const rows = await (ids.length === 1
      ? this.select(table, 'WHERE id = $1', [...ids])
      : this.select(table, 'WHERE id = ANY($1)', [ids]));
    return rows.filter((row) => 'leagueId' in row && row.leagueId === this.leagueId);
  }

  async get<Row extends Identified>(table: Table<Row>, id: string): Promise<Row> {
    const [row] = await this.findByIds(table, [id]);
    if (!row) throw notFound(nounFor(table), id);
    return row;
  }

  async league(): Promise<League> {
    const [league] = await this.select(LeagueEntity, 'WHERE id = $1', [this.leagueId]);
    if (!league) throw notFound('league', this.leagueId);
    return league;
  }

  async books(companyId: string): Promise<Books> {
    const stored = await loadBooks(this.manager, this.leagueId, companyId);
    if (!stored) throw notFound('company', companyId);
    return this.open(stored);
  }

  async booksOfAll(companyIds: readonly string[]): Promise<Books[]> {
    const all: Books[] = [];
    for (const id of companyIds) all.push(await this.books(id));
    return all;
  }

  async booksInWashup(washupId: string): Promise<Settling> {
    const found = await loadBooksInWashup(this.manager, this.leagueId, washupId);
    if (!found) throw notFound('wash-up', washupId);
    const { mission, ...stored } = found;
    return { books: await this.open(stored), mission };
  }

  /** The current rulebook unless a version is named. Versions never change, so they are cached. */
  async rules(version?: number | null): Promise<Rulebook> {
    const wanted = version ?? (await this.league()).rulebookVersion;
    const cached = this.rulebooks.get(wanted);
    if (cached) return cached;
    const where = 'WHERE league_id = $1 AND version = $2';
    const [stored] = await this.select(RulebookEntity, where, [this.leagueId, wanted]);
    if (!stored) throw notFound('rulebook version', String(wanted));
    const rules = completeRules(stored.rules);
    this.rulebooks.set(wanted, rules);
    return rules;
  }

  async entries(companyId: string, seqs: readonly number[]): Promise<Entry[]> {
    if (seqs.length === 0) return [];
    const where = 'WHERE company_id = $1 AND seq = ANY($2) ORDER BY seq';
    return this.select(EntryEntity, where, [companyId, seqs]);
  }

  protected async open({ leagueHasOffers, ...stored }: StoredBooks): Promise<Books> {
    const { rulebookVersion } = stored.washup ?? stored;
    return { rules: await this.rules(rulebookVersion), movements: [], ...stored, rulebookVersion };
  }
}

/**
 * A reader for an open transaction. It has its own rulebook cache, so that the shared one never
 * holds a version that is then rolled back.
 */
export function readerOf(manager: EntityManager, leagueId: string): Reader {
  return new Reader(manager, leagueId, newRulebookCache());
}

export function nounFor(table: Table): string {
  return table.name
    .replace(/Entity$/, '')
    .replace('SignInRequest', 'sign-in request')
    .toLowerCase()
    .replace('washup', 'wash-up');
}
