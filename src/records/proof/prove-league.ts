import { pick } from '../../core/records';
import { EntryEntity, EventEntity, LEAGUE_TABLES } from '../../store/entities';
import { giveWay } from '../../store/give-way';
import type { Reader } from '../../store/reader';
import { Table } from '../../store/table-sql';
import type { TableFacts } from '../../store/tables/league-table';
import { BEFORE_ALL, inSteps, logPages } from '../events/log.queries';
import { pagesOf } from '../ledger/ledger.queries';
import { LeagueProof, type LeagueVerdict } from './league-proof.rules';
import { type AsOf, claimedEnd, keysIn, recordExtent, rowsWith } from './proof.queries';

const PAGE_ROWS = 200;

/** Called with each of the league's rows as the proof reads it. */
type OnRow = (table: Table, row: object) => void;

/**
 * Verifies a stored league without a lock or a snapshot. Each read also returns the log's length at
 * that moment, and the log is replayed just that far before those rows are compared.
 */
export function proveLeague(
  reader: Reader,
  head: string | null = null,
  signal?: AbortSignal,
  onRow?: OnRow,
): Promise<LeagueVerdict> {
  return new ProofRun(reader, new LeagueProof(reader.leagueId, head), signal, onRow).toVerdict();
}

class ProofRun {
  private reached = BEFORE_ALL;

  constructor(
    private readonly reader: Reader,
    private readonly proof: LeagueProof,
    private readonly signal?: AbortSignal,
    private readonly onRow?: OnRow,
  ) {}

  async toVerdict(): Promise<LeagueVerdict> {
    await this.checkLedgers();
    for (const facts of LEAGUE_TABLES) await this.checkTable(facts);
    for (const end of await this.caughtUp(claimedEnd(this.reader))) this.proof.checkEnd(end);
    return this.proof.verdict();
  }

  private async checkLedgers(): Promise<void> {
    for (const extent of await this.caughtUp(recordExtent(this.reader))) {
      for await (const page of pagesOf(this.reader, extent)) {
        for (const entry of page) {
          this.proof.addEntry(entry);
          this.onRow?.(EntryEntity, entry);
        }
        await giveWay(this.signal);
      }
    }
    this.proof.closeLedgers();
  }

  private async checkTable(facts: TableFacts): Promise<void> {
    const { record, idOf, logged } = facts;
    if (record === undefined) return;
    const stored = await this.caughtUp(keysIn(this.reader, facts));
    const known = this.proof.checkIds(record, stored.map(idOf));
    const keys = this.onRow ? stored : stored.filter((key) => known.has(idOf(key)));
    for (let start = 0; start < keys.length; start += PAGE_ROWS) {
      const page = rowsWith(this.reader, facts, keys.slice(start, start + PAGE_ROWS));
      for (const row of await this.caughtUp(page)) {
        if (known.has(idOf(row))) this.proof.checkRow(record, idOf(row), pick(row, logged));
        this.onRow?.(facts.table, row);
      }
    }
  }

  private async caughtUp<Row>(reading: Promise<AsOf<Row>>): Promise<Row[]> {
    const { lastSeq: through, rows } = await reading;
    await giveWay(this.signal);
    for await (const page of logPages(this.reader, { after: this.reached, through }, this.signal)) {
      for (const event of page) {
        await inSteps(this.proof.addEvent(event), this.signal);
        this.onRow?.(EventEntity, event);
      }
    }
    this.reached = through;
    return rows;
  }
}
