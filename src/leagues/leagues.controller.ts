import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf, PageQuery } from '../http/paging';
import type { Call } from '../store/call';
import { LeagueEntity } from '../store/entities';
import { CreatedLeagueDto, LeagueChangeDto, LeagueDto, NewLeagueDto } from './leagues.dto';
import { LeaguesService } from './leagues.service';

@ApiTags('Leagues')
@Controller()
export class LeaguesController {
  constructor(private readonly leagues: LeaguesService) {}

  @Post('leagues')
  @Endpoint({
    summary: 'Create a league and its first organizer',
    access: 'admin',
    creates: true,
    dryRun: false,
    returns: CreatedLeagueDto,
  })
  createLeague(@Caller() call: Call, @Body() league: NewLeagueDto): Promise<CreatedLeagueDto> {
    return this.leagues.create(call, league);
  }

  @Get('leagues')
  @Endpoint({ summary: 'List every league', access: 'admin', returns: pageOf(LeagueDto) })
  listLeagues(@Query() page: PageQuery): Promise<Page<LeagueDto>> {
    return this.leagues.list(page);
  }

  @Get('leagues/:id')
  @Endpoint({
    summary: 'Read a league',
    about: LeagueEntity,
    access: 'reader',
    adminToo: true,
    returns: LeagueDto,
  })
  getLeague(@Caller() call: Call): Promise<LeagueDto> {
    return this.leagues.get(call);
  }

  @Patch('leagues/:id')
  @Endpoint({
    summary: 'Rename a league, or make it public or private',
    about: LeagueEntity,
    access: 'organizer',
    returns: LeagueDto,
  })
  changeLeague(@Caller() call: Call, @Body() change: LeagueChangeDto): Promise<LeagueDto> {
    return this.leagues.change(call, change);
  }
}
