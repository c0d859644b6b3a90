import { type DesignFacts, designName } from '../../core/design';
import { bare, bounded, matchKey, wordsOf } from '../../core/words';

export type Named = Pick<DesignFacts, 'chassis' | 'model'>;

/** "Puma (Adder)", perhaps with its model. With a digit before it, a bracket is a remark on the model. */
const TWO_NAMES = /^([^(\d]+) \(([^()\d]+)\)(.*)$/;

/** No real name has more words, and each one is another order to try. */
const MOST_WORDS = 8;

/**
 * The offsets in a normalized name at which a run of letters or digits ends. The `telling` ones
 * distinguish designs: after the chassis, after a numeral such as II, and between two numbers.
 */
function breaksIn({ chassis, model }: Named): { all: Set<number>; telling: number[] } {
  const first = wordsOf(chassis);
  const words = [...first, ...wordsOf(model ?? '')];
  const [all, telling]: [Set<number>, number[]] = [new Set(), []];
  let end = 0;
  words.forEach((word, place) => {
    for (const run of word.match(/\d+|\D+/g) ?? []) all.add((end += run.length));
    const next = words[place + 1] ?? '';
    const isNumeral = place > 0 && /^(?:ii|iii|iv)$/.test(word);
    const joinsDigits = /\d$/.test(word) && /^\d/.test(next);
    if (place === first.length - 1 || isNumeral || joinsDigits) telling.push(end);
  });
  return { all, telling };
}

/**
 * Whether two names with the same letters and digits mean the same design. They do unless one lacks
 * a significant break of the other: Marauder II C is not Marauder IIC, nor is TK-1V #2 the TK-1V2.
 */
export function areSpellings(one: Named, other: Named): boolean {
  const [a, b] = [breaksIn(one), breaksIn(other)];
  const signs = (named: Named): string => designName(named).replace(/[^+#]/g, '');
  const agree =
    a.telling.every((end) => b.all.has(end)) && b.telling.every((end) => a.all.has(end));
  return agree && signs(one) === signs(other);
}

export function isSameName(one: Named, other: Named): boolean {
  const isSame = (a: string, b: string): boolean =>
    a === b || matchKey(bounded(a)) === matchKey(bounded(b));
  return isSame(one.chassis, other.chassis) && isSame(one.model ?? '', other.model ?? '');
}

/** A force numbers the units that share a design, as in "Sentry SNT-04 #2". */
export function hasCopyNumber(named: Named): boolean {
  return /#\s*\d/.test(designName(named));
}

/** What every spelling of a name has in common. A name with no letter or digit is its own key. */
export function spellingKey(name: string): string {
  return bare(name) || matchKey(bounded(name));
}

/** The keys of a shorter name: either half of "Puma (Adder)", and no model for "(Standard)". */
export function shorterKeys({ chassis, model }: Named, mayHaveTwoNames: boolean): string[] {
  const standard = /\(standard\)$/i;
  const name = model === null ? chassis.replace(standard, '') : chassis;
  const [, first, second, rest = ''] = (mayHaveTwoNames ? TWO_NAMES.exec(name) : null) ?? [];
  const variant = bare(rest + (model ?? '')).replace(/^standard$/, '');
  return (first && second ? [first, second] : [name]).map((each) => bare(each) + variant);
}

/** A sheet may give the whole name, "Sentry SNT-04", and its model or its chassis again beside it. */
export function withModelOnce({ chassis, model }: Named): Named {
  const rest =
    model?.toLowerCase().startsWith(`${chassis.toLowerCase()} `) &&
    model.slice(chassis.length).trim();
  if (rest && /\d/.test(rest)) return { chassis, model: rest };
  const [words, key] = [chassis.split(' ', 2 * MOST_WORDS), bare(model ?? '')];
  if (key === '' || words.length > MOST_WORDS) return { chassis, model };
  for (let cut = 1; cut < words.length; cut += 1) {
    const [head, tail] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
    if (bare(tail) === key) return { chassis: head.trim(), model };
    if (bare(head) === key && /\d/.test(key)) return { chassis: tail.trim(), model };
  }
  return { chassis, model };
}

/** The same words in the other orders that people use: "SNT-04 Sentry", and "Adder (Puma) A". */
export function reorderings(named: Named): Named[] {
  const name = designName(named);
  const words = name.split(' ');
  // A number in front may be how many there are.
  const cuts = words.length > MOST_WORDS || /^\W*\d+\W* /.test(name) ? [] : [...words.keys()];
  return [
    ...cuts.slice(1).map((cut) => [...words.slice(cut), ...words.slice(0, cut)].join(' ')),
    ...(TWO_NAMES.test(name) ? [name.replace(TWO_NAMES, '$2 ($1)$3')] : []),
  ].map((chassis) => ({ chassis, model: null }));
}
