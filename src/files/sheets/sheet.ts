import { LIMITS } from '../../core/limits';
import { bare, bounded } from '../../core/words';
import type { UploadedFile } from '../../http/input/uploads';
import { givingWay } from '../../store/give-way';
import type { SheetReadingDto } from '../files.dto';
import { onSheet, quoted, quotedList, tooManyRows, unreadable } from '../reading/file-faults';
import type { Text } from '../reading/text';
import { type FileWarning, warning } from '../reading/warning';
import { csvRows, DELIMITERS, topRows } from './csv';
import type { GridRow } from './grid';
import {
  type Columns,
  doubtfulHeading,
  type Header,
  headerOf,
  type Headings,
  likeliestHeader,
} from './header';
import { statesScale } from './numbers';
import { worksheetsIn } from './xlsx';

/** What a kind of sheet looks like. */
export interface Layout<Column extends string> extends Columns<Column> {
  required: readonly Column[];
  /** Columns that may be absent, but without which a row would mean something else. */
  telling: (header: Header<Column>) => Column[];
  /** A workbook's tables are read together only if this gives the same for each. */
  tableKind: (header: Header<Column>) => unknown;
  /**
   * Heading overrides for a particular program's export. It may throw to reject a recognized table.
   */
  dialectOf?: (header: Header<Column>) => Partial<Headings<Column>> | undefined;
  /**
   * Detects a program's export, in which headings may repeat and `|`-delimited values are never
   * quoted.
   */
  isProgramList?: (keys: readonly string[]) => boolean;
}

export interface Sheet<Column extends string> {
  /** Null if it is the file's only table. */
  name: string | null;
  header: Header<Column>;
  /** Every row but the header, those above it included, read afresh at each call. */
  rows: () => AsyncIterable<GridRow>;
  /** Null for a workbook. */
  delimiter: string | null;
  /** False where a quote is plain text, and so a value may hold the delimiter. */
  quoted: boolean;
}

/** How a file was read. Its readers add to it as they go. */
export interface FileReading {
  sheets: SheetReadingDto[];
  warnings: FileWarning[];
}

