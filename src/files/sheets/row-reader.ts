import { times } from '../../core/money';
import { bounded, isBlank, isStorable } from '../../core/words';
import { quoted } from '../reading/file-faults';
import { flagNamed, type Vocabulary } from '../reading/vocabulary';
import type { Cell, GridRow } from './grid';
import { type DecimalMark, readingsOf } from './numbers';
import type { Sheet } from './sheet';

/** What people write in place of a number or a choice that they do not have. */
export const NO_VALUE = /^(?:[-–—?]*|n\/?a|#n\/a|null|nan|unknown|tbd)$/i;

/** The apostrophe with which an export keeps a spreadsheet from running a name as a formula. */
export const GUARDED = /^'+[=+\-@＝＋－＠]/;

const LEAST_ROUNDED = 1000;

/** Reads the cells of one row. An empty cell is undefined; so is a bad one, which adds a fault. */
export class RowReader<Column extends string> {
  readonly faults: string[] = [];

  constructor(
    private readonly cellIn: (column: Column) => Cell | undefined,
    /** Whether the table has the column at all, filled in or not. */
    readonly has: (column: Column) => boolean = (column) => cellIn(column) !== undefined,
  ) {}

  static of<Column extends string>(sheet: Sheet<Column>, row: GridRow): RowReader<Column> {
    const { places } = sheet.header;
    return new RowReader(
      (column) => row.cells[places.get(column) ?? -1],
      (column) => places.has(column),
    );
  }

  text(column: Column): string | undefined {
    const text = String(this.cellIn(column) ?? '').trim();
    if (!isStorable(text)) this.fault(column, 'holds a character that is not text');
    else if (!isBlank(text)) return GUARDED.test(text) ? text.slice(1) : text;
    return undefined;
  }

  /** For a name that is looked up, and may have been copied from a web page. */
  name(column: Column): string | undefined {
    const text = this.text(column);
    return text && bounded(text).replaceAll('\u00a0', ' ');
  }

  /** As `name`, but "n/a" and its like count as empty. */
  stated(column: Column): string | undefined {
    const text = this.name(column);
    return text === undefined || NO_VALUE.test(text) ? undefined : text;
  }

  /** For a count or an amount, where "1.200" can only be twelve hundred. */
  whole(column: Column): number | undefined {
    const values = this.valuesIn(column).map(([, value]) => value);
    return values.length === 0 ? undefined : values.sort((a, b) => Math.abs(b) - Math.abs(a))[0];
  }

  /** Programs work a price out to a fraction of a c-bill. A small one, such as 4.1, is in some other unit. */
  price(column: Column): number | undefined {
    const price = this.whole(column);
    return price !== undefined && price >= LEAST_ROUNDED ? times(price, 1) : price;
  }

  isAmbiguous(column: Column): boolean {
    const cell = this.cellIn(column);
    return typeof cell === 'string' && new Set(Object.values(readingsOf(cell.trim()))).size > 1;
  }

  /** For a number that may have decimals, where "1.200" depends on the file's decimal mark. */
  decimal(column: Column, mark: DecimalMark | undefined): number | undefined {
    const [first, second] = this.valuesIn(column);
    if (!first || !second || first[1] === second[1]) return first?.[1];
    const chosen = [first, second].find(([itsMark]) => itsMark === mark);
    if (chosen) return chosen[1];
    const both = `${first[1]} or ${second[1]}`;
    this.fault(column, `could be ${both}; write it with no grouping, or with a fourth decimal`);
    return undefined;
  }

  word<Value>(column: Column, named: Vocabulary<Value>, expected: string): Value | undefined {
    const text = this.stated(column);
    const value = text === undefined ? undefined : named(text);
    if (text !== undefined && value === undefined) this.fault(column, `is not ${expected}`);
    return value;
  }

  flag(column: Column): boolean | undefined {
    return this.word(column, flagNamed, 'yes or no');
  }

  /** Yes or no, or a number of points that is yes if it is above 0. */
  flagOrPoints(column: Column): boolean | undefined {
    const text = this.stated(column) ?? '';
    return /^\d+(?:[.,]0+)?$/.test(text) ? /[1-9]/.test(text) : this.flag(column);
  }

  fault(column: Column, cause: string): void {
    this.faults.push(`${column} ${quoted(this.cellIn(column) ?? '')} ${cause}`);
  }

  private valuesIn(column: Column): [mark: string, value: number][] {
    const cell = this.cellIn(column);
    if (typeof cell === 'number') return [['.', cell]];
    const text = this.stated(column);
    if (text === undefined) return [];
    const values = Object.entries(readingsOf(text));
    const rounded = /^[\d.,]+e\+?\d+$/i.test(text);
    if (values.length > 0) return values;
    this.fault(column, rounded ? 'may have been rounded; write every digit' : 'is not a number');
    return [];
  }
}

/** Cells past the header's end mean that a delimiter inside a value has shifted the rest. */
export function overflowIn(sheet: Sheet<string>, { cells }: GridRow): string | undefined {
  const width = sheet.header.cells.length;
  if (!sheet.quoted || sheet.delimiter === null) return undefined;
  if (cells.slice(width).every((cell) => cell === '')) return undefined;
  const counts = `the row has ${cells.length} cells and the header ${width}`;
  return `${counts}; put quotes round a value that holds ${quoted(sheet.delimiter)}`;
}
