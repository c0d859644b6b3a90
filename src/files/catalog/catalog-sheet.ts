import type { FileFaults } from '../reading/file-faults';
import { techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import type { FileWarning } from '../reading/warning';
import type { GridRow } from '../sheets/grid';
import type { Header } from '../sheets/header';
import { IgnoredCells, isCalledTotal } from '../sheets/ignored-cells';
import { type DecimalMark, markShownBy } from '../sheets/numbers';
import { overflowIn, RowReader } from '../sheets/row-reader';
import type { Sheet } from '../sheets/sheet';
import { type CatalogColumn, isMekBay, isUnitsTxt } from './catalog-columns';
import { catalogRow } from './catalog-row';
import { type CatalogRow, validatedRow } from './listing';

export async function* rowsOfSheet(
  sheet: Sheet<CatalogColumn>,
  faults: FileFaults,
  warnings: FileWarning[],
): AsyncGenerator<CatalogRow> {
  const { header } = sheet;
  const hidesMixed = isMekBay(header.keys) && !(await saysMixed(sheet));
  const fromMegaMek = isMekBay(header.keys) || isUnitsTxt(header.keys);
  if (isUnitsTxt(header.keys)) chooseChassis(header);
  const ignored = new IgnoredCells(sheet, warnings);
  let found: { mark: DecimalMark | undefined } | undefined;
  faults.startSheet(sheet.name);
  for await (const given of sheet.rows()) {
    const row = withFactionsJoined(sheet, given);
    const cells = RowReader.of(sheet, row);
    const [name, type] = [cells.name('chassis'), cells.name('type')];
    const isTotal = isCalledTotal(row, name) && !unitTypeNamed(type ?? '');
    if (row.line < header.line || isTotal) {
      ignored.row(given);
      continue;
    }
    if (!found && cells.isAmbiguous('tons')) found = { mark: await markOf(sheet) };
    const read = catalogRow(row.line, cells, { mark: found?.mark, hidesMixed, fromMegaMek });
    const overflow = overflowIn(sheet, row);
    if (overflow !== undefined) faults.add(row.line, overflow);
    else if ('facts' in read) faults.add(row.line, ...cells.faults);
    ignored.cellsOf(row);
    yield validatedRow({ ...read, sheet: sheet.name ?? undefined });
  }
}

/** Some of MekBay's exports give a mixed design the tech base of its chassis. One "Mixed" rules that out. */
async function saysMixed(sheet: Sheet<CatalogColumn>): Promise<boolean> {
  for await (const row of sheet.rows()) {
    if (techBaseNamed(RowReader.of(sheet, row).name('tech_base') ?? '') === 'mixed') return true;
  }
  return false;
}

/**
 * Infers the decimal mark from the numbers. If they do not settle it, assumes a point unless the
 * file hints at decimal commas.
 */
async function markOf(sheet: Sheet<CatalogColumn>): Promise<DecimalMark | undefined> {
  const shown = new Set<DecimalMark | undefined>();
  let hasCommas = false;
  for await (const row of sheet.rows()) {
    if (row.line < sheet.header.line) continue;
    const cells = RowReader.of(sheet, row);
    for (const number of [cells.text('tons') ?? '', cells.text('cost') ?? '']) {
      shown.add(markShownBy(number));
      hasCommas ||= number.includes(',');
    }
  }
  shown.delete(undefined);
  if (shown.size === 1) return [...shown][0];
  return hasCommas || sheet.delimiter === ';' ? undefined : '.';
}

/** Units.txt has a second `Chassis`, the maker of the frame. The name is the one beside the model. */
function chooseChassis({ keys, places }: Header<CatalogColumn>): void {
  const model = places.get('model') ?? NaN;
  const beside = [model - 1, model + 1].find((place) => keys[place] === 'chassis');
  if (beside !== undefined) places.set('chassis', beside);
}

/** In a `|`-delimited file, rejoins an unquoted list of factions in the last column. */
function withFactionsJoined({ header, delimiter }: Sheet<CatalogColumn>, row: GridRow): GridRow {
  const last = header.cells.length - 1;
  if (delimiter !== '|' || header.places.get('factions') !== last) return row;
  return { ...row, cells: [...row.cells.slice(0, last), row.cells.slice(last).join('|')] };
}
