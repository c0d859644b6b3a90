import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RefusalCode } from '../core/refusal-codes';
import { Caller } from '../http/caller.decorator';
import { OTHER_ID, ReasonDto, SOME_ID } from '../http/common.dto';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { companyAction, withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { LeagueEntity, MissionEntity } from '../store/entities';
import type { MissionAnswer } from './mission-command';
import { ForfeitingDto, MissionDto, MissionQuery } from './missions.dto';
import { MissionsService } from './missions.service';
import { MissionOptionsDto, MissionOptionsQuery } from './options/options.dto';
import { MissionOptionsService } from './options/options.service';
import { ProposalDto, SignatureDto, SignerDto, TermsChangeDto } from './terms/proposal.dto';

const SIGNING: RefusalCode[] = [
  'washup_open',
  'mission_open',
  'no_commander',
  'not_on_roster',
  'force_too_large',
  'unit_not_deployable',
  'unknown_clause',
  'clauses_not_earned',
];

@ApiTags('Missions')
@Controller()
export class MissionsController {
  constructor(
    private readonly missions: MissionsService,
    private readonly options: MissionOptionsService,
  ) {}

  @Post('leagues/:id/missions')
  @Endpoint({
    summary: 'Propose a mission, and sign for the sides that you act for',
    about: LeagueEntity,
    creates: true,
    example: {
      type: 'open_engagement',
      size: 'medium',
      attacker: { companyId: SOME_ID, employer: 'Federated Suns', salvageRights: 50 },
      defender: { companyId: OTHER_ID, employer: 'Draconis Combine' },
    },
    ...companyAction(MissionDto, [...SIGNING, 'unknown_faction']),
  })
  proposeMission(@Caller() call: Call, @Body() proposal: ProposalDto): MissionAnswer {
    return this.missions.propose(call, proposal);
  }

  @Get('leagues/:id/missions')
  @Endpoint({
    summary: "List a league's missions, in the order proposed",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(MissionDto),
  })
  listMissions(@Caller() call: Call, @Query() query: MissionQuery): Promise<Page<MissionDto>> {
    return this.missions.list(call, query);
  }

  @Get('missions/:id')
  @Endpoint({
    summary: 'Read a mission',
    about: MissionEntity,
    access: 'reader',
    returns: MissionDto,
  })
  getMission(@Caller() call: Call, @Param('id') id: string): Promise<MissionDto> {
    return this.missions.get(call, id);
  }

  @Get('missions/:id/options')
  @Endpoint({
    summary: 'List what a company can choose when it signs, and what a report can say',
    about: MissionEntity,
    description: 'Each option is judged alone, so try a whole force with `?dryRun=true`.',
    access: 'reader',
    returns: MissionOptionsDto,
    refuses: ['not_a_party'],
  })
  getMissionOptions(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() { companyId }: MissionOptionsQuery,
  ): Promise<MissionOptionsDto> {
    return this.options.get(call, id, companyId);
  }

  @Patch('missions/:id')
  @Endpoint({
    summary: "Change a mission's terms",
    about: MissionEntity,
    description:
      "While it is only proposed, any party may, which clears the others' signatures. After that, and at a round's table, it takes an organizer, " +
      'who may also correct a force: the signatures stand, and so does what still fits of the report, unconfirmed. ' +
      "An organizer's `briefing`, sent alone, changes nothing else.",
    example: { size: 'large', maxBattleValue: 8000 },
    ...companyAction(MissionDto, [
      ...SIGNING,
      'mission_state',
      'report_confirmed',
      'terms_changed',
      'unknown_faction',
      'already_seated',
    ]),
  })
  changeMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: TermsChangeDto,
  ): MissionAnswer {
    return this.missions.change(call, id, change);
  }

  @Post('missions/:id/sign')
  @Endpoint({
    summary: "Name a company's force and clauses",
    about: MissionEntity,
    description: 'The force is frozen until the report is confirmed or the mission is cancelled.',
    ...companyAction(MissionDto, [
      ...SIGNING,
      'mission_state',
      'terms_changed',
      'unknown_faction',
      'not_a_party',
    ]),
  })
  signMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() signature: SignatureDto,
  ): MissionAnswer {
    return this.missions.sign(call, id, signature);
  }

  @Post('missions/:id/withdraw')
  @Endpoint({
    summary: "Withdraw a company's signature, until all have signed",
    about: MissionEntity,
    access: 'player',
    returns: withReceipt(MissionDto),
    refuses: ['mission_state', 'not_a_party'],
  })
  withdrawSignature(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { companyId }: SignerDto,
  ): MissionAnswer {
    return this.missions.withdraw(call, id, companyId);
  }

  @Post('missions/:id/forfeit')
  @Endpoint({
    summary: 'End a game that is not confirmed, as forfeited by one side',
    about: MissionEntity,
    description:
      "Each company of the other side scores the rulebook's `standings.forfeit`. No money moves, and it is no game played. Rewind its event to take it back.",
    access: 'organizer',
    returns: withReceipt(MissionDto),
    refuses: ['mission_state', 'not_a_party'],
  })
  forfeitMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() forfeiting: ForfeitingDto,
  ): MissionAnswer {
    return this.missions.forfeit(call, id, forfeiting);
  }

  @Post('missions/:id/cancel')
  @Endpoint({
    summary: 'Cancel a mission, or ask to',
    about: MissionEntity,
    description:
      "At a round's table, or once every company has signed, it takes them all, or an organizer.",
    access: 'player',
    returns: withReceipt(MissionDto),
    refuses: ['mission_state'],
  })
  cancelMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): MissionAnswer {
    return this.missions.cancel(call, id, reason);
  }

  @Post('missions/:id/cancel/withdraw')
  @Endpoint({
    summary: "Take back a company's request to cancel",
    about: MissionEntity,
    access: 'player',
    returns: withReceipt(MissionDto),
    refuses: ['mission_state', 'report_confirmed', 'not_a_party'],
  })
  withdrawCancelRequest(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { companyId }: SignerDto,
  ): MissionAnswer {
    return this.missions.withdrawCancelRequest(call, id, companyId);
  }
}
