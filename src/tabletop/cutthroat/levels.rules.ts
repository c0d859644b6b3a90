import { Fraction } from './fraction.rules';

/** The least percentage for each level, best first. */
const BOUNDS = {
  astounding_victory: 500,
  decisive_victory: 300,
  substantive_victory: 200,
  tactical_victory: 150,
  marginal_victory: 110,
  draw: 91,
  marginal_defeat: 67,
  tactical_defeat: 50,
  brutal_defeat: 33,
  crushing_defeat: 20,
  devastating_defeat: 0,
} as const;

export type Level = keyof typeof BOUNDS;
export const LEVELS = Object.keys(BOUNDS) as Level[];

export interface PlayerLevel {
  score: number;
  percent: number | null;
  level: Level;
}

/** `total` is all three scores together. The level follows the exact percentage, not the shown. */
export function levelOf(exact: Fraction, total: Fraction): PlayerLevel {
  const score = exact.toNumber();
  const others = total.minus(exact);
  if (others.isZero) {
    return { score, percent: null, level: exact.isZero ? 'draw' : 'astounding_victory' };
  }
  const percent = exact.times(Fraction.of(200)).dividedBy(others);
  const level = LEVELS.find((each) => percent.reaches(Fraction.of(BOUNDS[each])));
  return { score, percent: percent.toNumber(2), level: level ?? 'devastating_defeat' };
}
