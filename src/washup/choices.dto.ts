import {
  ASSIGNMENT_LIST,
  AssignmentDto,
  LessonDto,
  RecruitDto,
} from '../companies/pilots/pilots.dto';
import { PurchaseDto, UpgradeDto } from '../companies/units/units.dto';
import { STAGE_NAMES, type StageName } from '../core/washup';
import { Field } from '../http/input/field';
import type { Choices } from './stages/stage';

const IDS = { optional: true, list: { unique: true } } as const;

export class OrdersDto implements Choices {
  @Field.id({ ...IDS, about: 'repairs: the units to repair' }) repair?: string[];
  @Field.id({ ...IDS, about: 'market: the units to sell' }) sell?: string[];

  @Field.object(() => PurchaseDto, {
    optional: true,
    list: { unique: ['id', 'pilotId'] },
    about: 'market',
  })
  buy?: PurchaseDto[];

  @Field.object(() => UpgradeDto, {
    optional: true,
    list: { unique: ['unitId'] },
    about: 'upgrades',
  })
  upgrade?: UpgradeDto[];

  @Field.object(() => LessonDto, { optional: true, list: true, about: 'training' })
  train?: LessonDto[];

  @Field.object(() => RecruitDto, {
    optional: true,
    list: { unique: ['id', 'unitId'] },
    about: 'recruiting',
  })
  recruit?: RecruitDto[];

  @Field.object(() => AssignmentDto, { optional: true, list: ASSIGNMENT_LIST, about: 'recruiting' })
  assign?: AssignmentDto[];
}

export class ChoicesDto extends OrdersDto {
  @Field.id({ ...IDS, about: 'skill_points: the crews that get a bonus point' }) bonus?: string[];
}

export class RunDto extends ChoicesDto {
  @Field.oneOf(STAGE_NAMES, { optional: true, about: 'The last stage to run; all unless given' })
  through?: StageName;
}

export class StagePath {
  @Field.id() id!: string;
  @Field.oneOf(STAGE_NAMES, { about: 'It must be the next stage' }) name!: StageName;
}
