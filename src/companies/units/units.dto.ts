import { DAMAGE_CATEGORIES, type DamageCategory } from '../../core/damage';
import {
  type DesignFacts,
  type Motive,
  MOTIVES,
  TECH_BASES,
  type TechBase,
  UNIT_TYPES,
  type UnitType,
} from '../../core/design';
import { LIMITS } from '../../core/limits';
import { UNIT_STATUSES, type UnitStatus } from '../../core/unit';
import { EXTERNAL_ID } from '../../http/common.dto';
import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import { DamageDto } from './damage.dto';
import { type Blocker, BLOCKER_CODES } from './deployment.rules';
import type { Purchase } from './market.rules';
import type { BasketQuote } from './quote.rules';
import type { Upgrade } from './upgrade.rules';

export class PurchaseDto implements Purchase {
  @Field.id({ optional: true, about: 'Choose it, to name the unit later in the same request' })
  id?: string;

  @Field.id() designId!: string;
  @Field.name({ optional: true, about: "The design's unless given", example: 'Old Faithful' })
  name?: string;
  @Field.notes({ optional: true }) notes?: string;
  @Field.externalId(EXTERNAL_ID) externalId?: string;
  @Field.id({ optional: true, about: 'Seats this crew in it' }) pilotId?: string;

  @Field.name({
    requiredIf: ({ factionPoints }) => Boolean(factionPoints),
    about: 'Whose points to cash in',
    example: 'Federated Suns',
  })
  faction?: string;

  @Field.int({ optional: true, min: 0, max: LIMITS.points }) factionPoints?: number;
}

export class BasketDto {
  @Field.object(() => PurchaseDto, { list: { min: 1, unique: ['id', 'pilotId'] } })
  buy!: PurchaseDto[];
}

export class BasketQuoteDto implements BasketQuote {
  @Field.cbills({ about: 'Of them all, after faction points', example: 6_463_054 }) price!: number;
  @Field.cbills({ about: 'What the treasury lacks of the price', example: 0 }) shortfall!: number;
  @Field.number({ example: 80 }) tons!: number;
  @Field.int({ about: 'A design with no battle value adds none', example: 2138 })
  battleValue!: number;
}

export class RepairDto {
  @Field.int({
    optional: true,
    min: 1,
    max: LIMITS.troopers,
    about: 'How many to replace; all unless given',
  })
  troopers?: number;
}

export class NewModelDto {
  @Field.id({ about: 'Another model of the same chassis' }) designId!: string;
}

export class UpgradeDto extends NewModelDto implements Upgrade {
  @Field.id() unitId!: string;
}

export class UnitQuery extends PageQuery {
  @Field.oneOf(UNIT_STATUSES, { optional: true, about: '`owned` unless given' })
  status?: UnitStatus;
}

export class DesignFactsDto implements DesignFacts {
  @Field.string({ example: 'Sentry' }) chassis!: string;
  @Field.string({ nullable: true, example: 'SNT-04' }) model!: string | null;
  @Field.oneOf(UNIT_TYPES) type!: UnitType;
  @Field.oneOf(MOTIVES, { nullable: true, example: null }) motive!: Motive | null;
  @Field.oneOf(TECH_BASES) techBase!: TechBase;
  @Field.number({ example: 40 }) tons!: number;
  @Field.cbills({ example: 3_231_527 }) cost!: number;
  @Field.int({ nullable: true, about: 'Full strength', example: null }) troopers!: number | null;
  @Field.flag() activeProbe!: boolean;
  @Field.flag() fullHeadEjection!: boolean;
  @Field.int({ nullable: true, example: 1069 }) battleValue!: number | null;
}

class BlockerDto implements Blocker {
  @Field.oneOf(BLOCKER_CODES, { example: 'no_crew' }) code!: Blocker['code'];
  @Field.string({ example: 'has no crew' }) detail!: string;
}

export class UnitDto extends DesignFactsDto {
  @Field.id() id!: string;

  @Field.id({ nullable: true, about: "Its owner or last owner; null for a guest's wreck" })
  companyId!: string | null;

  @Field.oneOf(UNIT_STATUSES) status!: UnitStatus;
  @Field.id() designId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.notes() notes!: string;
  @Field.externalId({ nullable: true }) externalId!: string | null;
  @Field.int({ nullable: true, about: "For its crew's skills; 4/5 with no crew", example: 1176 })
  adjustedBattleValue!: number | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
  @Field.object(() => DamageDto) damage!: DamageDto;

  @Field.oneOf(DAMAGE_CATEGORIES, { nullable: true, example: null })
  damageCategory!: DamageCategory | null;

  @Field.flag({ about: "Its repair has the commander's priority" }) priority!: boolean;
  @Field.cbills({ example: 0 }) repairBill!: number;
  @Field.cbills({ example: 2_423_645 }) saleValue!: number;
  @Field.int({ example: 0 }) gamesOut!: number;

  @Field.id({
    nullable: true,
    about: 'For salvage: the company that may buy it back',
    example: null,
  })
  lostById!: string | null;

  @Field.flag() deployable!: boolean;
  @Field.object(() => BlockerDto, { list: true }) blockers!: BlockerDto[];
}
