import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../../http/caller.decorator';
import { sendDownload } from '../../http/downloads';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import type { Call } from '../../store/call';
import { LeagueEntity, SeasonEntity } from '../../store/entities';
import { ProgressDto, StandingDto, StandingsExportQuery, StandingsQuery } from './standings.dto';
import { MOST_ROUNDS_CHARTED, StandingsService } from './standings.service';

@ApiTags('Leagues')
@Controller()
export class StandingsController {
  constructor(private readonly standings: StandingsService) {}

  @Get('leagues/:id/standings')
  @Endpoint({
    summary: 'List the standings, best first',
    about: LeagueEntity,
    description:
      'One row for each player. Results follow a player across companies. A closed season keeps its scoring values and net worths, and its results follow corrections.',
    access: 'reader',
    returns: pageOf(StandingDto),
  })
  listStandings(@Caller() call: Call, @Query() query: StandingsQuery): Promise<Page<StandingDto>> {
    return this.standings.list(call, query);
  }

  @Get('seasons/:id/progress')
  @Endpoint({
    summary: "Follow each player's points through a season",
    about: SeasonEntity,
    description: `A round's points are those at the start of the next. The last ${MOST_ROUNDS_CHARTED} rounds are given.`,
    access: 'reader',
    returns: ProgressDto,
  })
  getProgress(@Caller() call: Call, @Param('id') id: string): Promise<ProgressDto> {
    return this.standings.progress(call, id);
  }

  @Get('leagues/:id/standings/export')
  @Endpoint({
    summary: 'Download the standings as CSV',
    about: LeagueEntity,
    access: 'reader',
    returns: { 'text/csv': 'rank,player,company,games,successes,draws,failures,byes,points,…' },
  })
  async exportStandings(
    @Caller() call: Call,
    @Query() { seasonId }: StandingsExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    await sendDownload(response, await this.standings.export(call, seasonId));
  }
}
