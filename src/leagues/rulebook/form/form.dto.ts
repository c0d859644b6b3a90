import { Field } from '../../../http/input/field';
import { type Origin, ORIGINS } from '../values.rules';

const FIELD_KINDS = ['number', 'flag', 'choice', 'choices', 'name', 'names'] as const;
const BLOCK_KINDS = ['values', 'table', 'list', 'map'] as const;

export class RuleChoiceDto {
  @Field.schema({ oneOf: [{ type: 'string' }, { type: 'number' }] }, { example: 'small' })
  value!: string | number;

  @Field.string({ example: 'Small' }) label!: string;
}

export class RuleFieldDto {
  @Field.string({ about: "A `*` stands for a row's key", example: 'missions.defaultPay.*' })
  path!: string;

  @Field.string({ example: 'C-bills' }) label!: string;
  @Field.oneOf(FIELD_KINDS) kind!: (typeof FIELD_KINDS)[number];
  @Field.string({ optional: true, example: 'For each side' }) hint?: string;

  @Field.string({ optional: true, about: 'If it may be null, what that means', example: 'None' })
  blank?: string;

  @Field.object(() => RuleChoiceDto, { optional: true, list: true }) choices?: RuleChoiceDto[];
}

export class RuleBlockDto {
  @Field.oneOf(BLOCK_KINDS, {
    about: 'A table has fixed `rows`. A league adds to a list or a map, which is at `path`',
    example: 'table',
  })
  kind!: (typeof BLOCK_KINDS)[number];

  @Field.string({ example: 'Default pay' }) title!: string;
  @Field.string({ optional: true, example: 'By the size of the game' }) hint?: string;
  @Field.object(() => RuleFieldDto, { list: true }) fields!: RuleFieldDto[];
  @Field.object(() => RuleChoiceDto, { optional: true, list: true }) rows?: RuleChoiceDto[];
  @Field.string({ optional: true, example: 'factions' }) path?: string;
  @Field.string({ optional: true, about: 'For one row', example: 'faction' }) noun?: string;
}

class RuleSectionDto {
  @Field.string({ example: 'missions' }) key!: string;
  @Field.string({ example: 'Missions and pay' }) title!: string;
  @Field.object(() => RuleBlockDto, { list: true }) blocks!: RuleBlockDto[];
}

class RuleOriginDto {
  @Field.oneOf(ORIGINS) origin!: Origin;
  @Field.string({ example: 'Campaign' }) label!: string;
  @Field.string({ example: "From the campaign's own rules." }) hint!: string;
}

export class RulebookFormDto {
  @Field.object(() => RuleOriginDto, { list: true }) origins!: RuleOriginDto[];
  @Field.object(() => RuleSectionDto, { list: true }) sections!: RuleSectionDto[];
}
