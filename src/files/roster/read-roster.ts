import type { Rulebook } from '../../core/rulebook';
import type { UploadedFile } from '../../http/input/uploads';
import type { CatalogIndex } from '../catalog/catalog-index';
import { readMul } from '../mul/read-mul';
import { isXml, textOf } from '../reading/text';
import type { FileReading } from '../sheets/sheet';
import { readRosterMul } from './from-mul';
import { readRosterTables } from './from-sheet';
import type { RosterFile } from './roster-file';
import { RosterReading } from './roster-reading';

/** Reads a roster from a sheet or a MegaMek list, told apart by content. */
export async function readRoster(
  upload: UploadedFile,
  catalog: CatalogIndex,
  rules: Rulebook,
): Promise<RosterFile & FileReading> {
  const text = await textOf(upload);
  const reading = new RosterReading(catalog);
  if (text && isXml(text)) await readRosterMul(reading, await readMul(text));
  else await readRosterTables(reading, upload, text, rules);
  return reading.finish();
}
