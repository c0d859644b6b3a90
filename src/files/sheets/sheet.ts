import { LIMITS } from '../../core/limits';
import { quoted, tooManyRows, unreadable } from '../reading/file-faults';
import { csvRows, DELIMITERS, topRows } from './csv';
import type { GridRow } from './grid';
import { type Header, headingKey, type Headings, likeliestHeader } from './header';

/** What a kind of sheet looks like. */
export interface Layout<Column extends string> {
  headings: Headings<Column>;
  required: readonly Column[];
  /** Tells a program's list, whose headings may repeat and which quotes nothing between bars. */
  isProgramList?: (keys: readonly string[]) => boolean;
}

export interface Sheet<Column extends string> {
  header: Header<Column>;
  /** Titles and whatever else stands above the header. */
  above: GridRow[];
  rows: GridRow[];
  /** Null for a workbook. */
  delimiter: string | null;
  /** False where a quote is plain text, and so a value may hold the delimiter. */
  quoted: boolean;
}

/** Finds the table in a workbook or, given the file's `text`, in delimited text. */
export async function readSheet<Column extends string>(
  file: { bytes: Buffer; text: string | null },
  layout: Layout<Column>,
): Promise<Sheet<Column>> {
  const { header, rows, ...form } =
    file.text === null ? await inWorkbook(file.bytes, layout) : inText(file.text, layout);
  const below = rows.filter((row) => row.line > header.line && !repeats(row, header));
  if (below.length > LIMITS.fileRows) throw tooManyRows();
  if (!layout.isProgramList?.(header.keys)) assertNoTwins(header);
  return { ...form, header, above: rows.filter(({ line }) => line < header.line), rows: below };
}

type Found<Column extends string> = Omit<Sheet<Column>, 'above'>;

function inText<Column extends string>(text: string, layout: Layout<Column>): Found<Column> {
  const [best] = DELIMITERS.flatMap((delimiter) => {
    const header = likeliestHeader(topRows(text, delimiter), layout.headings);
    return header ? [{ delimiter, header }] : [];
  }).sort((a, b) => b.header.places.size - a.header.places.size);
  const header = complete(best?.header, layout);
  const delimiter = best?.delimiter ?? ',';
  const asWritten = delimiter === '|' && layout.isProgramList?.(header.keys) && !/^\s*"/.test(text);
  const dialect = { delimiter, quoted: !asWritten };
  return { header, ...dialect, rows: csvRows(text, dialect) };
}

async function inWorkbook<Column extends string>(
  bytes: Buffer,
  layout: Layout<Column>,
): Promise<Found<Column>> {
  const { worksheetsIn } = await import('./xlsx.js');
  const sheets = (await worksheetsIn(bytes)).flatMap(({ name, rows }) => {
    const header = likeliestHeader(rows, layout.headings);
    return header ? [{ name, rows, header }] : [];
  });
  const fitting = sheets.filter(
    ({ header }) => header.places.size > 1 && lacking(header, layout).length === 0,
  );
  if (fitting.length > 1) {
    const names = fitting.map(({ name }) => quoted(name)).join(', ');
    throw unreadable(1, `the sheets ${names} each hold such a table; send one at a time`);
  }
  const sheet = fitting[0] ?? sheets[0];
  const header = complete(sheet?.header, layout);
  return { header, rows: sheet?.rows ?? [], delimiter: null, quoted: true };
}

function lacking<Column extends string>(header: Header<Column>, layout: Layout<Column>): Column[] {
  return layout.required.filter((column) => !header.places.has(column));
}

function complete<Column extends string>(
  header: Header<Column> | undefined,
  layout: Layout<Column>,
): Header<Column> {
  if (!header) throw unreadable(1, `no row is a header with ${layout.required.join(' and ')}`);
  const missing = lacking(header, layout);
  if (missing.length === 0) return header;
  throw unreadable(header.line, `the header has no column for ${missing.join(' or ')}`);
}

function assertNoTwins({ line, cells, keys, places }: Header<string>): void {
  const twin = [...places.values()].find((place) => keys.lastIndexOf(keys[place] ?? '') > place);
  if (twin === undefined) return;
  throw unreadable(line, `two columns are headed ${quoted(cells[twin] ?? '')}; keep one`);
}

/** A header comes again where two lists were pasted together. */
function repeats({ cells }: GridRow, { keys, places }: Header<string>): boolean {
  return [...places.values()].every((place) => headingKey(cells[place] ?? '') === keys[place]);
}
