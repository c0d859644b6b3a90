import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf, PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { StandingDto } from './standings.dto';
import { StandingsService } from './standings.service';

@ApiTags('Leagues')
@Controller()
export class StandingsController {
  constructor(private readonly standings: StandingsService) {}

  @Get('leagues/:id/standings')
  @Endpoint({
    summary: 'List the standings, best first',
    about: LeagueEntity,
    description: 'One row for each player. Results follow a player across folded companies.',
    access: 'reader',
    returns: pageOf(StandingDto),
  })
  listStandings(@Caller() call: Call, @Query() page: PageQuery): Promise<Page<StandingDto>> {
    return this.standings.list(call, page);
  }
}
