import { Body, Controller, Get, Param, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RefusalCode } from '../core/refusal-codes';
import { Caller } from '../http/caller.decorator';
import { ReasonDto } from '../http/common.dto';
import { companyAction } from '../http/company-action';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { LeagueEntity, MissionEntity } from '../store/entities';
import type { MissionAnswer } from './mission-command';
import { MissionDto, MissionQuery } from './missions.dto';
import { MissionsService } from './missions.service';
import {
  ConfirmationDto,
  DisputeInputDto,
  ProposalDto,
  SignatureDto,
  TermsChangeDto,
} from './proposal.dto';
import { ReportInputDto } from './report-input.dto';
import { ReportsService } from './reports.service';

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
const REPORTING: RefusalCode[] = ['mission_state', 'report_confirmed'];
const BY_A_PARTY = { access: 'player', returns: withReceipt(MissionDto) } as const;

const [ONE, OTHER] = [
  '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b',
  '8d41c7a0-52be-4f36-a9d8-6b7c8d9e0f1a',
];

@ApiTags('Missions')
@Controller()
export class MissionsController {
  constructor(
    private readonly missions: MissionsService,
    private readonly reports: ReportsService,
  ) {}

  @Post('leagues/:id/missions')
  @Endpoint({
    summary: 'Propose a mission, and sign for the sides that you act for',
    about: LeagueEntity,
    creates: true,
    example: {
      type: 'open_engagement',
      size: 'medium',
      attacker: { companyId: ONE, employer: 'Federated Suns', salvageRights: 50 },
      defender: { companyId: OTHER, employer: 'Draconis Combine' },
    },
    ...companyAction(MissionDto, [...SIGNING, 'unknown_faction']),
  })
  proposeMission(@Caller() call: Call, @Body() proposal: ProposalDto): MissionAnswer {
    return this.missions.propose(call, proposal);
  }

  @Get('leagues/:id/missions')
  @Endpoint({
    summary: "List a league's missions, oldest first",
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

  @Patch('missions/:id')
  @Endpoint({
    summary: "Change a mission's terms",
    about: MissionEntity,
    description:
      "While it is only proposed, any party may, which clears the others' signatures. After that it takes an organizer, " +
      'who may also correct a force: the signatures stand, and so does what still fits of the report, unconfirmed.',
    example: { size: 'large', maxBattleValue: 8000 },
    ...companyAction(MissionDto, [...SIGNING, ...REPORTING, 'unknown_faction']),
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
    ...companyAction(MissionDto, [...SIGNING, 'mission_state', 'unknown_faction', 'not_a_party']),
  })
  signMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() signature: SignatureDto,
  ): MissionAnswer {
    return this.missions.sign(call, id, signature);
  }

  @Put('missions/:id/report')
  @Endpoint({
    summary: 'Send the battle report, or a new version of it',
    about: MissionEntity,
    description:
      'It counts as confirmed by the company that sends it, or by all if an organizer who owns none of them does.',
    example: {
      atClub: true,
      fieldHeldBy: 'attacker',
      attacker: { outcome: 'success', painted: true },
      defender: {
        outcome: 'failure',
        units: [{ unitId: OTHER, fate: 'wrecked', rescueRolls: [3], damage: { gyroHits: 2 } }],
      },
    },
    ...BY_A_PARTY,
    refuses: [...REPORTING, 'invalid_report', 'unknown_design'],
  })
  reportMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() report: ReportInputDto,
  ): MissionAnswer {
    return this.reports.file(call, id, report);
  }

  @Post('missions/:id/confirm')
  @Endpoint({
    summary: 'Confirm one version of the report for a company',
    about: MissionEntity,
    description:
      'When every company has confirmed, the rescue dice are fixed and the wash-ups open.',
    ...BY_A_PARTY,
    refuses: [...REPORTING, 'report_changed', 'not_a_party'],
  })
  confirmReport(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() confirmation: ConfirmationDto,
  ): MissionAnswer {
    return this.reports.confirm(call, id, confirmation);
  }

  @Post('missions/:id/dispute')
  @Endpoint({
    summary: 'Dispute the report, with a reason for all to see',
    about: MissionEntity,
    ...BY_A_PARTY,
    refuses: [...REPORTING, 'not_a_party'],
  })
  disputeReport(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() dispute: DisputeInputDto,
  ): MissionAnswer {
    return this.reports.dispute(call, id, dispute);
  }

  @Post('missions/:id/cancel')
  @Endpoint({
    summary: 'Cancel a mission, or ask to',
    about: MissionEntity,
    description: 'Once every company has signed it takes them all, or an organizer.',
    ...BY_A_PARTY,
    refuses: ['mission_state'],
  })
  cancelMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): MissionAnswer {
    return this.missions.cancel(call, id, reason);
  }
}