/** A cell of the fence or the rule of a table that was pasted from Markdown. */
const MARKDOWN = /^(?:```\w*|:?-+:?|)$/;

/** Finds the tables in a workbook or, given the file's `text`, the one in delimited text. */
export async function tablesIn<Column extends string>(
  file: UploadedFile,
  text: Text | null,
  layout: Layout<Column>,
  reading: FileReading,
): Promise<Sheet<Column>[]> {
  const sheets = text ? [await inText(text, layout)] : await inWorkbook(file, layout, reading);
  reading.sheets.push(...sheets.map(readingOf));
  let total = 0;
  return sheets.map((sheet) => {
    const { header } = sheet;
    const name = sheets.length > 1 ? sheet.name : null;
    // A sheet may be read twice, and each of its rows counts once against the file's limit.
    let countedTo = 0;
    async function* rows(): AsyncGenerator<GridRow> {
      let count = 0;
      for await (const row of givingWay(sheet.rows())) {
        if (row.line === header.line || repeats(row, header)) continue;
        if (row.cells.every((cell) => MARKDOWN.test(String(cell)))) continue;
        assertNoScale(row, header, name);
        if (row.line > header.line) count += 1;
        if (count > countedTo) [countedTo, total] = [count, total + 1];
        if (total > LIMITS.fileRows) throw tooManyRows();
        yield row;
      }
    }
    return { ...sheet, name, rows };
  });
}

/** Figures are read as written, so a title or a footnote that scales them would make each one wrong. */
function assertNoScale({ line, cells }: GridRow, header: GridRow, sheet: string | null): void {
  const isOutsideTable = line < header.line || cells.findLastIndex((cell) => cell !== '') === 0;
  const note = isOutsideTable && cells.find((cell) => statesScale(bounded(String(cell))));
  if (!note) return;
  const cure = 'write each amount in full, and take this line out';
  throw unreadable(line, `${quoted(note)} says that figures are scaled; ${cure}${onSheet(sheet)}`);
}

function readingOf({ name, header: { line, cells, places } }: Sheet<string>): SheetReadingDto {
  const columns = [...places]
    .sort(([, a], [, b]) => a - b)
    .map(([readAs, place]) => ({ heading: String(cells[place]).trim(), readAs }));
  return { name, line, columns };
}

async function inText<Column extends string>(
  text: Text,
  layout: Layout<Column>,
): Promise<Sheet<Column>> {
  let best: Header<Column> | undefined;
  let delimiter = ',';
  for (const tried of DELIMITERS) {
    const found = await likeliestHeader(topRows(text, tried), layout);
    if (found && found.places.size > (best?.places.size ?? 0)) [best, delimiter] = [found, tried];
  }
  const header = complete(best, layout);
  const asWritten =
    delimiter === '|' && layout.isProgramList?.(header.keys) && !/^\s*"/.test(text.top);
  const dialect = { delimiter, quoted: !asWritten };
  return { name: null, header, ...dialect, rows: () => csvRows(text, dialect) };
}

async function inWorkbook<Column extends string>(
  file: UploadedFile,
  layout: Layout<Column>,
  { warnings }: FileReading,
): Promise<Sheet<Column>[]> {
  const needed = `header with ${layout.required.join(' and ')}`;
  const all = [];
  for (const { name, hidden, rows } of await worksheetsIn(file)) {
    const { done: isEmpty } = await rows()[Symbol.asyncIterator]().next();
    if (isEmpty) continue;
    const header = hidden ? undefined : await likeliestHeader(rows(), layout);
    all.push({ name, rows, header, whyNot: hidden ? 'it is hidden' : `it has no ${needed}` });
  }
  const fitting = all.filter(({ header }) => header && isTable(header, layout));
  const tables = fitting.length > 0 ? fitting : all.filter(({ header }) => header).slice(0, 1);
  if (tables.length === 0) throw unreadable(1, `no visible sheet has a ${needed}`);
  const sheets = tables.map(({ name, rows, header }) => ({
    name,
    header: complete(header, layout),
    rows,
    delimiter: null,
    quoted: true,
  }));
  for (const { name, whyNot } of all.filter((sheet) => !tables.includes(sheet))) {
    warnings.push(warning('sheet_ignored', `The sheet ${quoted(name)} is not read: ${whyNot}`));
  }
  const names = quotedList(tables.map(({ name }) => name));
  if (new Set(sheets.map(({ header }) => layout.tableKind(header))).size > 1) {
    const cure = 'as they may list the same units, join them or hide all but one';
    throw unreadable(1, `the sheets ${names} hold different kinds of table; ${cure}`);
  }
  const several = `The sheets ${names} each hold a table, and all are read`;
  if (tables.length > 1) warnings.push(warning('several_sheets', several));
  return sheets;
}

/** One recognized word does not make a header, unless it is the only cell of the first row. */
function isTable<Column extends string>(header: Header<Column>, layout: Layout<Column>): boolean {
  const isPlain = header.line === 1 && header.cells.length === 1;
  return (header.places.size > 1 || isPlain) && lacking(header, layout.required).length === 0;
}

const lacking = ({ places }: Header<string>, wanted: readonly string[]): string[] =>
  wanted.filter((column) => !places.has(column));

function complete<Column extends string>(
  found: Header<Column> | undefined,
  layout: Layout<Column>,
): Header<Column> {
  if (!found) throw unreadable(1, `no row is a header with ${layout.required.join(' and ')}`);
  const headings = { ...layout.headings, ...layout.dialectOf?.(found) };
  const header = headerOf(found, { ...layout, headings });
  for (const column of [...layout.required, ...layout.telling(header)]) {
    const heading = doubtfulHeading(header, headings[column]);
    if (heading === undefined || header.places.has(column)) continue;
    const cause = `the bracket in ${quoted(heading)} may make it something else; take it off if it does not`;
    throw unreadable(header.line, `the header has no column for ${column}: ${cause}`);
  }
  const missing = lacking(header, layout.required);
  if (missing.length > 0) {
    throw unreadable(header.line, `the header has no column for ${missing.join(' or ')}`);
  }
  if (!layout.isProgramList?.(header.keys)) assertNoTwins(header);
  return header;
}

function assertNoTwins({ line, cells, keys, places }: Header<string>): void {
  const twin = [...places.values()].find((place) => keys.lastIndexOf(keys[place] ?? '') > place);
  if (twin === undefined) return;
  throw unreadable(line, `two columns are headed ${quoted(cells[twin] ?? '')}; keep one`);
}

/** Detects a repeated header row, as when two lists were pasted together. */
function repeats(row: GridRow, header: Header<string>): boolean {
  const keyAt = ({ cells }: GridRow, place: number): string => bare(String(cells[place] ?? ''));
  return [...header.places.values()].every((place) => keyAt(row, place) === keyAt(header, place));
}
