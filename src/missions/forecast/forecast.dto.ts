import { type Asset, ASSETS, CATEGORIES, type Category } from '../../core/entry';
import { type Fate, FATES, type Side, SIDES } from '../../core/mission';
import { STAGE_NAMES, type StageName } from '../../core/washup';
import { Field } from '../../http/input/field';
import { NoteDto } from '../../washup/washup.dto';
import { ReportWarningDto } from '../reports/report.dto';
import {
  type CompanyForecast,
  CREW_STAKES,
  type CrewAtStake,
  type ForecastLine,
  UNIT_STAKES,
  type UnitAtStake,
} from './forecast.rules';

class ForecastLineDto implements ForecastLine {
  @Field.oneOf(STAGE_NAMES, { nullable: true, example: 'upkeep' }) stage!: StageName | null;
  @Field.oneOf(ASSETS) asset!: Asset;
  @Field.oneOf(CATEGORIES, { example: 'maintenance' }) category!: Category;
  @Field.int({ about: 'Signed', example: -64_631 }) amount!: number;
  @Field.string({ example: 'Maintenance, Sentry SNT-04: 2% of 3,231,527' }) explanation!: string;
  @Field.id({ nullable: true }) unitId!: string | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
  @Field.string({ nullable: true, example: null }) faction!: string | null;
}

class ForecastNoteDto extends NoteDto {
  @Field.oneOf(STAGE_NAMES, { example: 'repairs' }) stage!: StageName;
}

class UnitAtStakeDto implements UnitAtStake {
  @Field.id() unitId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.oneOf(FATES, { example: 'wrecked' }) fate!: Fate;
  @Field.oneOf(UNIT_STAKES) result!: UnitAtStake['result'];
  @Field.id({ nullable: true, about: 'The company that salvages it' }) claimedBy!: string | null;
  @Field.string({ example: 'Sentry SNT-04 is salvaged by Iron Magpies, under rights of 50%' })
  detail!: string;
}

class CrewAtStakeDto implements CrewAtStake {
  @Field.id() pilotId!: string;
  @Field.string({ example: 'Ines Okafor' }) name!: string;
  @Field.oneOf(CREW_STAKES, { about: '`at_risk` hangs on a die', example: 'at_risk' })
  result!: CrewAtStake['result'];
  @Field.int({ nullable: true, about: 'The least roll that rescues', example: 4 })
  target!: number | null;
  @Field.string({
    example: 'Ines Okafor needs 4 or more to be rescued, or is captured by Iron Magpies',
  })
  detail!: string;
}

class CompanyForecastDto implements CompanyForecast {
  @Field.id() companyId!: string;
  @Field.string({ example: 'Dust Devils' }) companyName!: string;
  @Field.oneOf(SIDES) side!: Side;
  @Field.cbills({ about: 'Now' }) openingTreasury!: number;
  @Field.cbills({ about: 'The sum of the lines in c-bills' }) net!: number;
  @Field.cbills({ about: 'After a wash-up with no choices' }) treasury!: number;
  @Field.object(() => ForecastLineDto, {
    list: true,
    about: 'Bonus points and training that hang on a rescue roll are left out',
  })
  lines!: ForecastLineDto[];
  @Field.object(() => ForecastNoteDto, { list: true, about: 'What moves no money' })
  notes!: ForecastNoteDto[];
  @Field.object(() => UnitAtStakeDto, { list: true, about: 'The units that it loses' })
  units!: UnitAtStakeDto[];
  @Field.object(() => CrewAtStakeDto, { list: true, about: 'Its crews that are not safe' })
  crews!: CrewAtStakeDto[];
}

export class ForecastDto {
  @Field.int({ about: 'Of the report; confirm this one' }) version!: number;
  @Field.object(() => CompanyForecastDto, { list: true }) companies!: CompanyForecastDto[];
  @Field.object(() => ReportWarningDto, { list: true, example: [] }) warnings!: ReportWarningDto[];
}
