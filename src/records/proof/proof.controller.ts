import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { RosterDto } from '../../companies/companies.dto';
import { Caller } from '../../http/caller.decorator';
import { sendDownload } from '../../http/downloads';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity, LeagueEntity } from '../../store/entities';
import { JSON_LINES } from '../ledger/json-lines';
import { LeagueHeadDto, LeagueHeadQuery, LeagueVerdictDto, PastRosterQuery } from './proof.dto';
import { ProofService } from './proof.service';

@ApiTags('Audit')
@Controller()
export class ProofController {
  constructor(private readonly proof: ProofService) {}

  @Get('leagues/:id/verify')
  @Endpoint({
    summary: 'Prove a whole league',
    about: LeagueEntity,
    description:
      'Walks the chain of events and every ledger, and checks that each stored record is what the ' +
      'log says. A league that fails is still a 200, with `ok: false`.',
    access: 'reader',
    returns: LeagueVerdictDto,
  })
  verifyLeague(
    @Caller() call: Call,
    @Query() { head }: LeagueHeadQuery,
  ): Promise<LeagueVerdictDto> {
    return this.proof.verify(call, head);
  }

  @Get('leagues/:id/head')
  @Endpoint({
    summary: "Read a league's head, and look for an earlier one",
    about: LeagueEntity,
    description:
      'Cheap enough for every visit. If `head` is given and `givenHeadSeq` is null, history was ' +
      'rewritten or rolled back. It computes no hash: `verify` does that.',
    access: 'reader',
    returns: LeagueHeadDto,
  })
  getLeagueHead(@Caller() call: Call, @Query() { head }: LeagueHeadQuery): Promise<LeagueHeadDto> {
    return this.proof.head(call, head);
  }

  @Get('leagues/:id/record')
  @Endpoint({
    summary: "Download a league's events and ledgers",
    about: LeagueEntity,
    description: '`paymaster verify FILE` checks it offline. It holds no secret.',
    access: 'reader',
    returns: { [JSON_LINES]: '{"format":"paymaster-record","version":1,...}' },
  })
  async downloadRecord(@Caller() call: Call, @Res() response: Response): Promise<void> {
    await sendDownload(response, await this.proof.record(call));
  }

  @Get('events/:id/rosters')
  @Endpoint({
    summary: 'Read rosters as they stood just after an event',
    about: EventEntity,
    access: 'reader',
    returns: pageOf(RosterDto),
    refuses: ['not_recorded'],
  })
  listPastRosters(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: PastRosterQuery,
  ): Promise<Page<RosterDto>> {
    return this.proof.rostersAt(call, id, query);
  }
}
