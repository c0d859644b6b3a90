import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CompanyDto } from '../companies/companies.dto';
import { Caller } from '../http/caller.decorator';
import { companyAction } from '../http/company-action';
import { Endpoint } from '../http/endpoint.decorator';
import { withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { CompanyEntity, EventEntity, MissionEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { AdjustService } from './adjust.service';
import { AdjustmentDto } from './adjustment.dto';
import { AmendService } from './amend.service';
import { AmendedMissionDto, AmendmentDto, UndoableDto, UndoDto } from './corrections.dto';
import { UndoService } from './undo.service';

@ApiTags('Corrections')
@Controller()
export class CorrectionsController {
  constructor(
    private readonly undos: UndoService,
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
    description: 'A stage, a run or an action between games. Repeat it to go further back.',
    hourlyLimit: 60,
    ...companyAction(CompanyDto, ['cannot_undo']),
  })
  undoEvent(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: UndoDto,
  ): Promise<WithReceipt<CompanyDto>> {
    return this.undos.undo(call, id, reason);
  }

  @Post('missions/:id/amend')
  @Endpoint({
    summary: 'Correct a confirmed report',
    about: MissionEntity,
    description:
      'Outcomes, pay percentages, bonuses and the damage of kept units may change. Fates, dice and the field holder may not.',
    access: 'organizer',
    returns: withReceipt(AmendedMissionDto),
    refuses: ['mission_state', 'cannot_amend', 'invalid_report', 'unknown_design', 'balance_limit'],
  })
  amendMission(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason, report }: AmendmentDto,
  ): Promise<WithReceipt<AmendedMissionDto>> {
    return this.amendments.amend(call, id, reason, report);
  }

  @Post('companies/:id/adjustments')
  @Endpoint({
    summary: "Adjust a company's money, points, crews or units",
    about: CompanyEntity,
    example: { reason: 'Painting prize', cbills: 250_000 },
    ...companyAction(CompanyDto, [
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
  ): Promise<WithReceipt<CompanyDto>> {
    return this.adjustments.adjust(call, id, adjustment);
  }
}
