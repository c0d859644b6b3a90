import {
  PILOT_STATUSES,
  type PilotStatus,
  type Rating,
  RATINGS,
  type Skill,
  SKILLS,
  type Trade,
  TRADES,
} from '../../core/pilot';
import { EXTERNAL_ID } from '../../http/common.dto';
import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import type { Recruit } from './crews.rules';
import type { Assignment } from './seats.rules';
import type { Lesson, Step } from './training.rules';

export class RecruitDto implements Recruit {
  @Field.id({ optional: true, about: 'Choose it, to name the crew later in the same request' })
  id?: string;

  @Field.name({ example: 'Ines Okafor' }) name!: string;
  @Field.notes({ optional: true }) notes?: string;
  @Field.externalId(EXTERNAL_ID) externalId?: string;
  @Field.id({ optional: true, about: 'Seats the recruit in this unit' }) unitId?: string;
}

export class SkillDto {
  @Field.oneOf(SKILLS) skill!: Skill;
}

export class LessonDto extends SkillDto implements Lesson {
  @Field.id() pilotId!: string;
}

export class AssignmentDto implements Assignment {
  @Field.id() pilotId!: string;
  @Field.id() unitId!: string;
}

/** No crew and no unit may be named twice. */
export const ASSIGNMENT_LIST = { unique: ['pilotId', 'unitId'] };

export class PilotQuery extends PageQuery {
  @Field.oneOf(PILOT_STATUSES, { optional: true, about: 'Those on the roster unless given' })
  status?: PilotStatus;
}

class StepDto extends SkillDto implements Step {
  @Field.int({ example: 8 }) cost!: number;
  @Field.flag() affordable!: boolean;
}

export class PilotDto {
  @Field.id() id!: string;
  @Field.id() companyId!: string;
  @Field.string({ example: 'Ines Okafor' }) name!: string;
  @Field.notes() notes!: string;
  @Field.externalId({ nullable: true }) externalId!: string | null;
  @Field.int({ example: 4 }) gunnery!: number;
  @Field.int({ example: 5 }) piloting!: number;
  @Field.oneOf(RATINGS, { example: 'regular' }) rating!: Rating;
  @Field.int({ example: 2 }) skillPoints!: number;
  @Field.flag() commander!: boolean;
  @Field.oneOf(TRADES, { nullable: true }) trade!: Trade | null;
  @Field.oneOf(PILOT_STATUSES) status!: PilotStatus;
  @Field.id({ nullable: true }) unitId!: string | null;

  @Field.id({ nullable: true, about: 'Null too for a captive whom a guest holds', example: null })
  captorId!: string | null;

  @Field.flag({ about: 'A captive whom the owner will not ransom' }) givenUp!: boolean;

  @Field.int({ nullable: true, about: 'While it waits for a seat', example: null })
  gamesUntilLeaving!: number | null;

  @Field.object(() => StepDto, { list: true, about: 'Its legal steps' }) training!: StepDto[];
  @Field.flag() trainingDue!: boolean;
}
