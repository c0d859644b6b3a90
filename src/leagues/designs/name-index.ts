import { distance } from 'fastest-levenshtein';
import { designName, type UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { distinct } from '../../core/records';
import { giveWay, givingWay } from '../../store/give-way';
import {
  areSpellings,
  hasCopyNumber,
  isSameName,
  type Named,
  reorderings,
  shorterKeys,
  spellingKey,
  withModelOnce,
} from './names.rules';

const NEAREST = 3;

/**
 * No real catalog has more spellings of one name than this, and more would make each search slow.
 */
export const MOST_ALIKE = 20;

type Typed = Named & { type?: UnitType };

/** The closest matches to a name. `loosely` is true if they may be different designs. */
export interface Found<Item> {
  found: Item[];
  loosely: boolean;
}

const keyOf = (named: Named): string => spellingKey(designName(named));

/** Only a mech has two names. Any other unit's bracket tells it from its sisters. */
const mayHaveTwoNames = ({ type = 'mech' }: Typed): boolean => type === 'mech';

/** A number that stands apart at the end of a name, with the signs around it. */
const LAST_NUMBER = /(?<=[\p{L}\p{N})\]])[^\p{L}\p{N})\]]+\d+\W*$/u;

const lastNumberOf = (named: Named): string | undefined =>
  LAST_NUMBER.exec(designName(named))?.[0].replace(/[\s-]/g, '');

/**
 * A map from a key to several items. Nearly every key has one item, which is stored without an
 * array to save memory.
 */
class MultiMap<Item extends Named> {
  private readonly items = new Map<string, Item | Item[]>();

  add(key: string, item: Item): void {
    if (key !== '') this.items.set(key, this.items.has(key) ? [...this.get(key), item] : item);
  }

  get(key: string): Item[] {
    const held = this.items.get(key) ?? [];
    return Array.isArray(held) ? held : [held];
  }

  keys(): Iterable<string> {
    return this.items.keys();
  }
}

/** Finds designs, or units, by their names as other programs and people write them. */
export class NameIndex<Item extends Typed> {
  private readonly byKey = new MultiMap<Item>();
  /** Only the few items that have an alternative name. */
  private readonly byOtherKey = new MultiMap<Item>();

  static async of<Item extends Typed>(
    items: Iterable<Item> | AsyncIterable<Item>,
  ): Promise<NameIndex<Item>> {
    const index = new NameIndex<Item>();
    for await (const item of givingWay(items)) index.add(item);
    return index;
  }

  add(item: Item): void {
    const own = keyOf(item);
    this.byKey.add(own, item);
    if (!/\(|standard/i.test(designName(item))) return;
    for (const key of shorterKeys(item, mayHaveTwoNames(item))) {
      if (key !== own) this.byOtherKey.add(key, item);
    }
  }

  /** Exact matches, or else those that differ only in spaces and punctuation. */
  spelt(named: Named, type?: UnitType): Item[] {
    const alike = ofType(this.byKey.get(keyOf(named)), type);
    const exact = alike.filter((item) => isSameName(item, named));
    if (exact.length > 0) return exact;
    return alike.slice(0, MOST_ALIKE).filter((item) => areSpellings(item, named));
  }

  isCrowded(named: Named): boolean {
    return this.byKey.get(keyOf(named)).length >= MOST_ALIKE;
  }

  /** Matches by an alternative name, such as Adder for Puma (Adder). */
  aliased(named: Named, type?: UnitType): Item[] {
    const under = (keys: string[]): Item[] =>
      keys.flatMap((key) => [
        ...(key === keyOf(named) ? [] : this.byKey.get(key)),
        ...this.byOtherKey.get(key),
      ]);
    const byHalf = under(shorterKeys(named, true)).filter(mayHaveTwoNames);
    return ofType(distinct([...under(shorterKeys(named, false)), ...byHalf]), type);
  }

  /** Matches that have the same words in another order. */
  reordered(named: Named, type?: UnitType): Item[] {
    return distinct(reorderings(named).flatMap((each) => this.spelt(each, type)));
  }

  find(written: Named, type?: UnitType): Found<Item> {
    const named = withModelOnce(written);
    for (const each of [written, named]) {
      const found = this.spelt(each, type);
      if (found.length > 0) return { found, loosely: false };
    }
    const closest = [
      ofType(this.byKey.get(keyOf(named)), type),
      this.reordered(named, type),
      this.aliased(named, type),
    ];
    return { found: closest.find(({ length }) => length > 0) ?? [], loosely: true };
  }

  /**
   * As `find`, for one of a force's units, which people number to tell twins apart. "TK-1V #2" is a
   * second TK-1V. "TK-1V (2)" may be that or a TK-1V2, so both are found.
   */
  findNumbered(named: Named, type?: UnitType): Found<Item> {
    const name = designName(named);
    const without = (part: RegExp): Named => ({
      chassis: name.replace(part, '').trim(),
      model: null,
    });
    if (hasCopyNumber(named) && this.spelt(named, type).length === 0) {
      return this.find(without(/\s*\(?#\s*\d+\)?(?!.*#)/), type);
    }
    const { found, loosely } = this.find(named, type);
    const number = lastNumberOf(named);
    const isInDoubt = number !== undefined && found.some((item) => lastNumberOf(item) !== number);
    const twins = isInDoubt ? this.spelt(without(LAST_NUMBER), type) : [];
    return { found: distinct([...twins, ...found]), loosely };
  }

  /** Every item, in groups whose names have the same letters and digits. */
  *groups(): Generator<Item[]> {
    for (const key of this.byKey.keys()) yield this.byKey.get(key);
  }

  async nearest(named: Named): Promise<Item[]> {
    const wanted = keyOf(named).slice(0, LIMITS.nameLength);
    let best: { items: Item[]; edits: number }[] = [];
    let tried = 0;
    for (const name of this.byKey.keys()) {
      const toBeat = best[NEAREST - 1]?.edits ?? Infinity;
      if (Math.abs(name.length - wanted.length) >= toBeat) continue;
      if ((tried += 1) % 256 === 0) await giveWay();
      const edits = distance(wanted, name);
      if (edits >= toBeat) continue;
      best = [...best, { items: this.byKey.get(name), edits }]
        .sort((a, b) => a.edits - b.edits)
        .slice(0, NEAREST);
    }
    return best.flatMap(({ items }) => items).slice(0, NEAREST);
  }
}

function ofType<Item extends Typed>(items: Item[], type?: UnitType): Item[] {
  return type === undefined ? items : items.filter((item) => item.type === type);
}
