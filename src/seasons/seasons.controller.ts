import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { OrderedPageQuery, type Page, pageOf } from '../http/paging';
import { withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { LeagueEntity, SeasonEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { HonoursDto } from './honours/honours.dto';
import { NewSeasonDto, SeasonDto, SeasonNameDto } from './seasons.dto';
import { SeasonsService } from './seasons.service';

@ApiTags('Seasons')
@Controller()
export class SeasonsController {
  constructor(private readonly seasons: SeasonsService) {}

  @Get('leagues/:id/seasons')
  @Endpoint({
    summary: 'List the seasons',
    about: LeagueEntity,
    description: 'The last is the current one.',
    access: 'reader',
    returns: pageOf(SeasonDto),
  })
  listSeasons(@Caller() call: Call, @Query() page: OrderedPageQuery): Promise<Page<SeasonDto>> {
    return this.seasons.list(call, page);
  }

  @Post('leagues/:id/seasons')
  @Endpoint({
    summary: 'Close this season and start the next',
    about: LeagueEntity,
    description:
      'Cancels every proposal. It is refused while a signed game is unconfirmed or a wash-up is open. Members and their tokens stay.',
    access: 'organizer',
    creates: true,
    returns: withReceipt(SeasonDto),
    refuses: ['season_busy'],
  })
  startSeason(@Caller() call: Call, @Body() next: NewSeasonDto): Promise<WithReceipt<SeasonDto>> {
    return this.seasons.start(call, next);
  }

  @Get('seasons/:id')
  @Endpoint({ summary: 'Read a season', about: SeasonEntity, access: 'reader', returns: SeasonDto })
  getSeason(@Caller() call: Call, @Param('id') id: string): Promise<SeasonDto> {
    return this.seasons.get(call, id);
  }

  @Patch('seasons/:id')
  @Endpoint({
    summary: 'Rename a season',
    about: SeasonEntity,
    access: 'organizer',
    returns: withReceipt(SeasonDto),
  })
  renameSeason(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { name }: SeasonNameDto,
  ): Promise<WithReceipt<SeasonDto>> {
    return this.seasons.rename(call, id, name);
  }

  @Get('seasons/:id/honours')
  @Endpoint({
    summary: "Read a season's most kills, and its roll of the fallen",
    about: SeasonEntity,
    description: 'Both come from the confirmed reports as they stand, so they follow corrections.',
    access: 'reader',
    returns: HonoursDto,
  })
  getHonours(@Caller() call: Call, @Param('id') id: string): Promise<HonoursDto> {
    return this.seasons.honours(call, id);
  }
}
