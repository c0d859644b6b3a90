import type { UploadedFile } from '../../http/input/uploads';
import { FileFaults, unreadable } from '../reading/file-faults';
import { isXml, textOf } from '../reading/text';
import { type FileReading, tablesIn } from '../sheets/sheet';
import { CATALOG_LAYOUT } from './catalog-columns';
import { rowsOfJson } from './catalog-json';
import { rowsOfSheet } from './catalog-sheet';
import { isJson } from './json-units';
import type { CatalogRow } from './listing';

/**
 * Reads a catalog, detecting its format from the content. Faults are collected and thrown after the
 * last row.
 */
export async function* readCatalog(
  upload: UploadedFile,
  reading: FileReading,
): AsyncGenerator<CatalogRow> {
  const { warnings } = reading;
  const text = await textOf(upload);
  if (text && isXml(text)) {
    throw unreadable(1, 'this is XML or HTML; a catalog is a sheet, Units.txt or a JSON list');
  }
  const faults = new FileFaults();
  if (text && isJson(text)) yield* rowsOfJson(text, faults, warnings);
  else {
    const sheets = await tablesIn(upload, text, CATALOG_LAYOUT, reading);
    for (const sheet of sheets) yield* rowsOfSheet(sheet, faults, warnings);
  }
  faults.refuseAny();
}
