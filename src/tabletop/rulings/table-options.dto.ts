import { UNIT_TYPES, type UnitType } from '../../core/design';
import { Field } from '../../http/input/field';
import { SCENARIO_KINDS, type ScenarioKind } from '../scenarios/scenario.rules';
import { type DamageField, MAX_DAMAGE } from './damage-fields.rules';
import { type Formation, FORMATIONS } from './withdrawal.rules';

class ScenarioKindOptionDto {
  @Field.oneOf(SCENARIO_KINDS) kind!: ScenarioKind;
  @Field.string({ example: 'Rescue' }) title!: string;
  @Field.string({ example: 'A BattleTech tiebreaker.' }) description!: string;
  @Field.string({ about: 'The tabletop game that it is for', example: 'BattleTech' }) game!: string;
  @Field.int({ about: 'How many it takes', example: 2 }) players!: number;
}

class ConditionFieldDto {
  @Field.oneOf(Object.keys(MAX_DAMAGE)) field!: DamageField;
  @Field.int({ example: 2 }) max!: number;
}

class UnitTypeOptionDto {
  @Field.oneOf(UNIT_TYPES) type!: UnitType;

  @Field.object(() => ConditionFieldDto, { list: true, about: 'What `/table/unit-status` takes' })
  damage!: ConditionFieldDto[];

  @Field.oneOf(FORMATIONS, { list: true, about: 'The default first' }) formations!: Formation[];
}

export class TableOptionsDto {
  @Field.object(() => ScenarioKindOptionDto, { list: true }) scenarios!: ScenarioKindOptionDto[];
  @Field.object(() => UnitTypeOptionDto, { list: true }) unitTypes!: UnitTypeOptionDto[];
  @Field.int({ about: 'Of gunnery and piloting', example: 0 }) bestSkill!: number;
  @Field.int({ example: 8 }) worstSkill!: number;
}
