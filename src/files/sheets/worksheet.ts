import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { quoted } from '../reading/file-faults';
import { type Attributes, longMarkup, MAX_MARKUP_LENGTH, XmlReader } from '../reading/xml';
import { type Cell, type GridRow, MAX_CELLS, MAX_LINES } from './grid';
import { noWorkbook } from './unzip';

const MAX_COLUMNS = 16_384;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[];
  dateStyles: boolean[];
}

/** Joins a cell's value, or its runs of text, without its formula and its phonetic hints. */
export class RichText {
  private joined = '';
  private listening = false;
  private inHint = false;

  readonly open = (name: string): void => {
    if (name === 'rph') this.inHint = true;
    this.listening = !this.inHint && (name === 't' || name === 'v');
  };

  readonly text = (text: string): void => {
    if (this.listening) this.joined += text;
    if (this.joined.length > MAX_MARKUP_LENGTH) throw longMarkup();
  };

  close(name: string): void {
    if (name === 'rph') this.inHint = false;
    this.listening = false;
  }

  /** A workbook writes a character that XML cannot hold as `_x000D_`. */
  take(): string {
    const { joined } = this;
    this.joined = '';
    return joined.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
}

export async function* rowsOf(
  xml: AsyncIterable<string>,
  workbook: Workbook,
): AsyncGenerator<GridRow> {
  const ready: GridRow[] = [];
  const rich = new RichText();
  let row: GridRow = { line: 0, cells: [] };
  let cell: Attributes = {};
  let [line, column] = [0, 0];
  const open = (name: string, attributes: Attributes): void => {
    rich.open(name);
    if (name === 'row') {
      row = { line: addressOf(attributes.r).line ?? row.line + 1, cells: [] };
      column = 0;
    } else if (name === 'c') {
      const address = addressOf(attributes.r);
      [cell, line, column] = [attributes, address.line ?? row.line, address.column ?? column + 1];
      rich.take();
    }
  };
  const close = (name: string): void => {
    rich.close(name);
    if (name === 'row' && row.cells.length > 0) ready.push(row);
    const value = name === 'c' ? cellOf(rich.take(), cell, workbook) : '';
    if (value === '') return;
    assertWithin(Math.max(line, row.line), column);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column - 1] = value;
  };
  const reader = new XmlReader({ open, close, text: rich.text });
  for await (const piece of xml) {
    reader.write(piece);
    yield* ready.splice(0);
  }
  reader.end();
}

/** "B7" for a cell, and "7" for a row. Either may be left out, to mean the next. */
function addressOf(address: string | undefined): { line?: number; column?: number } {
  if (address === undefined) return {};
  const [, letters = '', line] = /^([A-Z]{0,3})([1-9]\d{0,7})$/.exec(address) ?? [];
  if (line === undefined) throw noWorkbook(`${quoted(address)} is no cell`);
  const column = Array.from(letters).reduce((n, letter) => n * 26 + parseInt(letter, 36) - 9, 0);
  return { line: Number(line), column: column === 0 ? undefined : column };
}

function assertWithin(line: number, column: number): void {
  if (line <= MAX_LINES && column <= MAX_COLUMNS && line * column <= MAX_CELLS) return;
  const reach = `A sheet reaches row ${figure(line)} and column ${figure(column)}`;
  const most = `${figure(LIMITS.fileRows)} rows and ${figure(MAX_CELLS)} cells`;
  throw new Refusal('too_large', `${reach}; a workbook may have ${most}`);
}

/** An error such as #REF! stays text, so that it is not taken for an empty cell. */
function cellOf(text: string, { t: type = 'n', s: style }: Attributes, workbook: Workbook): Cell {
  if (text.trim() === '') return '';
  if (type === 's') {
    const shared = workbook.strings[Number(text)];
    if (shared === undefined) throw noWorkbook(`it has no text number ${quoted(text)}`);
    return shared.trim();
  }
  if (type === 'b') return String(['1', 'true'].includes(text));
  if (type === 'd') return text.slice(0, 10);
  if (type !== 'n' || !Number.isFinite(Number(text))) return text.trim();
  const day = new Date(DAY_ZERO + Number(text) * DAY_MS);
  if (workbook.dateStyles[Number(style)] && day.getTime()) return day.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits, and so hides the error in a sum such as 0.1 + 0.2.
  return Number(Number(text).toPrecision(15));
}
