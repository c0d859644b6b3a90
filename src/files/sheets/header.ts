import { bare } from '../reading/vocabulary';
import { type GridRow, HEADER_WITHIN } from './grid';

/** The headings that each column goes by, comma-separated, the likeliest first. */
export type Headings<Column extends string> = Record<Column, string>;

export interface Header<Column extends string> extends GridRow {
  /** Each column's place in a row. */
  places: Map<Column, number>;
  /** The headings, as they are compared. */
  keys: string[];
}

const MAX_HEADING_LENGTH = 100;

const OTHER_SCALE = /[([].*(?:million|thousand|000|\b(?:k|m|mil|mio|kg|lbs?)\b)/is;

/** "Cost (C-Bills)" is `cost`, but "Cost (millions)" is not. */
export function headingKey(cell: string | number): string {
  const heading = String(cell).slice(0, MAX_HEADING_LENGTH);
  return bare(
    OTHER_SCALE.test(heading) ? heading : heading.replace(/(?<=\S)\s*[([].*[)\]]\s*$/s, ''),
  );
}

/** A heading serves one column: the first, in the order of `headings`, that has no likelier one. */
function headerOf<Column extends string>(row: GridRow, headings: Headings<Column>): Header<Column> {
  const keys = row.cells.map(headingKey);
  const places = new Map<Column, number>();
  for (const column of Object.keys(headings) as Column[]) {
    const taken = [...places.values()];
    const place = headings[column]
      .split(',')
      .map((heading) => keys.indexOf(bare(heading)))
      .find((index) => index >= 0 && !taken.includes(index));
    if (place !== undefined) places.set(column, place);
  }
  return { ...row, keys, places };
}

/** The row near the top that names the most columns; the first of them, on a tie. */
export function likeliestHeader<Column extends string>(
  rows: readonly GridRow[],
  headings: Headings<Column>,
): Header<Column> | undefined {
  return rows
    .slice(0, HEADER_WITHIN)
    .map((row) => headerOf(row, headings))
    .sort((a, b) => b.places.size - a.places.size)
    .find(({ places }) => places.size > 0);
}
