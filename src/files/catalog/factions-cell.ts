import { LIMITS } from '../../core/limits';
import { bounded } from '../reading/vocabulary';
import { NO_VALUE } from '../sheets/row-reader';

const TYPED_SEPARATOR = /[,;\n]/;

/** Bars join factions, and `\|` is a bar in a name. A cell with none may be a list that somebody typed. */
export function factionsIn(text: string | undefined): string[] | undefined {
  if (text === undefined || NO_VALUE.test(text)) return undefined;
  const names = text
    .split(text.includes('|') ? /(?<!\\)\|/ : TYPED_SEPARATOR)
    .map((name) => bounded(name).replaceAll('\\|', '|').replaceAll('\u00a0', ' ').trim());
  // One more than there may be is enough to be refused for it.
  return [...new Set(names.filter(Boolean))].slice(0, LIMITS.listItems + 1);
}

export function factionsCell(factions: readonly string[]): string {
  const cell = factions.map((name) => name.replaceAll('|', '\\|').replace(/\\$/, '\\ ')).join('|');
  const isUnclear = factions.length === 1 && (TYPED_SEPARATOR.test(cell) || NO_VALUE.test(cell));
  return isUnclear ? `${cell}|` : cell;
}
