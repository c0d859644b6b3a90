import { CsvError, parse } from 'csv-parse/sync';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { tooManyRows, unreadable } from '../reading/file-faults';
import { lineEndsIn } from '../reading/text';
import { type GridRow, HEADER_WITHIN, MAX_CELLS, MAX_LINES } from './grid';

export const DELIMITERS = [',', ';', '\t', '|'];

const MAX_LINE_LENGTH = 100_000;
const TOP_LENGTH = 64 * 1024;

export interface Dialect {
  delimiter: string;
  quoted: boolean;
}

interface Parsed {
  rows: GridRow[];
  /** The line after the last whole row. */
  line: number;
  error?: CsvError;
}

function parseRows(text: string, dialect: Dialect, to: number, rtrim = true): Parsed {
  const parsed: Parsed = { rows: [], line: 1 };
  const keep = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim() !== '')) parsed.rows.push({ line: parsed.line, cells });
    parsed.line += cells.reduce((lines, cell) => lines + lineEndsIn(cell), 1);
    return null;
  };
  try {
    parse(text, {
      delimiter: dialect.delimiter,
      quote: dialect.quoted && '"',
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      rtrim,
      to,
      on_record: keep,
    });
    return parsed;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A typed cell such as `"Ace" Okafor` parses only if spaces after a quote are kept.
    const retry = rtrim && error.code === 'CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE';
    return retry ? parseRows(text, dialect, to, false) : { ...parsed, error };
  }
}

/** As much of the top of a file as parses with this delimiter. */
export function topRows(text: string, delimiter: string): GridRow[] {
  return parseRows(text.slice(0, TOP_LENGTH), { delimiter, quoted: true }, HEADER_WITHIN).rows;
}

export function csvRows(whole: string, dialect: Dialect): GridRow[] {
  const text = withoutEmptyEnd(whole, dialect.delimiter);
  assertBounded(text, dialect.delimiter);
  const { rows, line, error } = parseRows(text, dialect, MAX_LINES);
  if (!error) return rows;
  const unclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
  throw unreadable(line, unclosed ? 'a quote opens and never closes' : 'a quote is out of place');
}

/** A spreadsheet may save a million empty rows under the last full one. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  const filler = ` \r\n${delimiter}`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

function assertBounded(text: string, delimiter: string): void {
  let [lines, cells] = [0, 0];
  for (const [line] of text.matchAll(/^.*$(?:\r\n)?/gm)) {
    lines += 1;
    if (lines > MAX_LINES) throw tooManyRows();
    if (line.length > MAX_LINE_LENGTH) {
      const detail = `Line ${lines} is longer than ${figure(MAX_LINE_LENGTH)} characters`;
      throw new Refusal('too_large', detail);
    }
    cells += line.split(delimiter).length;
    if (cells > MAX_CELLS) {
      throw new Refusal('too_large', `The file has more than ${figure(MAX_CELLS)} cells`);
    }
  }
}
