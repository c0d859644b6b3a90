import { Body, Controller, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { tagAnswer } from '../http/etags';
import { type Page, pageOf, PageQuery } from '../http/paging';
import { rosterAction, withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { CompanyEntity, LeagueEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import {
  AssignmentsDto,
  CompanyDto,
  CompanyQuery,
  FoundingDto,
  HandOverDto,
  NamedCompanyDto,
  RenameDto,
  RosterDto,
} from './companies.dto';
import { CompaniesService } from './companies.service';
import { FactionPointsDto } from './faction-points/faction-points.dto';
import { SEAT_REFUSALS } from './refusals';

@ApiTags('Companies')
@Controller()
export class CompaniesController {
  constructor(private readonly companies: CompaniesService) {}

  @Post('leagues/:id/companies')
  @Endpoint({
    summary: 'Found a company',
    about: LeagueEntity,
    access: 'player',
    creates: true,
    returns: withReceipt(CompanyDto),
    refuses: ['company_exists', 'invalid_owner', 'name_taken', 'member_forgotten'],
  })
  foundCompany(
    @Caller() call: Call,
    @Body() founding: FoundingDto,
  ): Promise<WithReceipt<CompanyDto>> {
    return this.companies.found(call, founding);
  }

  @Get('leagues/:id/companies')
  @Endpoint({
    summary: "List a league's companies, folded ones too",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(NamedCompanyDto),
  })
  listCompanies(
    @Caller() call: Call,
    @Query() query: CompanyQuery,
  ): Promise<Page<NamedCompanyDto>> {
    return this.companies.list(call, query);
  }

  @Get('companies/:id')
  @Endpoint({
    summary: 'Read a company',
    about: CompanyEntity,
    access: 'reader',
    returns: NamedCompanyDto,
  })
  getCompany(@Caller() call: Call, @Param('id') id: string): Promise<NamedCompanyDto> {
    return this.companies.get(call, id);
  }

  @Get('companies/:id/roster')
  @Endpoint({
    summary: 'Read the whole roster, as of one moment',
    about: CompanyEntity,
    access: 'reader',
    roster: 'tagged',
    returns: RosterDto,
  })
  async getRoster(
    @Caller() call: Call,
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<RosterDto> {
    const { roster, tag } = await this.companies.roster(call, id);
    tagAnswer(response, tag);
    return roster;
  }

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
    return this.companies.factionPoints(call, id, page);
  }

  @Patch('companies/:id')
  @Endpoint({
    summary: 'Rename a company, or change its notes',
    example: { name: 'Iron Magpies' },
    about: CompanyEntity,
    ...rosterAction(CompanyDto, ['name_taken']),
  })
  renameCompany(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: RenameDto,
  ): Promise<WithReceipt<CompanyDto>> {
    return this.companies.relabel(call, id, change);
  }

  @Post('companies/:id/hand-over')
  @Endpoint({
    summary: 'Give a company to another member',
    about: CompanyEntity,
    description:
      'Its results go with it, in every season. A folded company can be handed over too.',
    access: 'organizer',
    returns: withReceipt(NamedCompanyDto),
    refuses: ['company_exists', 'invalid_owner', 'member_forgotten'],
  })
  handOverCompany(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() given: HandOverDto,
  ): Promise<WithReceipt<NamedCompanyDto>> {
    return this.companies.handOver(call, id, given);
  }

  @Post('companies/:id/assignments')
  @Endpoint({
    summary: 'Change seats',
    about: CompanyEntity,
    description: 'Every move is judged against the seats held before the request.',
    ...rosterAction(RosterDto, SEAT_REFUSALS),
  })
  assignSeats(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { assign }: AssignmentsDto,
  ): Promise<WithReceipt<RosterDto>> {
    return this.companies.assign(call, id, assign);
  }
}
