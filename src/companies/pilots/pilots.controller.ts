import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import { companyAction, rosterAction } from '../../http/receipt.dto';
import type { Call } from '../../store/call';
import { CompanyEntity, PilotEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { RelabelDto } from '../companies.dto';
import { RECRUIT_REFUSALS, TRAINING_REFUSALS } from '../refusals';
import { PilotDto, PilotQuery, RecruitDto, SkillDto } from './pilots.dto';
import { PilotsService } from './pilots.service';

@ApiTags('Pilots')
@Controller()
export class PilotsController {
  constructor(private readonly pilots: PilotsService) {}

  @Post('companies/:id/pilots')
  @Endpoint({
    summary: 'Recruit a crew',
    about: CompanyEntity,
    creates: true,
    ...rosterAction(PilotDto, RECRUIT_REFUSALS),
  })
  recruitPilot(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() recruit: RecruitDto,
  ): Promise<WithReceipt<PilotDto>> {
    return this.pilots.recruit(call, id, recruit);
  }

  @Get('companies/:id/pilots')
  @Endpoint({
    summary: "List a company's crews, as they joined",
    about: CompanyEntity,
    access: 'reader',
    returns: pageOf(PilotDto),
  })
  listPilots(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: PilotQuery,
  ): Promise<Page<PilotDto>> {
    return this.pilots.list(call, id, query);
  }

  @Get('pilots/:id')
  @Endpoint({
    summary: 'Read a crew, on the roster or not',
    about: PilotEntity,
    access: 'reader',
    returns: PilotDto,
  })
  getPilot(@Caller() call: Call, @Param('id') id: string): Promise<PilotDto> {
    return this.pilots.get(call, id);
  }

  @Patch('pilots/:id')
  @Endpoint({
    summary: 'Rename a crew, or change its notes or `externalId`',
    example: { name: 'Ines Okafor' },
    about: PilotEntity,
    ...rosterAction(PilotDto, ['not_on_roster', 'id_taken']),
  })
  renamePilot(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: RelabelDto,
  ): Promise<WithReceipt<PilotDto>> {
    return this.pilots.relabel(call, id, change);
  }

  @Post('pilots/:id/train')
  @Endpoint({
    summary: 'Spend skill points on one step',
    about: PilotEntity,
    ...rosterAction(PilotDto, TRAINING_REFUSALS),
  })
  trainPilot(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { skill }: SkillDto,
  ): Promise<WithReceipt<PilotDto>> {
    return this.pilots.train(call, id, skill);
  }

  @Post('pilots/:id/promote')
  @Endpoint({
    summary: 'Make a crew the commander of a company that has none',
    about: PilotEntity,
    ...companyAction(PilotDto, [
      'commander_exists',
      'not_on_roster',
      'pilot_unavailable',
      'unit_committed',
    ]),
  })
  promotePilot(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<PilotDto>> {
    return this.pilots.promote(call, id);
  }
}
