import { Injectable } from '@nestjs/common';
import type { Entry } from '../../core/entry';
import { sum } from '../../core/money';
import { invalid } from '../../core/refusal';
import { zoneOf } from '../../core/time-zone';
import type { Download } from '../../http/downloads';
import { OrderedPageQuery, type Page, paged, pagedList } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { ledgerFile } from './exports/formats';
import type {
  CorrectedEntryDto,
  ExportQuery,
  LedgerQuery,
  StatementDto,
  StatementQuery,
  TreasuryHistoryDto,
} from './ledger.dto';
import {
  cbillTotals,
  correctedEntries,
  extentOf,
  loadClaim,
  pagesOf,
  prove,
  type Total,
} from './ledger.queries';
import { amountsOf, playedGames } from './played-games.queries';
import { treasuryByGame } from './played-games.rules';
import { entriesMatching, gamesOfDeals, withInstants } from './selection.queries';
import type { Verdict } from './verdict.rules';

@Injectable()
export class LedgerService {
  constructor(private readonly store: Store) {}

  async list(call: Call, companyId: string, query: LedgerQuery): Promise<Page<Entry>> {
    const reader = this.store.reader(call);
    const entries = entriesMatching(reader, companyId, await withInstants(reader, query));
    return paged(entries, 'seq', query);
  }

  async corrected(
    call: Call,
    companyId: string,
    page: OrderedPageQuery,
  ): Promise<Page<CorrectedEntryDto>> {
    return pagedList(await correctedEntries(this.store.reader(call), companyId), page);
  }

  /**
   * Verifies a ledger. Given the `head` from an old receipt, also checks that the chain still
   * contains it.
   */
  async verify(call: Call, companyId: string, head?: string): Promise<Verdict> {
    const claim = await this.store.read(call, (reader) => loadClaim(reader, companyId));
    return prove(this.store.reader(call), claim, head ?? null);
  }

  async statement(
    call: Call,
    companyId: string,
    given: StatementQuery = {},
  ): Promise<StatementDto> {
    const reader = this.store.reader(call);
    const query = await withInstants(reader, given);
    const totals = await cbillTotals(reader, companyId, query);
    const sumOf = (some: Total[]): number => sum(some.map(({ amount }) => amount));
    return {
      companyId,
      from: query.from ?? null,
      to: query.to ?? null,
      opening: sumOf(totals.filter(({ earlier }) => earlier)),
      closing: sumOf(totals),
      net: sumOf(totals.filter(({ earlier }) => !earlier)),
      byCategory: totals.flatMap(({ earlier, ...total }) => (earlier ? [] : total)),
    };
  }

  treasuryHistory(call: Call, companyId: string): Promise<TreasuryHistoryDto> {
    return this.store.read(call, async (reader) => {
      const { treasury } = await reader.get(CompanyEntity, companyId);
      const totals = await cbillTotals(reader, companyId, {});
      const games = await playedGames(reader, companyId, await amountsOf(reader, companyId));
      return { companyId, steps: treasuryByGame(totals, games, treasury) };
    });
  }

  /** Exports the ledger as of now. Entries added during the download are not included. */
  async export(call: Call, companyId: string, query: ExportQuery): Promise<Download> {
    if (query.asset !== undefined && (query.format ?? 'csv') !== 'csv') {
      throw invalid('/asset', 'asset is only for the csv format');
    }
    const reader = this.store.reader(call);
    const company = await reader.get(CompanyEntity, companyId);
    const pages = pagesOf(reader, await extentOf(reader, companyId));
    const games =
      query.format === 'hledger' ? await gamesOfDeals(reader, companyId) : new Map<number, null>();
    return ledgerFile(company, pages, { games, zone: zoneOf(await reader.league()) }, query);
  }
}
