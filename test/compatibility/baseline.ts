const PROSE = ['description', 'summary', 'example', 'examples', 'tags'];

/** A document without its prose and examples. A field may be named like one of those, and stays. */
export function compact(value: unknown, areNames = false): any {
  if (Array.isArray(value)) return value.map((item) => compact(item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => areNames || !PROSE.includes(key))
      .map(([key, item]) => [key, compact(item, !areNames && key === 'properties')]),
  );
}
