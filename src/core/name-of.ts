/** For a view that gives a name beside an id that may be null. */
export function nameOf(
  named: readonly { id: string; name: string }[],
  id: string | null,
): string | null {
  return named.find((each) => each.id === id)?.name ?? null;
}
