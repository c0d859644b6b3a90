import { ReportedDamageDto } from '../../companies/units/damage.dto';
import { CREW_FATES, type CrewFate, type Fate, FATES, type GuestWreck } from '../../core/mission';
import { Field } from '../../http/input/field';
import { WRECK_FATES } from '../../missions/reports/report-input.dto';
import { FileWarningDto } from '../files.dto';
import { type RecordSection, RECORD_SECTIONS } from '../mul/mul';
import { type Stray, UNMATCHED_CODES } from './matching';

class DraftedCreditDto {
  @Field.id({ optional: true, about: 'The crew that the record credits with the kill' })
  destroyedBy?: string;
}

class DraftedUnitDto extends DraftedCreditDto {
  @Field.id() unitId!: string;
  @Field.oneOf(FATES) fate!: Fate;
  @Field.oneOf(CREW_FATES) crew!: CrewFate;
  @Field.object(() => ReportedDamageDto) damage!: ReportedDamageDto;
}

class DraftedWreckDto extends DraftedCreditDto {
  @Field.id() designId!: string;
  @Field.oneOf(WRECK_FATES) fate!: GuestWreck['fate'];
  @Field.object(() => ReportedDamageDto) damage!: ReportedDamageDto;
}

class DraftedSideDto {
  @Field.object(() => DraftedUnitDto, { list: true, about: 'Those found, in force order' })
  units!: DraftedUnitDto[];

  @Field.object(() => DraftedWreckDto, { list: true, about: 'What a guest left', example: [] })
  wrecks!: DraftedWreckDto[];
}

class DraftedReportDto {
  @Field.object(() => DraftedSideDto) attacker!: DraftedSideDto;
  @Field.object(() => DraftedSideDto) defender!: DraftedSideDto;
}

export class UnmatchedDto {
  @Field.int({ example: 14 }) line!: number;
  @Field.oneOf(RECORD_SECTIONS, { nullable: true }) section!: RecordSection | null;
  @Field.string({ example: 'Sentry' }) chassis!: string;
  @Field.string({ nullable: true, example: 'SNT-04' }) model!: string | null;
  @Field.string({ nullable: true, example: null }) externalId!: string | null;
  @Field.string({ nullable: true, example: 'Ines Okafor' }) pilotName!: string | null;
  @Field.oneOf(UNMATCHED_CODES) code!: Stray['code'];

  @Field.string({ example: 'No unit left in either signed force has its id or its name' })
  reason!: string;
}

export class ReportDraftDto {
  @Field.object(() => DraftedReportDto, {
    about: 'The body of a report, but for each `outcome` and, where it is open, `fieldHeldBy`',
  })
  report!: DraftedReportDto;

  @Field.object(() => UnmatchedDto, { list: true }) unmatched!: UnmatchedDto[];
  @Field.object(() => FileWarningDto, { list: true }) warnings!: FileWarningDto[];
}
