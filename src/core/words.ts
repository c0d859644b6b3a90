import { LIMITS } from './limits';
import { figure } from './money';

/** "1 game", "2 games". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** An enum value as people write it: `open_engagement` is "open engagement". */
export function spoken(value: string): string {
  return value.replaceAll('_', ' ');
}

/** An enum value at the start of a line. */
export function titled(value: string): string {
  return spoken(value).replace(/^./, (first) => first.toUpperCase());
}

/** Normalizes a name for comparison, ignoring case and surrounding spaces. */
export function matchKey(name: string): string {
  return name.trim().normalize('NFC').toLowerCase();
}

/** Names with the same key look alike to a reader: they differ only in case, spacing or invisible marks. */
export function lookAlikeKey(name: string): string {
  const bare = name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  return bare.toUpperCase().toLowerCase();
}

/** True if a reader sees nothing: the text is empty, or only spaces and invisible characters. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** Room for a chassis and a model of the greatest length, in one cell. */
const MAX_NAME_LENGTH = 4 * LIMITS.nameLength + 1;

/**
 * Truncates a name before any processing, because normalizing takes quadratic time. A truncated
 * name is still too long to be stored or to match a stored one.
 */
export function bounded(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, '')}...`;
}

/** A word without its case, accents, spaces and punctuation: "C-Bills" is `cbills`. */
export function bare(text: string): string {
  return bounded(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function wordsOf(text: string): string[] {
  return bounded(text)
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(bare)
    .filter(Boolean);
}

const inWords = new Intl.ListFormat('en-GB');

/** "A, B and C". */
export function andList(items: readonly string[]): string {
  return inWords.format(items);
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}
