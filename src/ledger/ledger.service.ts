import { Injectable } from '@nestjs/common';
import type { Entry } from '../core/entry';
import { definedIn } from '../core/records';
import { type Page, paged } from '../http/paging';
import type { Call } from '../store/call';
import { EntryEntity } from '../store/entities';
import { Store } from '../store/store';
import type { LedgerQuery } from './ledger.dto';

@Injectable()
export class LedgerService {
  constructor(private readonly store: Store) {}

  list(call: Call, companyId: string, query: LedgerQuery): Promise<Page<Entry>> {
    const { from, to, limit, cursor, ...filters } = query;
    const { manager } = this.store.reader(call);
    const entries = manager
      .createQueryBuilder(EntryEntity, 'row')
      .where(definedIn({ ...filters, companyId }));
    if (from !== undefined) entries.andWhere('row.recordedAt >= :from', { from });
    if (to !== undefined) entries.andWhere('row.recordedAt <= :to', { to });
    return paged(entries, 'seq', query);
  }
}
