import { FileFaults, unreadable } from '../reading/file-faults';
import { textOf } from '../reading/text';
import { readSheet } from '../sheets/sheet';
import { CATALOG_LAYOUT, catalogRowsIn } from './catalog-sheet';
import type { CatalogRow } from './listing';
import { isJson, quickListRows } from './quicklist';

/** Reads a catalog in any of its formats, told apart by content. */
export async function readCatalog(bytes: Buffer): Promise<CatalogRow[]> {
  const text = textOf(bytes);
  if (text?.trimStart().startsWith('<')) {
    throw unreadable(1, 'this is XML or HTML; a catalog is a sheet, Units.txt or QuickList JSON');
  }
  const faults = new FileFaults();
  const rows =
    text !== null && isJson(text)
      ? quickListRows(text, faults)
      : catalogRowsIn(await readSheet({ bytes, text }, CATALOG_LAYOUT), faults);
  faults.refuseAny();
  return rows;
}
