import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf, PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import { FactionPointsDto } from './faction-points.dto';
import { FactionPointsService } from './faction-points.service';

@ApiTags('Companies')
@Controller()
export class FactionPointsController {
  constructor(private readonly factionPoints: FactionPointsService) {}

  @Get('companies/:id/faction-points')
  @Endpoint({
    summary: "List a company's faction points",
    about: CompanyEntity,
    description: 'A faction with which it has 0 is left out.',
    access: 'reader',
    returns: pageOf(FactionPointsDto),
  })
  listFactionPoints(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() page: PageQuery,
  ): Promise<Page<FactionPointsDto>> {
    return this.factionPoints.list(call, id, page);
  }
}
