import { valueAt, withValue } from './paths';

/** What this device has changed in a shared record, by path, with the value that it replaced. */
export type Edits = Record<string, { was?: unknown; now?: unknown }>;

/** For comparing the items of a list: sorts their fields, and drops those that are empty, false or 0. */
function tidy(_key: string, value: unknown): unknown {
  if (!isBranch(value)) return value;
  const given = Object.entries(value).filter(([, field]) => field && jsonOf(field) !== '{}');
  return Object.fromEntries(given.sort(([a], [b]) => a.localeCompare(b)));
}

const jsonOf = (value: unknown): string => JSON.stringify(value ?? null, tidy);

const isSame = (a: unknown, b: unknown): boolean => jsonOf(a) === jsonOf(b);

const isBranch = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The path of every value in it. A list counts as one value. */
function pathsIn(value: unknown, path: string[] = []): string[] {
  if (!isBranch(value)) return [path.join('.')];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));
}

export function applied<Whole>(saved: Whole, edits: Edits): Whole {
  return Object.entries(edits).reduce((next, [path, { now }]) => withValue(next, path, now), saved);
}

/** The edits that turn `saved` into `edited`. Those of `earlier` that still stand keep their `was`. */
export function editsTo<Whole>(saved: Whole, edited: Whole, earlier: Edits): Edits {
  const edits: Edits = {};
  for (const path of [...pathsIn(saved), ...pathsIn(edited)]) {
    const [was, now] = [valueAt(saved, path), valueAt(edited, path)];
    const standing = earlier[path];
    if (!isSame(was, now)) {
      edits[path] = standing && isSame(standing.now, now) ? standing : { was, now };
    }
  }
  return edits;
}

/** The edits that differ from what is saved. */
export function unsavedIn(saved: unknown, edits: Edits): Edits {
  return Object.fromEntries(
    Object.entries(edits).filter(([path, { now }]) => !isSame(valueAt(saved, path), now)),
  );
}

/** The paths at which somebody else has saved another value since the edit was made. */
export function clashesIn(saved: unknown, edits: Edits): string[] {
  return Object.keys(edits).filter((path) => !isSame(valueAt(saved, path), edits[path]?.was));
}
