import { valueAt, withValue } from './paths';

/** What this device has changed in a shared record, by path, with the value that it replaced. */
export type Edits = Record<string, { was?: unknown; now?: unknown }>;

const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** A list is one value. */
function pathsIn(value: unknown, path: string[] = []): string[] {
  const isBranch = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isBranch) return [path.join('.')];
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

/** The paths at which the edits differ from what is saved. */
export function unsavedIn(saved: unknown, edits: Edits): string[] {
  return Object.keys(edits).filter((path) => !isSame(valueAt(saved, path), edits[path]?.now));
}

/** Those of them that somebody else has meanwhile saved another value at. */
export function clashesIn(saved: unknown, edits: Edits): string[] {
  return unsavedIn(saved, edits).filter((path) => !isSame(valueAt(saved, path), edits[path]?.was));
}
