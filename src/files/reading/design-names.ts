import { distance } from 'fastest-levenshtein';
import { type DesignFacts, designName, type UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { matchKey } from '../../core/words';
import { bare } from './vocabulary';

export type Named = Pick<DesignFacts, 'chassis' | 'model'>;

const NEAREST = 3;

/** "Puma (Adder)" goes by either name, and the model "(Standard)" is no model. */
function otherNames({ chassis, model }: Named): string[] {
  const [, first, second] = /^([^(]+) \(([^(]+)\)$/.exec(chassis) ?? [];
  const variant = bare(model ?? '').replace(/^standard$/, '');
  return (first && second ? [first, second] : [chassis]).map((name) => bare(name) + variant);
}

/** From the strictest way of comparing two names to the loosest. */
const SPELLINGS: ((named: Named) => string[])[] = [
  ({ chassis, model }) => [`${matchKey(chassis)}\n${matchKey(model ?? '')}`],
  (named) => [bare(designName(named))],
  (named) => [...otherNames(named), bare(`${named.model ?? ''}${named.chassis}`)],
];

/** Finds designs, or units, by their names as other programs and people write them. */
export class NameIndex<Item extends Named & { type: UnitType }> {
  private readonly bySpelling: Map<string, Item[]>[] = [];

  constructor(private readonly items: readonly Item[]) {}

  /** `loosely` says that more than case, spaces and punctuation differ. */
  find(named: Named, type?: UnitType): { found: Item[]; loosely: boolean } {
    for (const [level, spell] of SPELLINGS.entries()) {
      const index = (this.bySpelling[level] ??= this.indexBy(spell));
      const all = new Set(spell(named).flatMap((key) => index.get(key) ?? []));
      const found = [...all].filter((item) => type === undefined || item.type === type);
      if (found.length > 0) return { found, loosely: level === SPELLINGS.length - 1 };
    }
    return { found: [], loosely: false };
  }

  nearest(named: Named): Item[] {
    const wanted = bare(designName(named)).slice(0, LIMITS.nameLength);
    const index = (this.bySpelling[1] ??= this.indexBy((item) => [bare(designName(item))]));
    let best: { items: Item[]; edits: number }[] = [];
    for (const [name, items] of index) {
      const toBeat = best[NEAREST - 1]?.edits ?? Infinity;
      if (Math.abs(name.length - wanted.length) >= toBeat) continue;
      const edits = distance(wanted, name);
      if (edits >= toBeat) continue;
      best = [...best, { items, edits }].sort((a, b) => a.edits - b.edits).slice(0, NEAREST);
    }
    return best.flatMap(({ items }) => items).slice(0, NEAREST);
  }

  private indexBy(spell: (named: Named) => string[]): Map<string, Item[]> {
    const index = new Map<string, Item[]>();
    for (const item of this.items) {
      for (const key of spell(item).filter(Boolean)) {
        const sharing = index.get(key);
        if (sharing) sharing.push(item);
        else index.set(key, [item]);
      }
    }
    return index;
  }
}
