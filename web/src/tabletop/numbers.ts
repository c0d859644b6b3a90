import type { Choice } from '../kit/fields';

/** Whole numbers as choices, so that a small one is a tap. */
export function numbersFrom(min: number, max: number): Choice<number>[] {
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: min + index,
    label: String(min + index),
  }));
}
