import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import writeXlsxFile from 'write-excel-file/node';
import { Refusal } from '../../src/core/refusal';

export const fixture = (name: string) => readFileSync(join('test/fixtures/files', name), 'utf8');

/** A file as the gate hands it over. */
export function uploadOf(file: string | Uint8Array) {
  const bytes = Buffer.from(file);
  return { size: bytes.length, read: () => Readable.from([bytes]) };
}

/** A workbook with one sheet for each table given. */
export function workbook(...tables: unknown[][][]): Promise<Buffer> {
  const cellOf = (value: unknown) =>
    value instanceof Date ? { value, type: Date, format: 'd-mmm' } : value === '' ? null : value;
  const sheets = tables.map((rows, index) => ({
    sheet: `Sheet ${index + 1}`,
    data: rows.map((row) => row.map(cellOf)),
  }));
  return writeXlsxFile(sheets as any).toBuffer();
}

/** The refusal that a reader must throw. */
export async function refusalBy(read: () => unknown): Promise<Refusal> {
  try {
    await read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('The file was accepted');
}

export const detailsOf = ({ faults }: Refusal) => faults.map(({ detail }) => detail);
export const codesOf = (warnings: { code: string }[]) => warnings.map(({ code }) => code);
