import { Injectable } from '@nestjs/common';
import { Between } from 'typeorm';
import type { Entry } from '../../core/entry';
import { sum } from '../../core/money';
import { definedIn } from '../../core/records';
import { invalid } from '../../core/refusal';
import type { Download } from '../../http/downloads';
import { type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity, EntryEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { ledgerFile } from './exports/formats';
import type { ExportQuery, LedgerQuery, PeriodQuery, StatementDto } from './ledger.dto';
import { cbillTotals, extentOf, loadClaim, pagesOf, prove, type Total } from './ledger.queries';
import { boundsOf } from './period';
import type { Verdict } from './verdict.rules';

@Injectable()
export class LedgerService {
  constructor(private readonly store: Store) {}

  list(call: Call, companyId: string, query: LedgerQuery): Promise<Page<Entry>> {
    const { from, to, limit, cursor, ...filters } = query;
    const recordedAt = Between(...boundsOf({ from, to }));
    const entries = this.store
      .reader(call)
      .manager.createQueryBuilder(EntryEntity, 'row')
      .where(definedIn({ ...filters, companyId, recordedAt }));
    return paged(entries, 'seq', query);
  }

  /** With the `head` of an old receipt, also that the chain still passes through it. */
  async verify(call: Call, companyId: string, head?: string): Promise<Verdict> {
    const claim = await this.store.read(call, (reader) => loadClaim(reader, companyId));
    return prove(this.store.reader(call), claim, head ?? null);
  }

  async statement(call: Call, companyId: string, period: PeriodQuery = {}): Promise<StatementDto> {
    const totals = await cbillTotals(this.store.reader(call), companyId, period);
    const sumOf = (some: Total[]): number => sum(some.map(({ amount }) => amount));
    return {
      companyId,
      from: period.from ?? null,
      to: period.to ?? null,
      opening: sumOf(totals.filter(({ earlier }) => earlier)),
      closing: sumOf(totals),
      byCategory: totals.flatMap(({ earlier, ...total }) => (earlier ? [] : total)),
    };
  }

  /** The ledger as it stands now, whatever is added while the file is being read. */
  async export(call: Call, companyId: string, query: ExportQuery): Promise<Download> {
    if (query.asset !== undefined && (query.format ?? 'csv') !== 'csv') {
      throw invalid('/asset', 'asset is only for the csv format');
    }
    const reader = this.store.reader(call);
    const company = await reader.get(CompanyEntity, companyId);
    return ledgerFile(company, pagesOf(reader, await extentOf(reader, companyId)), query);
  }
}
