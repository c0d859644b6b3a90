import type { RefusalCode } from '../../core/refusal-codes';
import { Field } from '../../http/input/field';
import { MOVE_TYPES, MoveDto } from './moves.dto';
import type { NumberRange } from './options.rules';
import type { MoveType } from './scenario.rules';

class MoveRangeDto implements NumberRange {
  @Field.string({ about: 'The field of `move` that may be changed', example: 'tons' })
  field!: string;
  @Field.number({ example: 20 }) min!: number;
  @Field.number({ example: 175 }) max!: number;
}

class MoveChoiceDto {
  @Field.object(() => MoveDto, {
    about: 'Ready to send. What a player makes up, such as a name or a hex, holds an example',
    example: { type: 'bid', tons: 20 },
  })
  move!: MoveDto;

  @Field.flag({ example: true }) allowed!: boolean;
  @Field.string({ nullable: true, about: 'The code of its refusal', example: null })
  code!: RefusalCode | null;
  @Field.string({ nullable: true, about: 'Why it is not allowed', example: null }) detail!:
    string | null;

  @Field.object(() => MoveRangeDto, {
    nullable: true,
    about: 'Where the rules bound a number in it',
  })
  range!: MoveRangeDto | null;
}

export class MoveOptionDto {
  @Field.oneOf(MOVE_TYPES) type!: MoveType;
  @Field.string({ about: 'Its rule, to show', example: 'The lowest bid plays the Rescue party.' })
  help!: string;
  @Field.object(() => MoveChoiceDto, { list: true }) choices!: MoveChoiceDto[];
}
