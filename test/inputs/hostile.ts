import type { Random } from '../simulation/random';

/** Text that any name may hold. */
export const ODD_TEXT = [
  `O'Brien"; DROP TABLE entries; --`,
  '<script>&amp;]]></script>',
  '=1+1,"a"\r\n\tb',
  '%_\\ :id $1 $& {0}',
  '\u202e\u0001\u007f\u2028\uffff',
  'İß\u0301 😀',
  '😀'.repeat(200),
  'x'.repeat(200),
  'null',
  '__proto__',
  'constructor',
];

const BAD_TEXT = ['', ' ', 'a\0b', '\ud800', 'a\udfff', 'x'.repeat(201), 'x'.repeat(5000)];

const NUMBERS = [
  ...['-1', '0', '-0', '0.5', '1e-7', '1e21', '1e308', '1e999', '-1e999', '32768', '2147483648'],
  ...['-2147483649', '1000000000001', '9007199254740993', '9'.repeat(400)],
];

const MOMENTS = ['0000-01-01', '2026-02-30', '9999-12-31T23:59:59-23:59', '2026-01-01T24:60:60Z'];
const IDS = [
  '00000000-0000-0000-0000-000000000000',
  'g'.repeat(36),
  '3f2b8c1e7a544d099b6e0c1d2e3f4a5b',
];
const CURSORS = ['', '0', '-1', '1.5', '99999999999', 'a\0', "'", '\ufffd'].map((position) =>
  Buffer.from(`after:${position}`).toString('base64url'),
);

const TEXTS = [...ODD_TEXT, ...BAD_TEXT, ...NUMBERS, ...MOMENTS, ...IDS];
const nested = (open: string, close: string, depth: number) =>
  `${open.repeat(depth)}1${close.repeat(depth)}`;

const SHAPES = [
  ...['null', 'true', '[]', '{}', '[null]', '[[]]', '[{}]', '[[{}]]', '{"":null}', '{"length":1}'],
  ...['{"__proto__":{"a":1}}', '{"constructor":null}', '{"toString":1}', '{"a\\u0000":"\\ud800"}'],
  ...[5, 13, 20_000].flatMap((depth) => [nested('[', ']', depth), nested('{"a":', '}', depth)]),
  JSON.stringify(Array(201).fill(1)),
];

/** As JSON text, since `JSON.stringify` cannot write all of them. */
function hostileJson(random: Random): string {
  const kind = random.pick([SHAPES, SHAPES, NUMBERS, null]);
  return kind ? random.pick(kind) : JSON.stringify(random.pick(TEXTS));
}

/** Ready for a URL or a header. */
export function hostileEscaped(random: Random, name: string): string {
  if (name === 'cursor' && random.chance(70)) return random.pick(CURSORS);
  if (random.chance(15)) return random.pick(['%', '%ff', '%ED%A0%80', '%E0%A4%A', '%00']);
  return encodeURIComponent(Buffer.from(random.pick(TEXTS)).toString());
}

/** The JSON text of a value, with one part of it replaced, or a field added. */
export function spoiledJson(random: Random, value: unknown): string {
  const MARK = '"the part to spoil"';
  const root = { value: structuredClone(value) };
  const places = (holder: any): [any, string][] =>
    typeof holder === 'object' && holder !== null
      ? Object.keys(holder).flatMap((key) => [[holder, key], ...places(holder[key])])
      : [];
  const [holder, key] = random.pick(places(root));
  // A list takes no new field: a key such as 2147483648 would make it that long.
  const adds = holder !== root && random.chance(10) && !Array.isArray(holder);
  holder[adds ? random.pick(TEXTS) : key] = JSON.parse(MARK);
  const json = JSON.stringify(root.value).replace(MARK, () => hostileJson(random));
  return random.chance(3) ? json.slice(0, random.int(0, json.length)) : json;
}

/** A file that is cut short, or has a byte or a word changed. */
export function spoiledFile(random: Random, file: Buffer): Buffer {
  const at = random.int(0, file.length);
  const words = [...file.toString('latin1').matchAll(/[\w.-]+/g)];
  const word = random.maybe(75, () => random.pick(words));
  const [start, end, put] = word
    ? [word.index, word.index + word[0].length, Buffer.from(random.pick(TEXTS))]
    : [at, random.pick([at + 1, file.length]), Buffer.of(random.int(0, 255))];
  return Buffer.concat([file.subarray(0, start), put, file.subarray(end)]);
}
