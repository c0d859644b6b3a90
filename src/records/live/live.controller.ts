import { Controller, Get, Query, Req, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { LIMITS } from '../../core/limits';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { Field } from '../../http/input/field';
import { limitKeyOf, type Call } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { NamedEventDto } from '../events/events.dto';
import { LISTENING, LiveService } from './live.service';
import { OpenStreams } from './open-streams';

class StreamQuery {
  @Field.int({
    optional: true,
    min: 0,
    max: LIMITS.counter,
    about: 'Starts after this `seq`; only new events unless given',
  })
  after?: number;
}

@ApiTags('Events')
@Controller()
export class LiveController {
  constructor(
    private readonly live: LiveService,
    private readonly streams: OpenStreams,
  ) {}

  @Get('leagues/:id/events/stream')
  @Endpoint({
    summary: "Follow a league's events as they are committed",
    about: LeagueEntity,
    description:
      "Server-Sent Events. Each message's `data` is a `NamedEvent` as the list gives it, and its `id` is " +
      'the `seq`. A reader who loses the right to read gets one `problem` event, and the stream ends.',
    ...LISTENING,
    returns: {},
    streams: { dto: NamedEventDto, sample: 'id: 14\ndata: {"seq":14,"kind":"unit_bought"}\n\n' },
  })
  @ApiHeader({
    name: 'Last-Event-ID',
    description: 'Resumes after this `seq`, whatever `after` is',
  })
  async streamEvents(
    @Caller() call: Call,
    @Query() query: StreamQuery,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const after = await this.live.startOf(call, request.get('last-event-id'), query.after);
    const stream = this.streams.open(limitKeyOf(call.actor, request.ip), response);
    await this.live.follow({ call, request, after }, stream);
  }
}
