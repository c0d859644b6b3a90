import { ReportedDamageDto } from '../../companies/units/damage.dto';
import {
  type Credit,
  CREW_FATES,
  type CrewFate,
  type Fate,
  FATES,
  FIELD_HOLDERS,
  type FieldHolder,
  type GuestWreck,
  type Outcome,
  OUTCOMES,
  type Report,
  type Side,
  type SideResult,
  SIDES,
  type UnitResult,
} from '../../core/mission';
import { Field } from '../../http/input/field';
import { WRECK_FATES } from './report-input.dto';
import { REPORT_WARNINGS, type ReportWarning } from './report-warnings.rules';

class CreditDto implements Credit {
  @Field.id({
    nullable: true,
    about: 'Null leaves it to the enemy with the best rights',
    example: null,
  })
  claimedBy!: string | null;
  @Field.id({ nullable: true, example: null }) destroyedBy!: string | null;
}

class AllyResultDto {
  @Field.id() companyId!: string;
  @Field.flag() painted!: boolean;
}

class UnitResultDto extends CreditDto implements UnitResult {
  @Field.id() unitId!: string;
  @Field.oneOf(FATES) fate!: Fate;
  @Field.oneOf(CREW_FATES) crew!: CrewFate;
  @Field.int({ list: true, example: [] }) rescueRolls!: number[];
  @Field.object(() => ReportedDamageDto) damage!: ReportedDamageDto;
}

class GuestWreckDto extends CreditDto implements GuestWreck {
  @Field.id() designId!: string;
  @Field.string({ nullable: true, example: null }) name!: string | null;
  @Field.oneOf(WRECK_FATES) fate!: GuestWreck['fate'];
  @Field.object(() => ReportedDamageDto) damage!: ReportedDamageDto;
}

class SideResultDto implements SideResult {
  @Field.oneOf(OUTCOMES) outcome!: Outcome;
  @Field.percent({ nullable: true, example: null }) payPercent!: number | null;
  @Field.flag() painted!: boolean;
  @Field.object(() => AllyResultDto, { list: true, example: [] }) allies!: AllyResultDto[];
  @Field.object(() => UnitResultDto, { list: true, about: 'The whole force' })
  units!: UnitResultDto[];
  @Field.object(() => GuestWreckDto, { list: true, example: [] }) wrecks!: GuestWreckDto[];
}

export class ReportVersionDto implements Report {
  @Field.int() version!: number;
  @Field.string({ nullable: true, example: null }) title!: string | null;
  @Field.string({ nullable: true, example: null }) story!: string | null;
  @Field.flag() atClub!: boolean;
  @Field.oneOf(FIELD_HOLDERS) fieldHeldBy!: FieldHolder;
  @Field.object(() => SideResultDto) attacker!: SideResultDto;
  @Field.object(() => SideResultDto) defender!: SideResultDto;
}

export class ReportDto extends ReportVersionDto {
  @Field.oneOf(SIDES, { list: true, about: 'The sides whose every company has confirmed' })
  confirmedBy!: Side[];
}

export class ReportWarningDto implements ReportWarning {
  @Field.oneOf(REPORT_WARNINGS, { example: 'hits_without_damage' }) code!: ReportWarning['code'];
  @Field.string({
    example: 'Sentry SNT-04 has engine, gyro or motive hits, but no armor or internal damage',
  })
  detail!: string;
  @Field.id({ nullable: true }) unitId!: string | null;
}
