import { DamageInputDto } from '../companies/units/damage.dto';
import { LIMITS } from '../core/limits';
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
import type { GuestWreckInput, ReportInput, SideResultInput } from './report.rules';
import type { CreditInput, UnitResultInput } from './unit-result.rules';

export const WRECK_FATES = ['wrecked', 'abandoned'] as const;

class CreditInputDto implements CreditInput {
  @Field.id({
    optional: true,
    about: 'The enemy company that takes it; the one with the best rights unless given',
  })
  claimedBy?: string;
  @Field.id({ optional: true, about: 'The enemy crew that gets the kill' }) destroyedBy?: string;
}

class AllyResultInputDto {
  @Field.id() companyId!: string;
  @Field.flag({ optional: true }) painted?: boolean;
}

class UnitResultInputDto extends CreditInputDto implements UnitResultInput {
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

class GuestWreckInputDto extends CreditInputDto implements GuestWreckInput {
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
  @Field.flag({ optional: true, about: "The lead's force" }) painted?: boolean;

  @Field.object(() => AllyResultInputDto, { optional: true, list: { unique: ['companyId'] } })
  allies?: AllyResultInputDto[];

  @Field.object(() => UnitResultInputDto, {
    optional: true,
    list: { unique: ['unitId'] },
    about: "Of all the side's companies. A unit left out survived unharmed",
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
  @Field.name({ optional: true, example: 'The bridge at Kerr' }) title?: string;
  @Field.name({ optional: true, max: LIMITS.storyLength, example: 'The Magpies came at dawn.' })
  story?: string;
  @Field.flag({ optional: true }) atClub?: boolean;

  @Field.oneOf(FIELD_HOLDERS, {
    optional: true,
    about: 'Required where the mission type leaves it open',
  })
  fieldHeldBy?: FieldHolder;

  @Field.object(() => SideResultInputDto) attacker!: SideResultInputDto;
  @Field.object(() => SideResultInputDto) defender!: SideResultInputDto;
}
