import fc from 'fast-check';

const SCRAPS = [
  ...['"', ',', ';', '|', '\t', '\n', '\r', '\0', '<', '>', '&', '/', '{', '[', ']', '-', '.', "'"],
  ...['9'.repeat(30), '1e999', '\\u0000', '\\ud800', '&#0;', '_x0000_', '__proto__', 'é', '🦅'],
  ...['x'.repeat(300), '<!DOCTYPE a>', '(Sqd999)'],
];
const WORDS = [
  '',
  '0',
  '-1',
  '7',
  '2.5',
  '1,000',
  '4294967296',
  'true',
  'null',
  'Dead',
  'constructor',
];

type Edit = (bytes: Buffer) => Buffer;

const place = fc.noBias(fc.nat(1_000_000));

const splice = fc
  .tuple(place, fc.nat(12), fc.oneof(fc.constantFrom(...SCRAPS), fc.uint8Array({ maxLength: 3 })))
  .map(([where, length, scrap]): Edit => (bytes) => {
    const at = where % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(scrap), bytes.subarray(at + length)]);
  });

/** Keeps the syntax, and so reaches the code behind the parser. */
const reword = fc
  .tuple(place, fc.constantFrom(...WORDS, ...SCRAPS))
  .map(([which, word]): Edit => (bytes) => {
    const text = bytes.toString('latin1');
    const values = [...text.matchAll(/(?<=[",|>] ?)[\w.]+(?=[",|<\n])/g)];
    const { index = 0, 0: old = '' } = values[which % values.length] ?? {};
    const tail = bytes.subarray(index + old.length);
    return Buffer.concat([bytes.subarray(0, index), Buffer.from(word), tail]);
  });

const cut = place.map(
  (where): Edit =>
    (bytes) =>
      bytes.subarray(0, where % (bytes.length + 1)),
);

/** A file with a few things changed, put in, taken out or cut off. */
export function mangled(file: string | Uint8Array): fc.Arbitrary<Buffer> {
  const edit = fc.oneof({ arbitrary: reword, weight: 6 }, { arbitrary: splice, weight: 3 }, cut);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce<Buffer>((bytes, change) => change(bytes), Buffer.from(file)));
}
