import { Injectable } from '@nestjs/common';
import { ArrayContains, type FindOperator, MoreThan } from 'typeorm';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { type EventDto, type EventQuery, eventView, EventWithEffectsDto } from './events.dto';

@Injectable()
export class EventsService {
  constructor(private readonly store: Store) {}

  async list(call: Call, query: EventQuery): Promise<Page<EventDto>> {
    const { after = 0, companyId, missionId, kind } = query;
    const holding = (id?: string): FindOperator<string> | undefined =>
      id === undefined ? undefined : ArrayContains([id]);
    const events = this.store
      .reader(call)
      .list(EventEntity, {
        seq: MoreThan(after),
        companyIds: holding(companyId),
        missionIds: holding(missionId),
        kind,
      });
    return mapPage(await paged(events, 'seq', query), eventView);
  }

  async get(call: Call, id: string): Promise<EventWithEffectsDto> {
    const event = await this.store.reader(call).get(EventEntity, id);
    return { ...eventView(event), effects: event.effects };
  }
}
