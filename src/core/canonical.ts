import stringify from 'safe-stable-stringify';

/** JSON with its keys in order, which is RFC 8785's canonical form. Empty for `undefined`. */
export function canonical(value: unknown): string {
  return stringify(value) ?? '';
}
