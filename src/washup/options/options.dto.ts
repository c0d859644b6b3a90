import { AssignmentDto, LessonDto, RecruitDto } from '../../companies/pilots/pilots.dto';
import { UpgradeDto } from '../../companies/units/units.dto';
import type { RefusalCode } from '../../core/refusal-codes';
import { Field } from '../../http/input/field';
import { type Option, PRICE_ASSETS, type Allowance } from './option.rules';

export class AllowanceDto implements Allowance {
  @Field.flag({ about: 'Judged alone; two allowed options may not fit together', example: true })
  allowed!: boolean;

  @Field.string({ nullable: true, about: 'The problem code that it would get', example: null })
  reason!: RefusalCode | null;

  @Field.string({ nullable: true, about: 'Why not, in a sentence to show', example: null })
  detail!: string | null;
}

class OptionDto extends AllowanceDto {
  @Field.string({ example: 'Repair Sentry SNT-04' }) label!: string;

  @Field.int({ about: '`amount` without its sign', example: 32_315 }) price!: number;

  @Field.int({ about: 'Below 0 if it is paid, above 0 if it is got', example: -32_315 })
  amount!: number;

  @Field.oneOf(PRICE_ASSETS, { about: 'What the price is in' })
  asset!: Option<unknown>['asset'];

  @Field.flag({ about: 'The stage does it when it is given no choice' }) default!: boolean;
}

export class IdOptionDto extends OptionDto {
  @Field.id() value!: string;
}

export class UpgradeOptionDto extends OptionDto {
  @Field.object(() => UpgradeDto) value!: UpgradeDto;
  @Field.int({ nullable: true, about: "The new model's", example: 1069 }) battleValue!:
    number | null;
}

export class LessonOptionDto extends OptionDto {
  @Field.object(() => LessonDto) value!: LessonDto;
}

export class RecruitOptionDto extends OptionDto {
  @Field.object(() => RecruitDto) value!: RecruitDto;
}

export class AssignmentOptionDto extends OptionDto {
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
  @Field.object(() => LessonOptionDto, {
    ...OTHER,
    about: "Every step that training takes by default, in order. `train` has only each crew's next",
  })
  dueTraining!: LessonOptionDto[] | null;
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
  dueTraining: null,
  recruit: null,
  assign: null,
};
