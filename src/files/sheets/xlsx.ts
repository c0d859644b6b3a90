import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { quoted, unreadable } from '../reading/file-faults';
import { type Cell, type GridRow, MAX_CELLS, MAX_LINES } from './grid';

/** Deflate packs a thousand to one at best, so one step unpacks 4 MB at most. */
const STEP_BYTES = 4096;
const MAX_PARTS = 1000;

export interface Worksheet {
  name: string;
  rows: GridRow[];
}

export async function worksheetsIn(bytes: Buffer): Promise<Worksheet[]> {
  const { default: readXlsxFile } = await import('read-excel-file/universal');
  try {
    const parts = unpack(bytes);
    assertSafe([...parts.values()]);
    // Packed again, so that the library reads the very text that was measured.
    const files = [...parts].map(([name, xml]) => [name, strToU8(withErrorsAsText(xml))] as const);
    const checked = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = await readXlsxFile(new Blob([checked]));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = quoted(messageOf(error));
    throw unreadable(1, `this is a zip file, but not an xlsx workbook that can be read: ${cause}`);
  }
}

/** Counts what really comes out, as the sizes that a zip declares may be false. */
function unpack(bytes: Buffer): Map<string, string> {
  const parts = new Map<string, string>();
  let [count, size] = [0, 0];
  const zip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    count += 1;
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (last && /\.(xml|rels)$/.test(file.name)) {
        parts.set(file.name, Buffer.concat(chunks).toString());
      }
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > LIMITS.fileBytes || count > MAX_PARTS) {
      const most = `${figure(LIMITS.fileBytes)} bytes or ${figure(MAX_PARTS)} parts`;
      throw new Refusal('too_large', `The workbook unpacks to more than ${most}`);
    }
  }
  return parts;
}

/** The library fills in every cell up to the farthest, so one far cell could use all memory. */
function assertSafe(parts: string[]): void {
  if (parts.some((xml) => /<!DOCTYPE/i.test(xml))) {
    throw unreadable(1, 'the workbook holds XML with a DOCTYPE, which is not accepted');
  }
  let cells = 0;
  for (const xml of parts.filter((part) => part.includes('sheetData'))) {
    const { rows, columns } = extentOf(xml);
    cells += rows * columns;
    if (rows <= MAX_LINES && cells <= MAX_CELLS) continue;
    const reach = `A sheet reaches row ${figure(rows)} and column ${figure(columns)}`;
    const most = `${figure(LIMITS.fileRows)} rows and ${figure(MAX_CELLS)} cells`;
    throw new Refusal('too_large', `${reach}; a workbook may have ${most}`);
  }
}

function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [xml.match(/<(?:\w+:)?row\b/g)?.length ?? 0, 1];
  for (const [, address = ''] of xml.matchAll(/(?<!xmlns:)\br\s*=\s*["']([^"']{0,12})/g)) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,8})$/.exec(address) ?? [];
    if (row === undefined) throw new Error(`${address} is no cell`);
    const column = Array.from(letters).reduce((n, letter) => n * 26 + parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return { rows, columns };
}

/** The library would read a cell such as #REF! as empty. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/(<(?:\w+:)?c\s[^<>]{0,100}?\bt=)"e"/g, '$1"str"');
}

function rowsOf(data: unknown[][]): GridRow[] {
  return data
    .map((values, index) => ({ line: index + 1, cells: values.map(cellOf) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}

function cellOf(value: unknown): Cell {
  // A spreadsheet shows 15 digits, and so hides the error in a sum such as 0.1 + 0.2.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  return value instanceof Date ? value.toISOString().slice(0, 10) : '';
}
