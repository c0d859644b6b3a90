import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ORDER_REFUSALS } from '../companies/refusals';
import { Caller } from '../http/caller.decorator';
import { SOME_ID } from '../http/common.dto';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { companyAction } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { CompanyEntity, LeagueEntity, WashupEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { ChoicesDto, RunDto, StagePath } from './choices.dto';
import { WashupDto, WashupQuery } from './washup.dto';
import { WashupService } from './washup.service';

const SETTLING = companyAction(WashupDto, [...ORDER_REFUSALS, 'invalid_bonus', 'training_due']);

const DEFAULTS = 'A missing choice gets the default; an empty list means none.';

@ApiTags('Wash-up')
@Controller()
export class WashupController {
  constructor(private readonly washups: WashupService) {}

  @Get('washups/:id')
  @Endpoint({
    summary: "Read a wash-up, with the next stage's options",
    about: WashupEntity,
    access: 'reader',
    returns: WashupDto,
  })
  getWashup(@Caller() call: Call, @Param('id') id: string): Promise<WashupDto> {
    return this.washups.get(call, id);
  }

  @Get('companies/:id/washups')
  @Endpoint({
    summary: "List a company's wash-ups, game by game",
    about: CompanyEntity,
    access: 'reader',
    returns: pageOf(WashupDto),
  })
  listWashups(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: WashupQuery,
  ): Promise<Page<WashupDto>> {
    return this.washups.list(call, id, query);
  }

  @Get('leagues/:id/washups')
  @Endpoint({
    summary: "List a league's wash-ups, in the order opened",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(WashupDto),
  })
  listLeagueWashups(@Caller() call: Call, @Query() query: WashupQuery): Promise<Page<WashupDto>> {
    return this.washups.listOfLeague(call, query);
  }

  @Post('washups/:id/stages/:name')
  @Endpoint({
    summary: 'Run the next stage',
    about: WashupEntity,
    description: DEFAULTS,
    ...SETTLING,
  })
  runStage(
    @Caller() call: Call,
    @Param() { id, name }: StagePath,
    @Body() choices: ChoicesDto,
  ): Promise<WithReceipt<WashupDto>> {
    return this.washups.runStage(call, id, name, choices);
  }

  @Post('washups/:id/run')
  @Endpoint({
    summary: 'Run the remaining stages, all or nothing',
    about: WashupEntity,
    description: DEFAULTS,
    examples: {
      'Every default': {},
      'With choices': {
        repair: [SOME_ID],
        buy: [{ designId: SOME_ID }],
        train: [{ pilotId: SOME_ID, skill: 'gunnery' }],
        recruit: [{ name: 'New hand' }],
      },
    },
    ...SETTLING,
  })
  runWashup(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() run: RunDto,
  ): Promise<WithReceipt<WashupDto>> {
    return this.washups.run(call, id, run);
  }
}
