import type { Type } from '@nestjs/common';
import { ApiExtraModels } from '@nestjs/swagger';
import { DAMAGE_CATEGORIES } from '../../core/damage';
import { TECH_BASES, type TechBase, UNIT_TYPES, type UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import {
  MISSION_TYPES,
  type MissionType,
  OUTCOMES,
  SALVAGE_RIGHTS,
  type SalvageRights,
  SIZES,
} from '../../core/mission';
import { BEST_SKILL, RATINGS, SKILLS, WORST_SKILL } from '../../core/pilot';
import {
  type Clause,
  type Faction,
  type Rulebook,
  TRADE_POLICIES,
  UNCLAIMED_WRECKS,
  UNLISTED_SELLERS,
} from '../../core/rulebook';
import { Field } from '../../http/input/field';

const SKILL = { min: BEST_SKILL, max: WORST_SKILL, example: 4 };
const POINTS = { min: 0, max: 1000 };
const CHANGE = { min: -1000, max: 1000 };
const GAMES = { min: 0, max: LIMITS.games };
const DIE = { min: 1, max: 7, about: 'On a D6; 7 never succeeds', example: 4 };
const SET = { list: { unique: true } } as const;
const LEVELS = Array.from({ length: WORST_SKILL }, (_, level) => String(level));

/** A row of a table in the rulebook: the same kind of value under each of its keys. */
function table(name: string, keys: readonly string[], cell: PropertyDecorator): PropertyDecorator {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are added below
  const dto: Type = Object.defineProperty(class {}, 'name', { value: name });
  for (const key of keys) cell(dto.prototype as object, key);
  return Field.object(() => dto);
}

class FoundingCrewsDto {
  @Field.int({ min: 1, max: LIMITS.pilots }) count!: number;
  @Field.int(SKILL) gunnery!: number;
  @Field.int(SKILL) piloting!: number;
  @Field.flag() commander!: boolean;
}

class FoundingRulesDto {
  @Field.amount() funds!: number;
  @Field.object(() => FoundingCrewsDto, { list: { min: 1 } }) crews!: FoundingCrewsDto[];
}

class MissionRulesDto {
  @Field.int({ min: 1, max: LIMITS.listItems, example: 12 }) maxUnits!: number;
  @table('PayBySize', SIZES, Field.amount()) defaultPay!: Rulebook['missions']['defaultPay'];
  @table(
    'TonsBySize',
    SIZES,
    Field.tons({ nullable: true, about: 'For each side of a mission that names no limit' }),
  )
  defaultTons!: Rulebook['missions']['defaultTons'];
  @Field.amount() maxPlayerPay!: number;
  @Field.oneOf(MISSION_TYPES, SET) defenderHoldsField!: MissionType[];
  @Field.flag({ about: 'If not, any pay but the default, or salvage rights, takes an organizer' })
  playersSetTerms!: boolean;
  @Field.int({
    ...GAMES,
    nullable: true,
    about:
      'Once two players have met this often in 7 days outside rounds, a further game takes an organizer',
    example: 2,
  })
  gamesPerWeek!: number | null;
  @Field.flag({
    about: 'If not, a report that has both sides succeed, or overpays them, waits for an organizer',
  })
  bothMaySucceed!: boolean;
  @Field.flag({ about: 'A limit counts battle value adjusted for skills' })
  battleValueBySkill!: boolean;
  @Field.flag({
    about: 'A company with nothing else fit may sign the units with the fewest games to sit out',
  })
  earlyRecall!: boolean;
}

class PayRulesDto {
  @table('PayByOutcome', OUTCOMES, Field.percent()) percent!: Rulebook['pay']['percent'];
  @Field.amount() clubBonus!: number;
  @Field.amount() paintedBonus!: number;
  @Field.percent({
    max: 10_000,
    about: 'What a force must cost, as a share of its contract, to be paid in full. 0 is off',
    example: 200,
  })
  fullPayForcePercent!: number;
  @Field.percent({
    about: 'The share of the gap between net worth and the founding funds that a wash-up pays',
    example: 30,
  })
  reliefPercent!: number;
}

const POINT_CHANGES = table(
  'PointChanges',
  ['attackerSuccess', 'defenderSuccess', 'failure', 'draw'],
  Field.int(CHANGE),
);

class FactionPointRulesDto {
  @Field.int({ min: -LIMITS.points, max: 0, example: -5 }) floor!: number;
  @Field.amount({ min: 1 }) purchaseValue!: number;
  @table('PointChangesBySize', SIZES, POINT_CHANGES) change!: Rulebook['factionPoints']['change'];
}

class ClauseDto implements Clause {
  @Field.int(POINTS) points!: number;
  @Field.oneOf(SALVAGE_RIGHTS, { optional: true }) salvageRights?: SalvageRights;
  @Field.percent({ optional: true }) transportCoverPercent?: number;
  @Field.percent({ optional: true, max: 1000 }) payBonusPercent?: number;
}

class UpkeepRulesDto {
  @Field.amount({ max: 1_000_000, example: 1000 }) transportPerTon!: number;
  @Field.percent() maintenancePercent!: number;
  @table('SalaryByRating', RATINGS, Field.amount()) salary!: Rulebook['upkeep']['salary'];
}

class RepairCategoryDto {
  @Field.percent() percent!: number;
  @Field.int(GAMES) gamesOut!: number;
}

class RepairRulesDto {
  @table('RepairCategories', DAMAGE_CATEGORIES, Field.object(() => RepairCategoryDto))
  categories!: Rulebook['repairs']['categories'];

  @Field.percent() engineHitPercent!: number;
  @Field.percent() gyroHitPercent!: number;
  @Field.percent() motiveHitPercent!: number;
}

class RescueRulesDto {
  @Field.int(DIE) target!: number;
  @Field.int(DIE) targetWithProbe!: number;
  @Field.int(DIE) persuadeTarget!: number;
}

class SalvageRulesDto {
  @Field.oneOf(UNCLAIMED_WRECKS) unclaimedWrecks!: Rulebook['salvage']['unclaimedWrecks'];
}

class MarketRulesDto {
  @Field.percent() salePercent!: number;
  @Field.percent() scrapPercent!: number;
  @Field.oneOf(TECH_BASES, SET) bannedTech!: TechBase[];
  @Field.oneOf(UNIT_TYPES, SET) bannedTypes!: UnitType[];
  @Field.flag() playersMayAddDesigns!: boolean;
  @Field.oneOf(UNLISTED_SELLERS, { about: 'Who sells a design that has no list of factions' })
  unlistedSoldBy!: Rulebook['market']['unlistedSoldBy'];
  @Field.int({
    nullable: true,
    min: 0,
    max: 9999,
    about: 'A later design is not for sale',
    example: 3085,
  })
  maxYear!: number | null;
}

class UpgradeRulesDto {
  @Field.percent({ max: 1000 }) markupPercent!: number;
  @Field.percent() minimumPercent!: number;
}

class SkillRulesDto {
  @Field.int(POINTS) participationPoints!: number;
  @Field.int(POINTS) excellencePoints!: number;
  @table('PointsBySize', SIZES, Field.int(POINTS)) raidPoints!: Rulebook['skills']['raidPoints'];
  @Field.int({ min: 1, max: WORST_SKILL, example: 2 }) maxGap!: number;

  @table('SkillCosts', SKILLS, table('CostByLevel', LEVELS, Field.int({ ...POINTS, min: 1 })))
  costToReach!: Rulebook['skills']['costToReach'];
}

class RecruitingRulesDto {
  @Field.amount() fee!: number;
  @Field.int(SKILL) gunnery!: number;
  @Field.int(SKILL) piloting!: number;
  @Field.int(GAMES) patienceGames!: number;
  @Field.flag({ about: 'If not, the wait starts only once a crew has had a seat in the company' })
  neverSeatedLeave!: boolean;
}

class DealRulesDto {
  @Field.amount({ nullable: true, about: 'A dearer deal needs an organizer; null is never' })
  approvalAbove!: number | null;
  @Field.oneOf(TRADE_POLICIES, {
    about: 'Sales and payments between companies',
    example: 'approved',
  })
  trades!: Rulebook['deals']['trades'];
}

class PointsByOutcomeDto {
  @Field.int(CHANGE) success!: number;
  @Field.int(CHANGE) failure!: number;
  @Field.int(CHANGE) draw!: number;
  @Field.int(CHANGE) bye!: number;
  @Field.int({ ...CHANGE, about: 'For each company whose enemy forfeits' }) forfeit!: number;
  @Field.flag({ about: "If not, only a round's games score" }) sideGames!: boolean;
}

class FactionDto implements Faction {
  @Field.name({ example: 'Federated Suns' }) name!: string;
  @Field.name({ ...SET, example: ['Davion'] }) aliases!: string[];
  @Field.name({ ...SET, example: ['Inner Sphere General'] }) groups!: string[];
}

@ApiExtraModels(ClauseDto)
export class RulesDto implements Rulebook {
  @Field.object(() => FoundingRulesDto) founding!: FoundingRulesDto;
  @Field.object(() => MissionRulesDto) missions!: MissionRulesDto;
  @Field.object(() => PayRulesDto) pay!: PayRulesDto;
  @Field.object(() => FactionPointRulesDto) factionPoints!: FactionPointRulesDto;
  @Field.map(ClauseDto, /^[a-z][a-z0-9_]{0,63}$/) clauses!: Record<string, ClauseDto>;
  @Field.object(() => UpkeepRulesDto) upkeep!: UpkeepRulesDto;
  @Field.object(() => RepairRulesDto) repairs!: RepairRulesDto;
  @Field.object(() => RescueRulesDto) rescue!: RescueRulesDto;
  @Field.object(() => SalvageRulesDto) salvage!: SalvageRulesDto;
  @Field.object(() => MarketRulesDto) market!: MarketRulesDto;
  @Field.object(() => UpgradeRulesDto) upgrades!: UpgradeRulesDto;
  @Field.object(() => SkillRulesDto) skills!: SkillRulesDto;
  @Field.object(() => RecruitingRulesDto) recruiting!: RecruitingRulesDto;
  @Field.object(() => DealRulesDto) deals!: DealRulesDto;
  @Field.object(() => PointsByOutcomeDto) standings!: PointsByOutcomeDto;
  @Field.object(() => FactionDto, { list: { min: 1 } }) factions!: FactionDto[];
}
