import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import type { Call } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { TaskDto, WaitingQuery } from './waiting.dto';
import { WaitingService } from './waiting.service';

@ApiTags('Leagues')
@Controller()
export class WaitingController {
  constructor(private readonly waiting: WaitingService) {}

  @Get('leagues/:id/waiting')
  @Endpoint({
    summary: 'See what is waiting',
    about: LeagueEntity,
    description:
      'A player gets what they can or must do next; an organizer, who is holding up whom.',
    access: 'reader',
    returns: pageOf(TaskDto),
  })
  listWaiting(@Caller() call: Call, @Query() query: WaitingQuery): Promise<Page<TaskDto>> {
    return this.waiting.list(call, query);
  }
}
