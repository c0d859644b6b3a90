import { createHash } from 'node:crypto';

/** Choices that follow from a seed and nothing else. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string | number) {}

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    const drawn = createHash('sha1').update(`${this.seed}/${this.draws++}`).digest();
    return min + Math.floor((drawn.readUIntBE(0, 6) / 2 ** 48) * (max - min + 1));
  }

  chance = (percent: number) => this.int(1, 100) <= percent;

  /** Undefined if there is nothing to pick. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  maybe<Value>(percent: number, make: () => Value): Value | undefined {
    return this.chance(percent) ? make() : undefined;
  }

  some<Item>(items: readonly Item[], percent = 50): Item[] {
    return items.filter(() => this.chance(percent));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.int(0, left.length - 1), 1)[0]!);
  }

  /** A key, as often as its weight says. */
  weighted<Key extends string>(weights: Record<Key, number>): Key {
    const entries = Object.entries<number>(weights);
    return this.pick(entries.flatMap(([key, weight]) => Array(weight).fill(key)));
  }
}
