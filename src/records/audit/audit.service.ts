import { Injectable } from '@nestjs/common';
import type { EventKind } from '../../core/event';
import type { Call } from '../../store/call';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { eventView } from '../events/events.dto';
import { boundsOf } from '../ledger/period';
import {
  type AuditQuery,
  type AuditReportDto,
  type CorrectionDto,
  DEFAULT_FOLD_DAYS,
  MOST_LISTED,
} from './audit.dto';
import {
  dealsBeforeFolds,
  latestConflicts,
  latestOfKinds,
  netPayments,
  type Scope,
} from './audit.queries';
import { entriesOf } from './entries.queries';

const CORRECTIONS: EventKind[] = ['company_adjusted', 'mission_amended'];

@Injectable()
export class AuditService {
  constructor(private readonly store: Store) {}

  report(call: Call, query: AuditQuery = {}): Promise<AuditReportDto> {
    const { from = null, to = null, foldDays = DEFAULT_FOLD_DAYS } = query;
    return this.store.read(call, async (reader) => {
      const { leagueId } = reader;
      // One more than is shown, to tell whether there are more.
      const scope: Scope = [leagueId, ...boundsOf(query), MOST_LISTED + 1];
      const lists = {
        corrections: await corrections(reader, scope),
        conflictsOfInterest: (await latestConflicts(reader, scope)).map(eventView),
        netPayments: await netPayments(reader, scope),
        dealsBeforeFolds: await dealsBeforeFolds(reader, scope, foldDays),
      };
      const surplus = Object.values(lists).flatMap((list: unknown[]) => list.splice(MOST_LISTED));
      return { leagueId, from, to, foldDays, ...lists, truncated: surplus.length > 0 };
    });
  }
}

async function corrections(reader: Reader, scope: Scope): Promise<CorrectionDto[]> {
  const events = await latestOfKinds(reader, scope, CORRECTIONS);
  const entries = await entriesOf(reader, events);
  return events.map((event) => ({ ...eventView(event), entries: entries(event) }));
}
