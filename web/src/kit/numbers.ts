/** In turn: how the app writes numbers, how most of Europe does, and with spaces or apostrophes. */
const WRITINGS = [
  { pattern: /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$/, point: '.' },
  { pattern: /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/, point: ',' },
  { pattern: /^[1-9]\d{0,2}([\s'’]\d{3})+([.,]\d*)?$/, point: /[.,]/ },
];

/** A number as people type it, or undefined if it is none. In a whole number, "4.500" is 4,500. */
export function readNumber(typed: string, isWhole: boolean): number | undefined {
  const [, minus, digits = ''] = /^(?:([-−])|\+)?(.*)$/s.exec(typed.trim()) ?? [];
  const readings = WRITINGS.filter(({ pattern }) => /\d/.test(digits) && pattern.test(digits)).map(
    ({ point }) => digits.split(point).map((part) => part.replace(/\D/g, '')),
  );
  // Nobody means 150 by "150.000", even where a fraction is allowed.
  const isGrouped = isWhole || digits.endsWith('.000');
  const parts = readings.find((each) => isGrouped && each.length === 1) ?? readings[0];
  return parts && Number(`${minus ? '-' : ''}${parts.join('.')}`);
}
