import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { EventStream } from '../records/live/event-stream';
import type { Call } from '../store/call';
import { LeagueEntity } from '../store/entities';
import { PlaytestDto, PlaytestProgressDto, TrialDto } from './playtest.dto';
import { PlaytestService } from './playtest.service';

@ApiTags('Rulebook')
@Controller()
export class PlaytestController {
  constructor(private readonly playtests: PlaytestService) {}

  @Post('leagues/:id/rulebook/playtest')
  @Endpoint({
    summary: 'Play modelled seasons under the rulebook, or under changes to it',
    about: LeagueEntity,
    description:
      "It uses the league's catalog and a guess at how battles go, and stores nothing. With " +
      '`Accept: text/event-stream` it tells its progress, season by season.',
    access: 'organizer',
    stores: false,
    dryRun: false,
    returns: PlaytestDto,
    streams: {
      dto: PlaytestProgressDto,
      sample: 'data: {"seasonsPlayed":3,"seasons":25,"figures":null}\n\n',
    },
    refuses: ['design_unavailable', 'roster_full', 'balance_limit'],
  })
  async playtestRulebook(
    @Caller() call: Call,
    @Body() trial: TrialDto,
    @Res() response: Response,
  ): Promise<void> {
    if (response.req.accepts('json', 'text/event-stream') === 'text/event-stream') {
      await this.stream(call, trial, response);
    } else {
      response.json(await this.playtests.run(call, trial));
    }
  }

  /** The stream opens with its first message, so that bad input is still a plain 4xx. */
  private async stream(call: Call, trial: TrialDto, response: Response): Promise<void> {
    let stream: EventStream | undefined;
    const figures = await this.playtests.run(call, trial, (data) =>
      (stream ??= new EventStream(response)).send([{ data }]),
    );
    stream?.end({ data: { seasonsPlayed: figures.seasons, seasons: figures.seasons, figures } });
  }
}
