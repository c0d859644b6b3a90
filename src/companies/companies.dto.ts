import { type Company, COMPANY_STATUSES } from '../core/company';
import { CHANGED_EXTERNAL_ID, ReasonDto } from '../http/common.dto';
import { Field } from '../http/input/field';
import { Several } from '../http/input/several';
import { OrderedPageQuery } from '../http/paging';
import { FactionPointsDto } from './faction-points/faction-points.dto';
import { ASSIGNMENT_LIST, AssignmentDto, PilotDto } from './pilots/pilots.dto';
import { UnitDto } from './units/units.dto';
import { type WayOut, WAYS_OUT } from './ways-out.rules';

export class FoundingDto {
  @Field.name() name!: string;
  @Field.notes({ optional: true }) notes?: string;
  @Field.id({ optional: true, about: 'The caller, unless an organizer names another member' })
  ownerId?: string;

  @Field.name({
    optional: true,
    list: true,
    about: "The founding crews' names, in the rulebook's order",
    example: ['Ines Okafor'],
  })
  pilotNames?: string[];
}

export class HandOverDto extends ReasonDto {
  @Field.id({ about: 'The member who takes it over' }) ownerId!: string;
}

export class AssignmentsDto {
  @Field.object(() => AssignmentDto, { list: ASSIGNMENT_LIST }) assign!: AssignmentDto[];
}

export class CompanyQuery extends OrderedPageQuery {
  @Several(COMPANY_STATUSES) status?: Company['status'][];
  @Field.id({ optional: true }) ownerId?: string;
}

export class CompanyDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.id() ownerId!: string;
  @Field.string({ example: 'Iron Magpies' }) name!: string;
  @Field.notes() notes!: string;
  @Field.oneOf(COMPANY_STATUSES) status!: Company['status'];
  @Field.cbills({ example: 13_927_519 }) treasury!: number;
  @Field.int({ about: 'The number of its latest game. Voided games keep their numbers' })
  gamesPlayed!: number;

  @Field.id({ nullable: true, about: 'Signed, and not yet confirmed', example: null })
  openMissionId!: string | null;

  @Field.id({ nullable: true, example: null }) openWashupId!: string | null;
  @Field.time() foundedAt!: string;
  @Field.time({ nullable: true, example: null }) foldedAt!: string | null;
}

/**
 * The roster response omits `ownerName`, because its ETag does not change when the owner is
 * renamed.
 */
export class NamedCompanyDto extends CompanyDto {
  @Field.string({ example: 'Morgan' }) ownerName!: string;
  @Field.int({ about: 'The games that it has played, less any that were voided' })
  gamesCounted!: number;
}

class WayOutDto implements WayOut {
  @Field.oneOf(WAYS_OUT) code!: WayOut['code'];
  @Field.string({ example: 'Repair Sentry SNT-04, for 161,576' }) detail!: string;
  @Field.id({ nullable: true }) unitId!: string | null;
}

export class RosterDto {
  @Field.object(() => CompanyDto) company!: CompanyDto;
  @Field.int({ about: 'The rulebook that the quotes follow' }) rulebookVersion!: number;
  @Field.number({ about: 'Of all its units', example: 170 }) tons!: number;

  @Field.int({ about: 'Of all its units; one with no battle value adds none', example: 4276 })
  battleValue!: number;

  @Field.int({ about: "The same, for the crews' skills", example: 4383 })
  adjustedBattleValue!: number;

  @Field.object(() => UnitDto, { list: true }) units!: UnitDto[];
  @Field.object(() => PilotDto, { list: true }) pilots!: PilotDto[];
  @Field.object(() => FactionPointsDto, { list: true }) factionPoints!: FactionPointsDto[];
  @Field.object(() => PilotDto, { list: true, example: [] }) captivesHeld!: PilotDto[];

  @Field.object(() => WayOutDto, {
    list: true,
    about: 'Empty unless the company is between games and has nothing fit to deploy',
    example: [],
  })
  waysOut!: WayOutDto[];
}

/** The name and notes that an owner may set. */
export class RenameDto {
  @Field.name({
    requiredIf: ({ notes, externalId }) => notes === undefined && externalId === undefined,
    about: 'It may be left out if another field is given',
  })
  name?: string;

  @Field.notes({ optional: true, nullable: true, about: 'Empty text or null clears them' })
  notes?: string | null;
}

/** The same, for a unit or a crew. */
export class RelabelDto extends RenameDto {
  @Field.externalId(CHANGED_EXTERNAL_ID) externalId?: string | null;
}
