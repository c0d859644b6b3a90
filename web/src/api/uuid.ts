/** Plain HTTP is no secure context, so it has no `crypto.randomUUID`. */
export function newUuid(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(30)), (byte) =>
    (byte % 16).toString(16),
  );
  return digits.join('').replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}
