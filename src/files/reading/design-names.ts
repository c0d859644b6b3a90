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

/** The keys by which a name is compared. */
type Spelling = (named: Named) => string[];

const EXACT: Spelling = ({ chassis, model }) => [`${matchKey(chassis)}\n${matchKey(model ?? '')}`];
const BARE: Spelling = (named) => [bare(designName(named))];
const LOOSE: Spelling = (named) => [
  ...otherNames(named),
  bare(`${named.model ?? ''}${named.chassis}`),
];

/** Finds designs, or units, by their names as other programs and people write them. */
export class NameIndex<Item extends Named & { type: UnitType }> {
  private readonly indexes = new Map<Spelling, Map<string, Item[]>>();

  constructor(private readonly items: readonly Item[]) {}

  /** `loosely` says that more than case, spaces and punctuation differ. */
  find(named: Named, type?: UnitType): { found: Item[]; loosely: boolean } {
    for (const spell of [EXACT, BARE, LOOSE]) {
      const index = this.indexBy(spell);
      const all = new Set(spell(named).flatMap((key) => index.get(key) ?? []));
      const found = [...all].filter((item) => type === undefined || item.type === type);
      if (found.length > 0) return { found, loosely: spell === LOOSE };
    }
    return { found: [], loosely: false };
  }

  nearest(named: Named): Item[] {
    const wanted = bare(designName(named)).slice(0, LIMITS.nameLength);
    let best: { items: Item[]; edits: number }[] = [];
    for (const [name, items] of this.indexBy(BARE)) {
      const toBeat = best[NEAREST - 1]?.edits ?? Infinity;
      if (Math.abs(name.length - wanted.length) >= toBeat) continue;
      const edits = distance(wanted, name);
      if (edits >= toBeat) continue;
      best = [...best, { items, edits }].sort((a, b) => a.edits - b.edits).slice(0, NEAREST);
    }
    return best.flatMap(({ items }) => items).slice(0, NEAREST);
  }

  private indexBy(spell: Spelling): Map<string, Item[]> {
    const built = this.indexes.get(spell);
    if (built) return built;
    const index = new Map<string, Item[]>();
    this.indexes.set(spell, index);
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
