import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity, LeagueEntity } from '../../store/entities';
import { EventDto, EventQuery, EventWithEffectsDto } from './events.dto';
import { EventsService } from './events.service';

@ApiTags('Events')
@Controller()
export class EventsController {
  constructor(private readonly events: EventsService) {}

  @Get('leagues/:id/events')
  @Endpoint({
    summary: "List a league's writes, in commit order",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(EventDto),
  })
  listEvents(@Caller() call: Call, @Query() query: EventQuery): Promise<Page<EventDto>> {
    return this.events.list(call, query);
  }

  @Get('events/:id')
  @Endpoint({
    summary: 'Read an event, with its effects',
    about: EventEntity,
    access: 'reader',
    returns: EventWithEffectsDto,
  })
  getEvent(@Caller() call: Call, @Param('id') id: string): Promise<EventWithEffectsDto> {
    return this.events.get(call, id);
  }
}
