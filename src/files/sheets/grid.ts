import { LIMITS } from '../../core/limits';

/** Only a workbook has numbers; in a text file every cell is text. */
export type Cell = string | number;

/** A row that is not empty, and the line on which it starts. */
export interface GridRow {
  line: number;
  cells: Cell[];
}

/** The header is among this many rows from the top. */
export const HEADER_WITHIN = 100;

/** Room for the most rows there may be, with a title above and an empty row after each. */
export const MAX_LINES = 2 * (LIMITS.fileRows + HEADER_WITHIN);

/** Empty cells count too, as each takes memory. */
export const MAX_CELLS = 100 * LIMITS.fileRows;
