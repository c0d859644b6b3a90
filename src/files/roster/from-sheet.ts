import type { Rulebook } from '../../core/rulebook';
import { quoted } from '../reading/file-faults';
import { type FileWarning, warning } from '../reading/warning';
import type { GridRow } from '../sheets/grid';
import { overflowIn, RowReader } from '../sheets/row-reader';
import type { Sheet } from '../sheets/sheet';
import type { RosterColumn } from './roster-columns';
import type { RosterReading } from './roster-reading';
import { labelledBalance, takeBalances } from './sheet-balances';
import { listedCrew, listedUnit } from './sheet-line';

const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;

const filledIn = ({ cells }: GridRow): string[] => cells.map(String).filter(Boolean);

export function readRosterSheet(
  reading: RosterReading,
  sheet: Sheet<RosterColumn>,
  rules: Rulebook,
): void {
  const { file, faults } = reading;
  const { header } = sheet;
  file.warnings.push(...ignoredColumns(sheet));
  if (header.places.has('faction_points')) file.factionPoints = new Map();
  for (const row of [...sheet.above, ...sheet.rows]) {
    const { line } = row;
    const label = labelledBalance(rules, row);
    const cells = label ?? RowReader.of(sheet, row);
    const overflow = label ? undefined : overflowIn(sheet, row);
    if (!label && (line < header.line || isTotal(row, cells))) {
      const detail = `The row that begins ${quoted(filledIn(row)[0] ?? '')} is not read`;
      const isTitle = line < header.line && filledIn(row).length === 1;
      if (!isTitle) file.warnings.push(warning('row_ignored', detail, { line }));
    } else if (overflow !== undefined) faults.add(line, overflow);
    else {
      reading.add({
        line,
        unit: listedUnit(reading, line, cells),
        crew: listedCrew(reading, line, cells),
      });
      takeBalances(file, rules, cells);
      faults.add(line, ...new Set(cells.faults));
    }
  }
  if (sheet.rows.length === 0) faults.add(header.line, 'there are no rows under the header');
  if (file.treasury !== undefined) return;
  file.warnings.push(warning('treasury_kept', 'The file gives no treasury, so it stays as it is'));
}

function isTotal(row: GridRow, cells: RowReader<RosterColumn>): boolean {
  const hasSkills = (cells.text('skills') ?? cells.text('gunnery')) !== undefined;
  return TOTAL.test(filledIn(row)[0] ?? '') && !hasSkills;
}

function ignoredColumns({ header }: Sheet<RosterColumn>): FileWarning[] {
  const read = new Set(header.places.values());
  const ignored = header.cells.filter((heading, place) => heading !== '' && !read.has(place));
  return ignored.map((heading) =>
    warning('column_ignored', `The column ${quoted(heading)} is not read`, { line: header.line }),
  );
}
