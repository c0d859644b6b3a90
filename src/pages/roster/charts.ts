import type { Point } from '../../charts/frame';
import type { Category } from '../../core/entry';
import { titled } from '../../core/words';

/** The categories that cost the company money on balance, the dearest first. */
export function spendingPoints(totals: { category: Category; amount: number }[]): Point[] {
  return totals
    .filter((total) => total.amount < 0 && total.category !== 'opening_balance')
    .sort((a, b) => a.amount - b.amount)
    .map((total) => [
      total.category === 'adjustment' ? 'Adjustments (below)' : titled(total.category),
      -total.amount,
    ]);
}
