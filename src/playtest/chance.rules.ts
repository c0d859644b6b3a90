import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Dice } from '../core/dice';

/** Luck that follows from a seed and nothing else. */
export class Chance {
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  readonly dice: Dice = (sides) => Math.floor(this.between(0, sides)) + 1;

  between(least: number, most: number): number {
    return least + (most - least) * uniformFloat64(this.generator);
  }

  /** `odds` runs from 0, for never, to 1. */
  happens(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.dice(items.length) - 1];
  }
}
