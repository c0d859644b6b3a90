import { LIMITS } from '../../core/limits';
import {
  MISSION_TYPES,
  type MissionType,
  SALVAGE_RIGHTS,
  type SalvageRights,
  type Size,
  SIZES,
} from '../../core/mission';
import type { RoundTerms } from '../../core/season';
import { OTHER_ID, SOME_ID } from '../../http/common.dto';
import { Field } from '../../http/input/field';
import { MAX_TONS } from '../../missions/terms/proposal.dto';
import { OrderedPageQuery } from '../../http/paging';
import { MISSION_STATUSES, type MissionStatus } from '../../missions/missions.dto';
import { type Task, TASK_CODES } from '../waiting/task.rules';
import { ODD_CHOICES, type OddChoice, type Seating } from './pairing.rules';
import type { TablePlan } from './tables.rules';
import { PAIRING_WARNINGS, type PairingWarning } from './warnings.rules';

const SIDE = { list: { min: 1, max: 1 + LIMITS.allies }, about: 'The lead, then any allies' };
const DRAWN = { optional: true, about: 'Drawn unless given' };
const IGNORED = { optional: true, about: "Ignored, so that a dry run's table can be sent back" };
const NAMES = { list: true, example: ['Iron Magpies'] } as const;
const EMPLOYER = { nullable: true, about: "The lead's; null while it is left open" };
const ONE_TABLE = { optional: true, about: "Shows only this company's table" };
const FIRST_TABLES = {
  optional: true,
  min: 1,
  max: LIMITS.counter,
  example: 8,
  about: 'Without `companyId`, shows only the first so many tables',
};

class HoldUpDto {
  @Field.id() companyId!: string;
  @Field.string({ example: 'Iron Magpies' }) companyName!: string;
  @Field.oneOf(TASK_CODES, { about: 'What it has to do', example: 'sign_mission' })
  code!: Task['code'];
}

class SeatingDto implements Seating {
  @Field.id(SIDE) attackerIds!: string[];
  @Field.id(SIDE) defenderIds!: string[];
}

export class RoundTableDto extends SeatingDto {
  @Field.int({ about: 'From 1' }) number!: number;
  @Field.id() missionId!: string;
  @Field.string(NAMES) attackerNames!: string[];
  @Field.string(NAMES) defenderNames!: string[];
  @Field.oneOf(MISSION_TYPES) type!: MissionType;
  @Field.oneOf(SIZES) size!: Size;
  @Field.string({ ...EMPLOYER, example: 'Federated Suns' }) attackerEmployer!: string | null;
  @Field.string({ ...EMPLOYER, example: 'Draconis Combine' }) defenderEmployer!: string | null;
  @Field.oneOf(MISSION_STATUSES, { about: "The mission's" }) status!: MissionStatus;
  @Field.object(() => HoldUpDto, { list: true, about: 'Who holds the table up' })
  waitingOn!: HoldUpDto[];
  @Field.string({
    nullable: true,
    about: 'In words, once it is confirmed or forfeited',
    example: null,
  })
  result!: string | null;
  @Field.briefing({ about: "The table's own" }) briefing!: string;
  @Field.flag({ about: "The mission's" }) awaitsOrganizer!: boolean;
}

export class TablePlanDto extends SeatingDto implements TablePlan {
  @Field.oneOf(MISSION_TYPES, DRAWN) type?: MissionType;
  @Field.oneOf(SIZES, { optional: true, about: "The round's unless given" }) size?: Size;
  @Field.name({ ...DRAWN, example: 'Federated Suns' }) attackerEmployer?: string;
  @Field.name({ ...DRAWN, example: 'Draconis Combine' }) defenderEmployer?: string;
  @Field.briefing({ optional: true }) briefing?: string;
  @Field.flag(IGNORED) awaitsOrganizer?: boolean;
  @Field.int(IGNORED) number?: number;
  @Field.id(IGNORED) missionId?: string;
  @Field.string({ ...NAMES, ...IGNORED }) attackerNames?: string[];
  @Field.string({ ...NAMES, ...IGNORED }) defenderNames?: string[];
  @Field.oneOf(MISSION_STATUSES, IGNORED) status?: MissionStatus;
  @Field.object(() => HoldUpDto, { ...IGNORED, list: true }) waitingOn?: HoldUpDto[];
  @Field.string(IGNORED) result?: string;
}

export class NewRoundDto implements Partial<RoundTerms> {
  @Field.day() playedOn!: string;
  @Field.oneOf(SIZES, { example: 'medium' }) size!: Size;
  @Field.id({
    list: { min: 2, unique: true },
    about: 'The companies present',
    example: [SOME_ID, OTHER_ID],
  })
  companyIds!: string[];
  @Field.tons(MAX_TONS) maxTons?: number;
  @Field.int({ optional: true, min: 1, max: LIMITS.points, about: 'For each side', example: 6000 })
  maxBattleValue?: number;
  @Field.oneOf(SALVAGE_RIGHTS, { optional: true, about: 'For every company; 0 unless given' })
  salvageRights?: SalvageRights;
  @Field.flag({
    optional: true,
    about: 'Draws no employers, so that the players name theirs as they sign',
  })
  openEmployers?: boolean;
  @Field.briefing({ optional: true, about: 'For all its tables' }) briefing?: string;
  @Field.oneOf(ODD_CHOICES, {
    optional: true,
    about: 'For a company left over; `bye` unless given',
  })
  odd?: OddChoice;
  @Field.object(() => TablePlanDto, {
    optional: true,
    list: { min: 1 },
    about: 'In place of the pairing. One company may have no seat, and gets the bye',
  })
  tables?: TablePlanDto[];
}

export class RoundDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.id() seasonId!: string;
  @Field.int({ about: 'From 1 in each season' }) number!: number;
  @Field.day() playedOn!: string;
  @Field.briefing() briefing!: string;
  @Field.object(() => RoundTableDto, { list: true }) tables!: RoundTableDto[];
  @Field.int({ about: 'With those that are not shown' }) tableCount!: number;
  @Field.id({ nullable: true, about: 'The company left over, with a bye or as an ally' })
  oddCompanyId!: string | null;
  @Field.id({ nullable: true }) byeCompanyId!: string | null;
  @Field.string({ nullable: true, example: 'Ash Wolves' }) byeCompanyName!: string | null;
}

class PairingWarningDto implements PairingWarning {
  @Field.oneOf(PAIRING_WARNINGS, { example: 'nothing_to_field' }) code!: PairingWarning['code'];
  @Field.string({ example: 'Ash Wolves has no unit that is fit to deploy' }) detail!: string;
  @Field.id({ nullable: true }) companyId!: string | null;
}

export class PairedRoundDto extends RoundDto {
  @Field.object(() => PairingWarningDto, { list: true, about: 'They stop nothing', example: [] })
  warnings!: PairingWarningDto[];
}

export class RoundChangeDto {
  @Field.briefing({ about: 'Empty text clears it' }) briefing!: string;
}

export class RoundQuery {
  @Field.id(ONE_TABLE) companyId?: string;
  @Field.int(FIRST_TABLES) maxTables?: number;
}

export class RoundsQuery extends OrderedPageQuery {
  @Field.id({ optional: true }) seasonId?: string;
  @Field.id(ONE_TABLE) companyId?: string;
  @Field.int(FIRST_TABLES) maxTables?: number;
}

export class DigestDto {
  @Field.string({
    list: true,
    about: 'Markdown, each of at most 2,000 characters',
    example: ['**Round 1 of Season 1**, 2026-03-14'],
  })
  messages!: string[];
}
