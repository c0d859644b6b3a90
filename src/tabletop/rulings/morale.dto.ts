import { UNIT_TYPES, type UnitType } from '../../core/design';
import { type Roll, ROLLERS } from '../../core/dice';
import { BEST_SKILL, type Rating, RATINGS, WORST_SKILL } from '../../core/pilot';
import { Field } from '../../http/input/field';
import {
  type Cause,
  CAUSES,
  type ChecksDue,
  type Combatant,
  type MoraleResult,
  type Odds,
  type TurnEvents,
} from './morale.rules';

const SKILL = { min: BEST_SKILL, max: WORST_SKILL, example: 5 };

const flag = (about: string): PropertyDecorator => Field.flag({ optional: true, about });

class CombatantDto implements Combatant {
  @Field.oneOf(UNIT_TYPES) type!: UnitType;
  @Field.int(SKILL) gunnery!: number;
  @Field.int(SKILL) piloting!: number;
  @flag('-3 on every check') crippled?: boolean;
}

export class MoraleCheckDto extends CombatantDto {
  @flag('The check is for an inferno hit: -1, or -3 for troops') inferno?: boolean;

  @Field.int({ min: 2, max: 12, optional: true, about: '2D6 as rolled at the table' })
  roll?: number;
}

export class TurnEventsDto extends CombatantDto implements TurnEvents {
  @flag('A lance-mate was destroyed this turn') lanceMateDestroyed?: boolean;
  @flag('It became crippled this turn') becameCrippled?: boolean;
  @flag('It took structural damage this turn') structuralDamage?: boolean;
  @flag('An inferno missile hit it this turn') inferno?: boolean;
}

class OddsDto implements Odds {
  @Field.int({ nullable: true, about: 'Null where no check is needed', example: 4 })
  target!: number | null;

  @Field.int({ about: 'Added to the roll', example: -3 }) modifier!: number;
  @Field.int({ about: 'How many of the 36 rolls pass', example: 21 }) passesIn36!: number;
}

export class MoraleResultDto extends OddsDto implements MoraleResult {
  @Field.oneOf(RATINGS) rating!: Rating;

  @Field.int({ nullable: true, about: 'Null if none was given and none is needed', example: 6 })
  roll!: number | null;

  @Field.oneOf(ROLLERS, { nullable: true }) rolledBy!: Roll['rolledBy'] | null;
  @Field.flag({ about: 'A unit that fails withdraws from the next turn' }) passed!: boolean;
}

class CheckDueDto extends OddsDto {
  @Field.oneOf(CAUSES, { example: 'crippling_damage' }) cause!: Cause;

  @Field.object(() => MoraleCheckDto, { about: 'The body for `POST /table/morale-check`' })
  check!: MoraleCheckDto;
}

export class ChecksDueDto implements ChecksDue {
  @Field.oneOf(RATINGS) rating!: Rating;
  @Field.object(() => CheckDueDto, { list: true }) checks!: CheckDueDto[];
}
