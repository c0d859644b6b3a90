import type { Design } from '../../core/design';
import type { Rulebook } from '../../core/rulebook';
import { readMul } from '../mul/read-mul';
import { isXml } from '../mul/xml';
import { textOf } from '../reading/text';
import { readSheet } from '../sheets/sheet';
import { readRosterMul } from './from-mul';
import { readRosterSheet } from './from-sheet';
import { ROSTER_LAYOUT } from './roster-columns';
import type { RosterFile } from './roster-file';
import { RosterReading } from './roster-reading';

/** Reads a roster from a sheet or a MegaMek list, told apart by content. */
export async function readRoster(
  bytes: Buffer,
  catalog: readonly Design[],
  rules: Rulebook,
): Promise<RosterFile> {
  const text = textOf(bytes);
  const reading = new RosterReading(catalog);
  if (text !== null && isXml(text)) readRosterMul(reading, readMul(text));
  else readRosterSheet(reading, await readSheet({ bytes, text }, ROSTER_LAYOUT), rules);
  return reading.finish();
}
