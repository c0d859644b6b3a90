export type DecimalMark = '.' | ',';

/** The number that a text means under each decimal mark for which it parses. */
export type Readings = Partial<Record<DecimalMark, number>>;

const MAX_LENGTH = 60;
const UNIT = String.raw`(?:c[- ]?bills?|cb|c|tons?|tonnes?|t|[\p{Sc}])`;
const UNIT_AROUND = new RegExp(`^${UNIT}\\s*|\\s*${UNIT}$`, 'giu');

export const isCBills = (words: string): boolean => /^(?:in )?(?:c[- ]?bills?|cb|c)$/i.test(words);

const SCALED =
  /^([^\d.,]{0,3}\d{1,6})(?:[.,](\d\d?))? ?(k|thousand|m|mil|mio|million|bn?|billion)\b(.{0,9})$/i;

/** "12.5M" as "12500000". "1.250M" could be either of two amounts, and stays as it is. */
export function inFull(written: string): string {
  const [, whole, decimals = '', scale = '', unit = ''] = SCALED.exec(written) ?? [];
  if (whole === undefined) return written;
  const zeros = /^m/i.test(scale) ? 6 : /^b/i.test(scale) ? 9 : 3;
  return whole + decimals.padEnd(zeros, '0') + unit;
}

const MULTIPLE = String.raw`(?:thousands?|millions?|billions?|(?:1[,.]?|['’])?000['’]?s?)`;
const SCALE_NOTE = new RegExp(
  [
    String.raw`(?:\bin |\()${MULTIPLE}(?![,.]?\w)`,
    String.raw`\b(?:in [km]|thousands of|millions of) c[- ]?bills?\b`,
    String.raw`\bin [km]\W*$`,
    String.raw`(?:\bx|×) ?1[,. ]?000\b`,
  ].join('|'),
  'i',
);

/** Whether a text says that figures are scaled, as "Prices in thousands" and "x 1,000" do. */
export const statesScale = (text: string): boolean => SCALE_NOTE.test(text);

/** Groups of three, or of two as in India, and then any decimals. */
const formWith = (mark: string, group: string): RegExp =>
  new RegExp(
    String.raw`^(\d*|[1-9]\d{0,2}(?:[${group}\s'’_]\d{2,3})*[${group}\s'’_]\d{3})(?:[${mark}](\d*))?$`,
  );

const FORMS = { '.': formWith('.', ','), ',': formWith(',', '.') };

/** "1,234" has two readings, "3.231.527" and "2,5" one each, and "lots" none. */
export function readingsOf(written: string): Readings {
  if (/^\d{1,15}$/.test(written)) return { '.': Number(written), ',': Number(written) };
  if (written.length > MAX_LENGTH) return {};
  const { sign, digits } = signed(written.normalize('NFKC').replace(UNIT_AROUND, ''));
  if (!/\d/.test(digits)) return {};
  const readings: Readings = {};
  for (const mark of ['.', ','] as const) {
    const value = plain(digits, mark) ?? scientific(digits, mark);
    if (value !== undefined) readings[mark] = sign * value || 0;
  }
  return readings;
}

function signed(text: string): { sign: number; digits: string } {
  const negative = /^[-−–]\s*(.*)$|^\((.*)\)$|^(.*\d)-$/.exec(text);
  const digits = negative ? negative.slice(1).join('') : text.replace(/^\+/, '');
  return { sign: negative ? -1 : 1, digits: digits.replace(UNIT_AROUND, '') };
}

function plain(digits: string, mark: DecimalMark): number | undefined {
  const [, whole, decimals = ''] = FORMS[mark].exec(digits) ?? [];
  return whole === undefined ? undefined : Number(`0${whole.replace(/\D/g, '')}.${decimals}`);
}

/**
 * Accepts scientific notation only if no digits were lost: "3.23E+06" is a number rounded by a
 * narrow column. No spreadsheet writes "1.025E7", which is Java's form of an exact number.
 */
function scientific(digits: string, mark: DecimalMark): number | undefined {
  const [, first, point = mark, rest = '', power = ''] =
    /^(\d)(?:([.,])(\d+))?e([+-]?\d\d?)$/i.exec(digits) ?? [];
  const isRounded = /^[+0]/.test(power) && rest.length < Number(power);
  if (first === undefined || point !== mark || isRounded) return undefined;
  return Number(`${first}.${rest}e${power}`);
}

/** The decimal mark that a number implies, if it parses with only one of them. */
export function markShownBy(written: string): DecimalMark | undefined {
  const [only, other] = Object.keys(readingsOf(written)) as DecimalMark[];
  return other === undefined ? only : undefined;
}
