import { type Exact, numberOf } from './exact.rules';

/** The least percentage for each level, best first. */
const MIN_PERCENT = {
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

export type Level = keyof typeof MIN_PERCENT;
export const LEVELS = Object.keys(MIN_PERCENT) as Level[];

export interface PlayerLevel {
  score: number;
  percent: number | null;
  level: Level;
}

/** `total` is all three scores together. The level follows the exact percentage, before rounding. */
export function levelOf(exact: Exact, total: Exact): PlayerLevel {
  const score = numberOf(exact);
  const others = total.sub(exact);
  if (others.equals(0)) {
    return { score, percent: null, level: exact.equals(0) ? 'draw' : 'astounding_victory' };
  }
  const percent = exact.mul(200).div(others);
  const level = LEVELS.find((each) => percent.gte(MIN_PERCENT[each]));
  return { score, percent: numberOf(percent.round(2)), level: level ?? 'devastating_defeat' };
}
