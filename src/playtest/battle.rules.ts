import { DAMAGE_BY_TYPE } from '../companies/units/damage.rules';
import type { ReportedDamage } from '../core/damage';
import type { DesignFacts } from '../core/design';
import { bySide, enemyOf, forceOf, type ForceUnit, type Mission, type Side } from '../core/mission';
import type { Rulebook } from '../core/rulebook';
import { isFieldOpen, type ReportInput } from '../missions/reports/report.rules';
import type { UnitResultInput } from '../missions/reports/unit-result.rules';
import type { Chance } from './chance.rules';

// Every figure in this file is a guess. docs/playtest.md states them for organizers.

/** A force that is 1.5 times as strong wins 77% of its games. */
const STEEPNESS = 3;
/** The share of its units that a side loses to an equal enemy. */
const LOSSES = { winner: 0.14, loser: 0.33 };
const ANNIHILATED = 0.2;
/** Of wrecks, and of survivors with internal damage. */
const KEY_SYSTEM_HIT = 0.3;
/** Stands in for the battle value of a design that has none. */
const VALUE_OF_A_TON = 22;

const LIGHT = { armorDamaged: true };
const MODERATE = { ...LIGHT, internalDamaged: true };
const HEAVY = { ...MODERATE, locationsLost: 1 };
/** A survivor draws one of these. */
const SCARS: Partial<ReportedDamage>[] = [
  {},
  {},
  LIGHT,
  LIGHT,
  LIGHT,
  LIGHT,
  MODERATE,
  MODERATE,
  MODERATE,
  HEAVY,
];

type Valued = Pick<DesignFacts, 'tons' | 'battleValue'> & { adjustedBattleValue?: number | null };

export function worthInBattle({ tons, battleValue, adjustedBattleValue }: Valued): number {
  return Math.max(1, adjustedBattleValue ?? battleValue ?? tons * VALUE_OF_A_TON);
}

export function battleValuesOf(mission: Mission): Record<Side, number> {
  return bySide((side) =>
    forceOf(mission, side).reduce((total, unit) => total + worthInBattle(unit), 0),
  );
}

export interface Conditions {
  /** Each player's skill multiplies the battle value of their force. */
  skills: Record<Side, number>;
  /** Scales the share of units lost; 100 is the model as it stands. */
  lossPercent: number;
}

/** The report of a signed game, with its rescue dice. */
export function fight(
  rules: Rulebook,
  mission: Mission,
  { skills, lossPercent }: Conditions,
  chance: Chance,
): ReportInput {
  const values = battleValuesOf(mission);
  const strength = bySide((side) => values[side] * skills[side]);
  const oddsAgainst = (side: Side): number => strength[enemyOf(side)] / strength[side];
  const attackerWins = chance.happens(1 / (1 + oddsAgainst('attacker') ** STEEPNESS));
  const winner = attackerWins ? 'attacker' : 'defender';
  return {
    atClub: true,
    fieldHeldBy: isFieldOpen(rules, mission) ? winner : 'defender',
    ...bySide((side) => {
      const usual = LOSSES[side === winner ? 'winner' : 'loser'];
      const risk = usual * Math.sqrt(oddsAgainst(side)) * (lossPercent / 100);
      return {
        outcome: side === winner ? 'success' : 'failure',
        units: forceOf(mission, side).map((unit) => fateOf(unit, risk, chance)),
      };
    }),
  };
}

function fateOf(unit: ForceUnit, risk: number, chance: Chance): UnitResultInput {
  const { unitId } = unit;
  if (!chance.happens(risk)) return { unitId, damage: withHit(unit, chance.pick(SCARS), chance) };
  if (chance.happens(ANNIHILATED)) return { unitId, fate: 'annihilated' };
  const rescueRolls = [chance.dice(6), chance.dice(6)];
  return { unitId, fate: 'wrecked', damage: withHit(unit, HEAVY, chance), rescueRolls };
}

function withHit(
  { type }: ForceUnit,
  damage: Partial<ReportedDamage> = {},
  chance: Chance,
): Partial<ReportedDamage> {
  if (!damage.internalDamaged || !chance.happens(KEY_SYSTEM_HIT)) return damage;
  const system = chance.pick(DAMAGE_BY_TYPE[type].filter((kind) => kind.endsWith('Hits')));
  return system ? { ...damage, [system]: 1 } : damage;
}
