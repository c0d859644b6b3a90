import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import type { Call } from '../../store/call';
import { DesignEntity, LeagueEntity } from '../../store/entities';
import { DesignChangeDto, DesignDto, DesignQuery, NewDesignDto } from './designs.dto';
import { DesignsService } from './designs.service';

@ApiTags('Catalog')
@Controller()
export class DesignsController {
  constructor(private readonly designs: DesignsService) {}

  @Post('leagues/:id/designs')
  @Endpoint({
    summary: 'Add a design to the catalog',
    about: LeagueEntity,
    description: 'A player may do so only if the rulebook has `market.playersMayAddDesigns`.',
    access: 'player',
    creates: true,
    returns: DesignDto,
    refuses: ['design_exists'],
    example: {
      chassis: 'Sentry',
      model: 'SNT-04',
      type: 'mech',
      tons: 40,
      cost: 3_231_527,
      techBase: 'inner_sphere',
    },
  })
  addDesign(@Caller() call: Call, @Body() design: NewDesignDto): Promise<DesignDto> {
    return this.designs.add(call, design);
  }

  @Get('leagues/:id/designs')
  @Endpoint({
    summary: 'Search the catalog',
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(DesignDto),
    refuses: ['unknown_faction'],
  })
  searchDesigns(@Caller() call: Call, @Query() query: DesignQuery): Promise<Page<DesignDto>> {
    return this.designs.search(call, query);
  }

  @Get('designs/:id')
  @Endpoint({ summary: 'Read a design', about: DesignEntity, access: 'reader', returns: DesignDto })
  getDesign(@Caller() call: Call, @Param('id') id: string): Promise<DesignDto> {
    return this.designs.get(call, id);
  }

  @Patch('designs/:id')
  @Endpoint({
    summary: 'Edit a design',
    about: DesignEntity,
    description: 'Units already owned keep the facts that they were bought with.',
    access: 'organizer',
    example: { cost: 3_300_000 },
    returns: DesignDto,
    refuses: ['design_exists'],
  })
  changeDesign(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: DesignChangeDto,
  ): Promise<DesignDto> {
    return this.designs.change(call, id, change);
  }
}
