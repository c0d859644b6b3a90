import type { DesignFacts } from './design';
import { sum, times } from './money';
import type { Skills } from './pilot';

/** TechManual, p. 315. A row for each gunnery skill, and a column for each piloting skill. */
const MULTIPLIERS = [
  [2.42, 2.31, 2.21, 2.1, 1.93, 1.75, 1.68, 1.59, 1.5],
  [2.21, 2.11, 2.02, 1.92, 1.76, 1.6, 1.54, 1.46, 1.38],
  [1.93, 1.85, 1.76, 1.68, 1.54, 1.4, 1.35, 1.28, 1.21],
  [1.66, 1.58, 1.51, 1.44, 1.32, 1.2, 1.16, 1.1, 1.04],
  [1.38, 1.32, 1.26, 1.2, 1.1, 1, 0.95, 0.9, 0.85],
  [1.31, 1.19, 1.13, 1.08, 0.99, 0.9, 0.86, 0.81, 0.77],
  [1.24, 1.12, 1.07, 1.02, 0.94, 0.85, 0.81, 0.77, 0.72],
  [1.17, 1.06, 1.01, 0.96, 0.88, 0.8, 0.76, 0.72, 0.68],
  [1.1, 0.99, 0.95, 0.9, 0.83, 0.75, 0.71, 0.68, 0.64],
];

/** The crew that a design's plain battle value assumes. */
const REGULAR: Skills = { gunnery: 4, piloting: 5 };

export function adjustedBattleValue(
  { type, battleValue }: Pick<DesignFacts, 'type' | 'battleValue'>,
  crew: Skills = REGULAR,
): number | null {
  if (battleValue === null) return null;
  const { piloting } = type === 'protomech' ? REGULAR : crew;
  return times(battleValue, MULTIPLIERS[crew.gunnery]?.[piloting] ?? 1);
}

export interface Valued {
  battleValue: number | null;
  adjustedBattleValue: number | null;
}

export function valuesOf(unit: Pick<DesignFacts, 'type' | 'battleValue'>, crew?: Skills): Valued {
  return { battleValue: unit.battleValue, adjustedBattleValue: adjustedBattleValue(unit, crew) };
}

/**
 * A unit with no battle value counts as 0. Forces signed before version 3 have no adjusted value,
 * so their plain one is used.
 */
export function totalValue(units: readonly Valued[], bySkill: boolean): number {
  return sum(
    units.map((unit) => (bySkill ? unit.adjustedBattleValue : null) ?? unit.battleValue ?? 0),
  );
}
