import { isTroops, type UnitType } from '../../core/design';
import type { Dice, Roll } from '../../core/dice';
import { type Rating, ratingOf, type Skills } from '../../core/pilot';

export const CAUSES = ['lance_mate_destroyed', 'crippling_damage', 'inferno'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Combatant extends Skills {
  type: UnitType;
  crippled?: boolean;
}

export interface MoraleCheck extends Combatant {
  inferno?: boolean;
  roll?: number;
}

export interface Odds {
  target: number | null;
  modifier: number;
  passesIn36: number;
}

export interface MoraleResult extends Odds {
  rating: Rating;
  roll: number | null;
  rolledBy: Roll['rolledBy'] | null;
  passed: boolean;
}

export interface TurnEvents {
  lanceMateDestroyed?: boolean;
  becameCrippled?: boolean;
  structuralDamage?: boolean;
  inferno?: boolean;
}

export interface ChecksDue {
  rating: Rating;
  checks: (Odds & { cause: Cause; check: MoraleCheck })[];
}

type Targets = Record<Rating, number | null>;

const MECHS: Targets = { green: 4, regular: 2, veteran: null, elite: null };
const CRAFT: Targets = { green: 6, regular: 4, veteran: 2, elite: null };
const TROOPS: Targets = { green: 9, regular: 6, veteran: 4, elite: 2 };

/** Ruling: ProtoMechs count as mechs, and battle armor as infantry. */
const TARGETS: Record<UnitType, Targets> = {
  mech: MECHS,
  protomech: MECHS,
  vehicle: CRAFT,
  aerospace: CRAFT,
  infantry: TROOPS,
  battle_armor: TROOPS,
};

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS_OF_2D6 = FACES.flatMap((first) => FACES.map((second) => first + second));

function passes(roll: number, { target, modifier }: Omit<Odds, 'passesIn36'>): boolean {
  return target === null || roll + modifier >= target;
}

function oddsFor(unit: MoraleCheck): Odds {
  const forInferno = isTroops(unit) ? -3 : -1;
  const modifier = (unit.crippled ? -3 : 0) + (unit.inferno ? forInferno : 0);
  const check = { target: TARGETS[unit.type][ratingOf(unit)], modifier };
  return { ...check, passesIn36: ROLLS_OF_2D6.filter((roll) => passes(roll, check)).length };
}

export function checkMorale(unit: MoraleCheck, dice: Dice): MoraleResult {
  const odds = { rating: ratingOf(unit), ...oddsFor(unit) };
  if (odds.target === null && unit.roll === undefined) {
    return { ...odds, roll: null, rolledBy: null, passed: true };
  }
  const roll = unit.roll ?? dice(6) + dice(6);
  const rolledBy = unit.roll === undefined ? 'server' : 'table';
  return { ...odds, roll, rolledBy, passed: passes(roll, odds) };
}

/** Ruling: each cause calls for one check, however often it came about in the turn. */
export function checksDue(turn: Combatant & TurnEvents): ChecksDue {
  const { type, gunnery, piloting } = turn;
  const crippled = turn.crippled === true || turn.becameCrippled === true;
  const unit = { type, gunnery, piloting, crippled };
  const happened: Record<Cause, boolean | undefined> = {
    lance_mate_destroyed: turn.lanceMateDestroyed,
    crippling_damage: turn.becameCrippled === true || (crippled && turn.structuralDamage),
    inferno: turn.inferno,
  };
  const checks = CAUSES.filter((cause) => happened[cause])
    .map((cause) => {
      const check = { ...unit, inferno: cause === 'inferno' };
      return { cause, ...oddsFor(check), check };
    })
    .filter(({ target }) => target !== null);
  return { rating: ratingOf(unit), checks };
}
