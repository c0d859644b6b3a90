import type { RefusalCode } from '../core/refusal-codes';
import { Field } from '../http/input/field';
import { AssignmentDto, LessonDto, RecruitDto } from '../companies/pilots/pilots.dto';
import { UpgradeDto } from '../companies/units/units.dto';

class OptionDto {
  @Field.string({ example: 'Repair Sentry SNT-04' }) label!: string;

  @Field.int({
    about: 'C-bills paid, or got for a sale; skill points for training',
    example: 32_315,
  })
  price!: number;

  @Field.flag({
    about: 'Judged alone; two allowed options may be too dear together',
    example: true,
  })
  allowed!: boolean;

  @Field.string({ nullable: true, about: 'The problem code that it would get', example: null })
  reason!: RefusalCode | null;
}

class IdOptionDto extends OptionDto {
  @Field.id() value!: string;
}

class UpgradeOptionDto extends OptionDto {
  @Field.object(() => UpgradeDto) value!: UpgradeDto;
}

class LessonOptionDto extends OptionDto {
  @Field.object(() => LessonDto) value!: LessonDto;
}

class RecruitOptionDto extends OptionDto {
  @Field.object(() => RecruitDto) value!: RecruitDto;
}

class AssignmentOptionDto extends OptionDto {
  @Field.object(() => AssignmentDto) value!: AssignmentDto;
}

const CHOICE = { list: true, nullable: true } as const;
const OTHER = { ...CHOICE, example: null };

/** Only the next stage's choices are lists; the rest are null. */
export class OptionsDto {
  @Field.object(() => IdOptionDto, CHOICE) repair!: IdOptionDto[] | null;
  @Field.object(() => IdOptionDto, OTHER) sell!: IdOptionDto[] | null;
  @Field.object(() => UpgradeOptionDto, OTHER) upgrade!: UpgradeOptionDto[] | null;
  @Field.object(() => IdOptionDto, OTHER) bonus!: IdOptionDto[] | null;
  @Field.int({ nullable: true, example: null }) bonusPoints!: number | null;
  @Field.object(() => LessonOptionDto, OTHER) train!: LessonOptionDto[] | null;
  @Field.object(() => RecruitOptionDto, OTHER) recruit!: RecruitOptionDto[] | null;
  @Field.object(() => AssignmentOptionDto, OTHER) assign!: AssignmentOptionDto[] | null;
}

export const NO_OPTIONS: OptionsDto = {
  repair: null,
  sell: null,
  upgrade: null,
  bonus: null,
  bonusPoints: null,
  train: null,
  recruit: null,
  assign: null,
};
