import Decimal from 'decimal.js';

/** The largest amount that a request may name. */
export const MAX_AMOUNT = 1e12;

/** The limit on a balance, positive or negative, which keeps it an exact integer in JSON. */
export const MAX_BALANCE = 1e15;

const Exact = Decimal.clone({ precision: 40 });

/**
 * Money is rounded only here. Halves round up, and a charge is rounded before it is made negative.
 */
function round(amount: Decimal): number {
  return amount.toDecimalPlaces(0, Decimal.ROUND_HALF_UP).toNumber();
}

export function times(amount: number, factor: number): number {
  return round(new Exact(amount).times(factor));
}

export function shareOf(amount: number, part: number, whole: number): number {
  return round(new Exact(amount).times(part).dividedBy(whole));
}

export function percentOf(amount: number, percent: number, count = 1): number {
  return round(new Exact(amount).times(percent).times(count).dividedBy(100));
}

/** Sums in decimal, because tons and percentages have fractions and 0.1 + 0.2 must be 0.3. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total.plus(value), new Exact(0)).toNumber();
}

const grouped = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });

/** A number as the books write it: 3,231,527. */
export function figure(value: number): string {
  return grouped.format(value);
}

/** An amount together with the arithmetic that gave it. */
export interface Worked {
  amount: number;
  working: string;
}

export function workedPercent(amount: number, percent: number): Worked {
  return { amount: percentOf(amount, percent), working: `${percent}% of ${figure(amount)}` };
}
