import { bounded } from '../../core/words';
import { onSheet, quoted, quotedList } from '../reading/file-faults';
import { type FileWarning, warning } from '../reading/warning';
import type { GridRow } from './grid';
import type { Sheet } from './sheet';

/**
 * With more ignored columns than this, one warning lists them together. A program's export has
 * dozens.
 */
const MAX_SEPARATE_WARNINGS = 10;

const TOTAL =
  /^\W*(?:(?:\w+ ){0,2}(?:(?:sub-?)?totals?|averages?|avg)(?: \w+| ?\(.*\))?|sum|summe|gesamt|mean|median)\W*(?:: ?\d.*)?$/i;

/** A line that has a figure, or may say how to read the table's, is more than a title. */
const ABOUT_FIGURES = /[\d:]|thousand|million|price|cost|skill|gunnery|piloting|g\/p|p\/g/i;

const filledIn = ({ cells }: GridRow): string[] => cells.map(String).filter(Boolean);

/** Whether a row's first cell, or one of its `names`, calls it a total. A real name may read so too. */
export function isCalledTotal(row: GridRow, ...names: (string | undefined)[]): boolean {
  return [filledIn(row)[0], ...names].some((cell) => TOTAL.test(bounded(cell ?? '')));
}

/** Warns about the columns, rows and cells that an import ignores. */
export class IgnoredCells {
  private hasUnheaded = false;

  constructor(
    private readonly sheet: Sheet<string>,
    private readonly warnings: FileWarning[],
  ) {
    const { cells, places, line } = sheet.header;
    const read = new Set(places.values());
    const ignored = cells.filter((heading, place) => heading !== '' && !read.has(place));
    const details =
      ignored.length > MAX_SEPARATE_WARNINGS
        ? [`The columns ${quotedList(ignored)} are not read`]
        : ignored.map((heading) => `The column ${quoted(heading)} is not read`);
    for (const detail of details) this.warn('column_ignored', detail, line);
  }

  /** Warns about a skipped row, unless it is just a title above the header. */
  row(row: GridRow): void {
    const cells = filledIn(row);
    const isTitle = cells.length === 1 && !ABOUT_FIGURES.test(cells.join());
    if (row.line < this.sheet.header.line && isTitle) return;
    this.warn('row_ignored', `The row ${quoted(cells.join(', '))} is not read`, row.line);
  }

  /** Warns, once per table, about values in a column with no heading. */
  cellsOf({ line, cells }: GridRow): void {
    const { header, delimiter } = this.sheet;
    if (this.hasUnheaded) return;
    // In text, cells past the header's end are a fault, or else part of the last value.
    const beyond = delimiter === null ? '' : undefined;
    const place = cells.findIndex((cell, at) => cell !== '' && (header.cells[at] ?? beyond) === '');
    if (place < 0) return;
    this.hasUnheaded = true;
    const value = `${quoted(cells[place] ?? '')} in column ${place + 1}`;
    this.warn('column_ignored', `Values with no heading are not read, such as ${value}`, line);
  }

  private warn(code: FileWarning['code'], detail: string, line: number): void {
    this.warnings.push(warning(code, detail + onSheet(this.sheet.name), { line }));
  }
}
