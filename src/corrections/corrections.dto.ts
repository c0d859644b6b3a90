import { CompanyDto } from '../companies/companies.dto';
import { SALVAGE_RIGHTS, type SalvageRights } from '../core/mission';
import { ReasonDto } from '../http/common.dto';
import { Field } from '../http/input/field';
import { MissionDto } from '../missions/missions.dto';
import { ReportInputDto } from '../missions/reports/report-input.dto';
import { EventDto } from '../records/events/events.dto';
import type { TermsAmendment } from './amend/amend-mission.rules';
import type { Warning } from './amend/amendment.rules';

export class UndoDto {
  @Field.reason({ optional: true, example: 'Bought the wrong model' }) reason?: string;
}

export class UndoableDto {
  @Field.object(() => EventDto, { nullable: true, about: 'Null where undo stops' })
  event!: EventDto | null;
}

const CHANGES = {
  list: true,
  about: 'What it changes, in words',
  example: ['Iron Magpies: -50,000 c-bills, to 13,877,519'],
} as const;
const TAKEN_BACK = { list: true, about: 'Those taken back, newest first' } as const;
const IDS = { optional: true, list: { unique: true } } as const;

export class CorrectedCompanyDto extends CompanyDto {
  @Field.string(CHANGES) changes!: string[];
}

export class RewoundDto {
  @Field.object(() => EventDto, TAKEN_BACK)
  events!: EventDto[];
  @Field.string(CHANGES) changes!: string[];
}

export class ReopenedMissionDto extends MissionDto implements RewoundDto {
  @Field.object(() => EventDto, TAKEN_BACK)
  events!: EventDto[];
  @Field.string(CHANGES) changes!: string[];
}

export class VoidDto extends ReasonDto {
  @Field.id({ ...IDS, about: 'The units and crews to leave as they are, such as those in the way' })
  leave?: string[];
}

class TermsAmendmentDto implements TermsAmendment {
  @Field.id({ nullable: true, about: 'Null for the guest' }) companyId!: string | null;
  @Field.name({ optional: true, example: 'Federated Suns' }) employer?: string;
  @Field.amount({ optional: true }) pay?: number;
  @Field.oneOf(SALVAGE_RIGHTS, { optional: true }) salvageRights?: SalvageRights;
}

export class AmendmentDto extends VoidDto {
  @Field.object(() => ReportInputDto, {
    requiredIf: ({ terms, bonus }) => terms === undefined && bonus === undefined,
    about: 'The whole corrected report. It may be left out if `terms` or `bonus` is given',
  })
  report?: ReportInputDto;

  @Field.object(() => TermsAmendmentDto, { optional: true, list: { unique: ['companyId'] } })
  terms?: TermsAmendmentDto[];

  @Field.id({
    ...IDS,
    about: 'The crews that should have had a bonus point. A company with none here keeps its own',
  })
  bonus?: string[];
}

class AmendmentWarningDto implements Warning {
  @Field.string({ example: 'games_out_differ' }) code!: string;
  @Field.string({ example: 'Iron Magpies: Sample Tank would have sat out 1 game, not 0' })
  detail!: string;
}

export class AmendedMissionDto extends MissionDto {
  @Field.object(() => AmendmentWarningDto, {
    list: true,
    about: 'Where what stands would have differed',
  })
  warnings!: AmendmentWarningDto[];

  @Field.string(CHANGES) changes!: string[];
}
