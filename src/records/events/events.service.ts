import { Injectable } from '@nestjs/common';
import { ArrayContains, MoreThan } from 'typeorm';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { type EventDto, type EventQuery, eventView } from './events.dto';

@Injectable()
export class EventsService {
  constructor(private readonly store: Store) {}

  async list(call: Call, query: EventQuery): Promise<Page<EventDto>> {
    const { after = 0, companyId, missionId, kind } = query;
    const companyIds = companyId === undefined ? undefined : ArrayContains([companyId]);
    const events = this.store
      .reader(call)
      .list(EventEntity, { seq: MoreThan(after), companyIds, missionId, kind });
    return mapPage(await paged(events, 'seq', query), eventView);
  }

  async get(call: Call, id: string): Promise<EventDto> {
    return eventView(await this.store.reader(call).get(EventEntity, id));
  }
}
