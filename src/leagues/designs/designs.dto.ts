import { PartialType } from '@nestjs/swagger';
import {
  type Design,
  factsOf,
  type Motive,
  MOTIVES,
  TECH_BASES,
  type TechBase,
  UNIT_TYPES,
  type UnitType,
} from '../../core/design';
import { LIMITS } from '../../core/limits';
import { MAX_BALANCE } from '../../core/money';
import type { Rulebook } from '../../core/rulebook';
import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import { banOn } from '../../companies/units/market.rules';
import { DesignFactsDto } from '../../companies/units/units.dto';

const CLEARABLE = { optional: true, nullable: true };
const FACTIONS = { list: true, about: 'Who sells it', example: ['Federated Suns'] } as const;

export class NewDesignDto {
  @Field.name({ example: 'Sentry' }) chassis!: string;
  @Field.name({ ...CLEARABLE, min: 0, example: 'SNT-04' }) model?: string | null;
  @Field.oneOf(UNIT_TYPES) type!: UnitType;
  @Field.oneOf(MOTIVES, { ...CLEARABLE, about: 'Vehicles only' }) motive?: Motive | null;
  @Field.tons({ about: 'For the whole unit', example: 40 }) tons!: number;
  @Field.amount({ min: 1, example: 3_231_527 }) cost!: number;
  @Field.oneOf(TECH_BASES) techBase!: TechBase;

  @Field.int({ ...CLEARABLE, min: 1, max: LIMITS.troopers, about: 'Full strength; troops only' })
  troopers?: number | null;

  @Field.flag({ optional: true }) activeProbe?: boolean;
  @Field.flag({ optional: true }) fullHeadEjection?: boolean;
  @Field.flag({ optional: true, about: 'Takes it off the market' }) banned?: boolean;
  @Field.name({ ...FACTIONS, optional: true }) factions?: string[];
  @Field.int({ ...CLEARABLE, min: 0, max: LIMITS.points, example: 1069 }) battleValue?:
    number | null;
  @Field.int({ ...CLEARABLE, min: 0, max: 9999, example: 3056 }) year?: number | null;
}

export class DesignChangeDto extends PartialType(NewDesignDto, { skipNullProperties: false }) {}

export class DesignQuery extends PageQuery {
  @Field.name({ optional: true, min: 0, about: 'Words of chassis and model', example: 'sentry w5' })
  q?: string;

  @Field.oneOf(UNIT_TYPES, { optional: true }) type?: UnitType;

  @Field.name({ optional: true, about: 'Only what this faction sells', example: 'Davion' })
  faction?: string;

  @Field.amount({ optional: true, max: MAX_BALANCE }) maxCost?: number;
  @Field.flag({ optional: true, example: true }) buyable?: boolean;
}

export class DesignDto extends DesignFactsDto implements Design {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.string(FACTIONS) factions!: string[];
  @Field.int({ nullable: true, example: 3056 }) year!: number | null;
  @Field.flag({ about: 'An organizer has taken it off the market' }) banned!: boolean;
  @Field.flag({ about: 'The current rulebook does not ban it', example: true }) buyable!: boolean;
}

export function designView(rules: Rulebook, design: Design): DesignDto {
  const { id, leagueId, factions, year, banned } = design;
  const buyable = banOn(rules, design) === null;
  return { id, leagueId, ...factsOf(design), factions, year, banned, buyable };
}
