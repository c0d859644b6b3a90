import { bare } from '../../core/words';
import { givingWay } from '../../store/give-way';
import { type Cell, type GridRow, HEADER_WITHIN } from './grid';

/** The comma-separated headings accepted for each column, best first. */
export type Headings<Column extends string> = Record<Column, string>;

export interface Columns<Column extends string> {
  headings: Headings<Column>;
  /** Recognizes what a column's heading may have in brackets, such as its unit or its choices. */
  remarks: Partial<Record<Column, (words: string) => unknown>>;
}

export interface Header<Column extends string> extends GridRow {
  /** Each column's place in a row. */
  places: Map<Column, number>;
  /** The headings, normalized for comparison. */
  keys: string[];
}

const MAX_HEADING_LENGTH = 100;
const BRACKETED = /^([^([]+)[([](.*)[)\]]\W*$/s;

/** What may stand in brackets after any heading. */
const HARMLESS = /^(?:optional|required|ifany|yn|yes(?:or)?no|truefalse|x)$/;

/** These two signs are words: "Pilot #" is not the pilot, nor "Damage %" the damage. */
const plainKey = (text: string): string =>
  bare(text.replace('#', 'number').replace('%', 'percent'));

/** A heading's words, and then those in its bracket if it has one. */
function partsOf(cell: Cell): string[] {
  const heading = String(cell).length > MAX_HEADING_LENGTH ? '' : String(cell).normalize('NFKC');
  return BRACKETED.exec(heading)?.slice(1) ?? [heading];
}

const keysByList = new Map<string, string[]>();

function keysIn(list: string): string[] {
  const keys = keysByList.get(list) ?? list.split(',').map(bare).filter(Boolean);
  keysByList.set(list, keys);
  return keys;
}

/**
 * A bracket is dropped only if it is understood: "Cost (C-Bills)" is the cost, and "Cost (SP)" is
 * not. The two parts may also make a heading together, as in "Name (Pilot)".
 */
function headingKey<Column extends string>(
  cell: Cell,
  { headings, remarks }: Columns<Column>,
): string {
  const parts = partsOf(cell);
  if (parts.length === 1) return plainKey(parts.join());
  const [keys, columns] = [parts.map(plainKey), Object.keys(headings) as Column[]];
  const joined = [keys.join(''), keys.toReversed().join('')];
  const agreed = (column: Column): string | undefined => {
    const own = keysIn(headings[column]);
    const isUnderstood = (part: string): boolean =>
      own.includes(plainKey(part)) ||
      HARMLESS.test(plainKey(part)) ||
      part.split(/[/,|]| or /).every((words) => remarks[column]?.(words.trim()));
    const best = own.find((key) => keys.includes(key));
    return best && parts.every(isUnderstood) ? best : undefined;
  };
  const whole = joined.find((key) => columns.some((each) => keysIn(headings[each]).includes(key)));
  return whole ?? columns.map(agreed).find(Boolean) ?? keys.join('');
}

/** A heading that would be one of `list`, but for its bracket. */
export function doubtfulHeading({ cells }: GridRow, list: string): Cell | undefined {
  const stems = cells.map(partsOf).map(([stem = '', bracket]) => bracket && plainKey(stem));
  return cells.find((_, place) => keysIn(list).includes(stems[place] ?? ''));
}

/**
 * Maps columns to cells. In the order of `headings`, each column takes its best heading that is not
 * already taken.
 */
export function headerOf<Column extends string>(
  row: GridRow,
  columns: Columns<Column>,
): Header<Column> {
  const keys = row.cells.map((cell) => (cell === '' ? '' : headingKey(cell, columns)));
  const firstPlaces = new Map(keys.map((key, place) => [key, place] as const).reverse());
  const places = new Map<Column, number>();
  for (const column of Object.keys(columns.headings) as Column[]) {
    const taken = [...places.values()];
    const place = keysIn(columns.headings[column])
      .map((key) => firstPlaces.get(key))
      .find((index) => index !== undefined && !taken.includes(index));
    if (place !== undefined) places.set(column, place);
  }
  return { line: row.line, cells: row.cells, keys, places };
}

/** The row near the top that names the most columns; the first of them, on a tie. */
export async function likeliestHeader<Column extends string>(
  rows: Iterable<GridRow> | AsyncIterable<GridRow>,
  columns: Columns<Column>,
): Promise<Header<Column> | undefined> {
  let best: Header<Column> | undefined;
  let seen = 0;
  for await (const row of givingWay(rows)) {
    const header = headerOf(row, columns);
    if (header.places.size > (best?.places.size ?? 0)) best = header;
    seen += 1;
    if (seen === HEADER_WITHIN) break;
  }
  return best;
}
