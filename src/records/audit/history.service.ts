import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import type { LeagueEvent } from '../../core/event';
import type { Pilot } from '../../core/pilot';
import type { Unit } from '../../core/unit';
import { eventView } from '../events/events.dto';
import { mapPage, type Page, paged, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { entriesOf } from './entries-of';
import type { EpisodeDto, FieldChangeDto } from './history.dto';

/** The fields that a story tells of; the rest are bookkeeping, or never change. */
const TOLD = {
  unit: [
    'companyId',
    'status',
    'name',
    'designId',
    'model',
    'cost',
    'damage',
    'gamesOut',
  ] satisfies (keyof Unit)[],
  pilot: [
    'companyId',
    'status',
    'name',
    'gunnery',
    'piloting',
    'commander',
    'trade',
    'unitId',
    'captorId',
    'givenUp',
  ] satisfies (keyof Pilot)[],
};

type Subject = keyof typeof TOLD;

@Injectable()
export class HistoryService {
  constructor(private readonly store: Store) {}

  /** Events and entries never change, so the two reads need no snapshot. */
  async of(call: Call, subject: Subject, id: string, page: PageQuery): Promise<Page<EpisodeDto>> {
    const reader = this.store.reader(call);
    const concerning = reader.list(EventEntity, { subjectIds: ArrayContains([id]) });
    const events = await paged(concerning, 'seq', page);
    const entries = await entriesOf(reader, events.items, { [`${subject}Id`]: id });
    return mapPage(events, (event) => ({
      ...eventView(event),
      changes: changesTo(subject, id, event),
      entries: entries(event),
    }));
  }
}

function changesTo(subject: Subject, id: string, { changes }: LeagueEvent): FieldChangeDto[] {
  return changes
    .filter((change) => change.record === subject && change.id === id)
    .flatMap(({ before, after }) =>
      TOLD[subject]
        .filter((field) => field in after)
        .map((field) => ({ field, before: before?.[field] ?? null, after: after[field] })),
    )
    .filter(({ before, after }) => before !== after);
}
