import { Refusal } from '../../core/refusal';

export const WEATHERS = ['clear', 'rain'] as const;
export type Weather = (typeof WEATHERS)[number];

export const PLANNED_TURNS = 10;
export const RANGE_IN_RAIN = 6;

export const CLEAR_TURNS = 5;

export function assertWeatherPlan(plan: string): void {
  const clear = plan.replaceAll('R', '').length;
  if (clear !== CLEAR_TURNS) {
    throw new Refusal(
      'invalid_weather_plan',
      `A plan has exactly ${CLEAR_TURNS} clear turns; this has ${clear}`,
    );
  }
  if (/(.)\1{3}/.test(plan)) {
    throw new Refusal('invalid_weather_plan', 'A plan never has four alike in a row');
  }
}

/** Null until the turn's letter is revealed. */
export function weatherIn(turn: number, revealed: string): Weather | null {
  if (turn > PLANNED_TURNS) return 'clear';
  if (turn > revealed.length) return null;
  return revealed[turn - 1] === 'R' ? 'rain' : 'clear';
}
