import { PartialType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { banOn } from '../../companies/units/market.rules';
import {
  type Discount,
  MOST_CREWS,
  MOST_PRICES,
  type PointsPrice,
} from '../../companies/units/quote.rules';
import { DesignFactsDto } from '../../companies/units/units.dto';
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
import { OrderedPageQuery } from '../../http/paging';
import { type Figure, FIGURES } from './figure-order';

const CLEARABLE = { optional: true, nullable: true };
const MUL_ID = { min: 1, max: LIMITS.counter, about: 'In the Master Unit List', example: 2857 };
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
  @Field.int({ ...CLEARABLE, ...MUL_ID }) mulId?: number | null;
}

export class DesignChangeDto extends PartialType(NewDesignDto, { skipNullProperties: false }) {}

const TONS = { optional: true, max: LIMITS.tons };

export class DesignQuery extends OrderedPageQuery {
  @Field.name({ optional: true, min: 0, about: 'Words of chassis and model', example: 'sentry w5' })
  q?: string;

  @Field.oneOf(UNIT_TYPES, { optional: true }) type?: UnitType;

  @Field.name({ optional: true, about: 'Only what this faction sells', example: 'Davion' })
  faction?: string;

  @Field.name({
    optional: true,
    about: 'Only those with this name among their `factions`, employer or not',
    example: 'Mercenary',
  })
  tag?: string;

  @Field.amount({ optional: true, max: MAX_BALANCE }) maxCost?: number;
  @Type(() => Number) @Field.decimal(3, { ...TONS, example: 40 }) minTons?: number;
  @Type(() => Number) @Field.decimal(3, { ...TONS, example: 55 }) maxTons?: number;

  @Field.int({
    optional: true,
    min: 0,
    max: LIMITS.counter,
    about: 'Leaves out those with none',
    example: 1500,
  })
  maxBattleValue?: number;

  @Field.int({
    optional: true,
    min: 0,
    max: 9999,
    about: 'Keeps those with no year',
    example: 3085,
  })
  maxYear?: number;

  @Field.int({ optional: true, ...MUL_ID }) mulId?: number;
  @Field.flag({ optional: true, example: true }) buyable?: boolean;

  @Field.oneOf(['name', ...FIGURES], {
    optional: true,
    about: '`name` unless given; those without the figure come last',
  })
  sort?: 'name' | Figure;

  @Field.id({ optional: true, about: 'Adds what each design would cost this company' })
  companyId?: string;
}

class PointsPriceDto implements PointsPrice {
  @Field.int() points!: number;
  @Field.cbills({ example: 2_731_527 }) price!: number;
  @Field.flag({ example: true }) affordable!: boolean;
}

class DiscountDto implements Discount {
  @Field.string({ example: 'Federated Suns' }) faction!: string;
  @Field.int({ about: 'The most points that the company can use on it' }) maxPoints!: number;
  @Field.cbills({ about: 'With that many points', example: 2_731_527 }) price!: number;

  @Field.object(() => PointsPriceDto, {
    list: true,
    about: `From 1 point up, for at most ${MOST_PRICES}`,
  })
  prices!: PointsPriceDto[];
}

export class DesignDto extends DesignFactsDto implements Design {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.string(FACTIONS) factions!: string[];
  @Field.int({ nullable: true, example: 3056 }) year!: number | null;
  @Field.int({ nullable: true, ...MUL_ID }) mulId!: number | null;
  @Field.flag({ about: 'An organizer has taken it off the market' }) banned!: boolean;
  @Field.flag({ about: 'No ban or last year keeps it off the market', example: true })
  buyable!: boolean;

  @Field.string({ nullable: true, about: 'Why it is not buyable', example: null })
  whyNot!: string | null;

  @Field.flag({
    optional: true,
    about: 'With `companyId`: it can pay the list price',
    example: true,
  })
  affordable?: boolean;

  @Field.object(() => DiscountDto, {
    optional: true,
    list: true,
    about: 'With `companyId`: the factions whose points it can use',
  })
  discounts?: DiscountDto[];

  @Field.id({
    optional: true,
    list: true,
    about: `With \`companyId\`: its ${MOST_CREWS} best crews that have no seat and would take this one`,
  })
  freeCrewIds?: string[];
}

export class AddedDesignsDto {
  @Field.object(() => DesignDto, { list: true }) added!: DesignDto[];
}

export function designView(rules: Rulebook, design: Design): DesignDto {
  const { id, leagueId, factions, year, mulId, banned } = design;
  const ban = banOn(rules, design);
  const verdict = { buyable: ban === null, whyNot: ban && `No ${ban} may be bought` };
  return { id, leagueId, ...factsOf(design), factions, year, mulId, banned, ...verdict };
}
