import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RefusalCode } from '../core/refusal-codes';
import { Caller } from '../http/caller.decorator';
import { ReasonDto } from '../http/common.dto';
import { Endpoint } from '../http/endpoint.decorator';
import { companyAction, rosterAction, withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { CompanyEntity, EventEntity, MissionEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { AdjustService } from './adjust/adjust.service';
import { AdjustmentDto, AdjustmentOptionsDto } from './adjust/adjustment.dto';
import { AmendService } from './amend/amend.service';
import {
  AmendedMissionDto,
  AmendmentDto,
  CorrectedCompanyDto,
  ReopenedMissionDto,
  RewoundDto,
  UndoableDto,
  UndoDto,
  VoidDto,
} from './corrections.dto';
import { RewindService } from './rewind/rewind.service';
import { UndoService } from './undo/undo.service';

const REWINDING: RefusalCode[] = ['cannot_rewind', 'balance_limit', 'name_taken', 'already_seated'];
const AMENDING: RefusalCode[] = ['mission_state', 'cannot_amend', 'balance_limit'];
const IN_THE_WAY =
  'A refusal lists each unit and crew in the way in `errors`, at the pointer `/units/{id}` or `/pilots/{id}`, for `leave`.';

@ApiTags('Corrections')
@Controller()
export class CorrectionsController {
  constructor(
    private readonly undos: UndoService,
    private readonly rewinds: RewindService,
    private readonly amendments: AmendService,
    private readonly adjustments: AdjustService,
  ) {}

  @Get('companies/:id/undoable')
  @Endpoint({
    summary: 'See which event undo would take back',
    about: CompanyEntity,
    access: 'reader',
    returns: UndoableDto,
  })
  getUndoable(@Caller() call: Call, @Param('id') id: string): Promise<UndoableDto> {
    return this.undos.undoable(call, id);
  }

  @Post('events/:id/undo')
  @Endpoint({
    summary: "Take back a company's latest event",
    about: EventEntity,
    description:
      'A stage, a run or an action between games. Repeat it to go further back. A tool undoes only its own.',
    hourlyLimit: 60,
    ...rosterAction(CorrectedCompanyDto, ['cannot_undo', 'name_taken']),
  })
  undoEvent(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: UndoDto,
  ): Promise<WithReceipt<CorrectedCompanyDto>> {
    return this.undos.undo(call, id, reason);
  }

  @Post('events/:id/rewind')
  @Endpoint({
    summary: "Take back an event, with every later change to its companies' books",
    about: EventEntity,
    description:
      "For a confirmation, a forfeit, a settled deal, a captive's fate, a fold, an adjustment, an import, an amendment, a void or a reconciliation. " +
      'A refusal lists each event in the way in `errors`, at the pointer `/events/{id}`.',
    access: 'organizer',
    returns: withReceipt(RewoundDto),
    refuses: REWINDING,
  })
  rewindEvent(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): Promise<WithReceipt<RewoundDto>> {
    return this.rewinds.rewind(call, id, reason);
  }

  @Post('missions/:id/reopen')
  @Endpoint({
    summary: "Rewind a game's confirmation",
    about: MissionEntity,
    description: 'The mission is `reported` again, and confirmed by nobody. Its dice stand.',
    access: 'organizer',
    returns: withReceipt(ReopenedMissionDto),
    refuses: REWINDING,
  })
  reopenMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): Promise<WithReceipt<ReopenedMissionDto>> {
    return this.rewinds.reopen(call, id, reason);
  }

  @Post('missions/:id/amend')
  @Endpoint({
    summary: "Correct a confirmed game's report or terms, at any later time",
    about: MissionEntity,
    description: `The difference is put right, and what was built on the game stands. ${IN_THE_WAY}`,
    access: 'organizer',
    example: {
      reason: 'The pay was misread',
      terms: [{ companyId: '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b', pay: 4_000_000 }],
    },
    returns: withReceipt(AmendedMissionDto),
    refuses: [
      ...AMENDING,
      'invalid_report',
      'unknown_design',
      'unknown_faction',
      'not_a_party',
      'invalid_bonus',
    ],
  })
  amendMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() amendment: AmendmentDto,
  ): Promise<WithReceipt<AmendedMissionDto>> {
    return this.amendments.amend(call, id, amendment);
  }

  @Post('missions/:id/void')
  @Endpoint({
    summary: 'Amend a confirmed game to one that never happened',
    about: MissionEntity,
    description: `It leaves the standings, and a wash-up of it that is still open ends. ${IN_THE_WAY}`,
    access: 'organizer',
    returns: withReceipt(AmendedMissionDto),
    refuses: AMENDING,
  })
  voidMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() voiding: VoidDto,
  ): Promise<WithReceipt<AmendedMissionDto>> {
    return this.amendments.void(call, id, voiding);
  }

  @Post('missions/:id/reconcile')
  @Endpoint({
    summary: "Post what a confirmed or voided game's account lacks",
    about: MissionEntity,
    description:
      "It mends that game's `discrepancies` in the audit report. The report and the rosters stay as they are.",
    access: 'organizer',
    returns: withReceipt(AmendedMissionDto),
    refuses: ['mission_state', 'balance_limit'],
  })
  reconcileMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): Promise<WithReceipt<AmendedMissionDto>> {
    return this.amendments.reconcile(call, id, reason);
  }

  @Get('companies/:id/adjustments/options')
  @Endpoint({
    summary: 'See what an adjustment can damage or bring back',
    about: CompanyEntity,
    access: 'reader',
    returns: AdjustmentOptionsDto,
  })
  getAdjustmentOptions(
    @Caller() call: Call,
    @Param('id') id: string,
  ): Promise<AdjustmentOptionsDto> {
    return this.adjustments.options(call, id);
  }

  @Post('companies/:id/adjustments')
  @Endpoint({
    summary: "Adjust a company's money, points, crews or units",
    about: CompanyEntity,
    example: { reason: 'Painting prize', cbills: 250_000 },
    ...companyAction(CorrectedCompanyDto, [
      'invalid_adjustment',
      'balance_limit',
      'unknown_faction',
      'unknown_design',
      'not_on_roster',
      'unit_committed',
      'insufficient_skill_points',
      'id_taken',
      'roster_full',
    ]),
    access: 'organizer',
  })
  adjustCompany(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() adjustment: AdjustmentDto,
  ): Promise<WithReceipt<CorrectedCompanyDto>> {
    return this.adjustments.adjust(call, id, adjustment);
  }
}
