import {
  CREW_FATES,
  type CrewFate,
  type Fate,
  FATES,
  FIELD_HOLDERS,
  type FieldHolder,
  type GuestWreck,
  type Outcome,
  OUTCOMES,
} from '../core/mission';
import { Field } from '../http/input/field';
import { DamageInputDto } from '../companies/units/damage.dto';
import type { GuestWreckInput, ReportInput, SideResultInput } from './report.rules';
import type { UnitResultInput } from './unit-result.rules';

export const WRECK_FATES = ['wrecked', 'abandoned'] as const;

class UnitResultInputDto implements UnitResultInput {
  @Field.id() unitId!: string;
  @Field.oneOf(FATES, { optional: true }) fate?: Fate;
  @Field.oneOf(CREW_FATES, { optional: true, about: 'Follows the fate unless given' })
  crew?: CrewFate;

  @Field.int({
    optional: true,
    min: 1,
    max: 6,
    list: { max: 2 },
    about: 'Dice rolled at the table: the first roll, then the re-roll',
  })
  rescueRolls?: number[];

  @Field.object(() => DamageInputDto, { optional: true }) damage?: DamageInputDto;
}

class GuestWreckInputDto implements GuestWreckInput {
  @Field.id() designId!: string;
  @Field.name({ optional: true, example: 'Pirate Sentry' }) name?: string;
  @Field.oneOf(WRECK_FATES, { optional: true, about: '`wrecked` unless given' })
  fate?: GuestWreck['fate'];
  @Field.object(() => DamageInputDto, { optional: true }) damage?: DamageInputDto;
}

class SideResultInputDto implements SideResultInput {
  @Field.oneOf(OUTCOMES) outcome!: Outcome;
  @Field.percent({ optional: true, about: "In place of the outcome's share of the pay" })
  payPercent?: number;
  @Field.flag({ optional: true }) painted?: boolean;

  @Field.object(() => UnitResultInputDto, {
    optional: true,
    list: { unique: ['unitId'] },
    about: 'A unit left out survived unharmed',
  })
  units?: UnitResultInputDto[];

  @Field.object(() => GuestWreckInputDto, {
    optional: true,
    list: true,
    about: 'For a guest: what it left on the field',
  })
  wrecks?: GuestWreckInputDto[];
}

export class ReportInputDto implements ReportInput {
  @Field.flag({ optional: true }) atClub?: boolean;

  @Field.oneOf(FIELD_HOLDERS, {
    optional: true,
    about: 'Required where the mission type leaves it open',
  })
  fieldHeldBy?: FieldHolder;

  @Field.object(() => SideResultInputDto) attacker!: SideResultInputDto;
  @Field.object(() => SideResultInputDto) defender!: SideResultInputDto;
}
