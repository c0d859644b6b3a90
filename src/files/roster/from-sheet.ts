import { sum } from '../../core/money';
import { type Skill, SKILLS, WORST_SKILL } from '../../core/pilot';
import type { Rulebook } from '../../core/rulebook';
import type { UploadedFile } from '../../http/input/uploads';
import type { Text } from '../reading/text';
import { warning } from '../reading/warning';
import type { GridRow } from '../sheets/grid';
import { IgnoredCells, isCalledTotal } from '../sheets/ignored-cells';
import { overflowIn, RowReader } from '../sheets/row-reader';
import { type Sheet, tablesIn } from '../sheets/sheet';
import { isHangar, SEND_A_MUL } from './mekhq';
import { ROSTER_LAYOUT, type RosterColumn } from './roster-columns';
import type { RosterFile } from './roster-file';
import type { RosterReading } from './roster-reading';
import { outOfBounds } from './roster-values.dto';
import { labelledBalance, takeBalances } from './sheet-balances';
import { listedCrew, listedUnit } from './sheet-line';

const PILOTING_FIRST =
  /\b(?:p ?\/ ?g|piloting ?(?:\/|, ?then) ?gunnery|piloting (?:comes )?first)\b/i;

export async function readRosterTables(
  reading: RosterReading,
  upload: UploadedFile,
  text: Text | null,
  rules: Rulebook,
): Promise<void> {
  const { file, faults } = reading;
  const sheets = await tablesIn(upload, text, ROSTER_LAYOUT, file);
  let rows = 0;
  for (const sheet of sheets) rows += await readSheet(reading, sheet, rules);
  if (rows === 0) faults.add(sheets.at(-1)?.header.line ?? 1, 'there are no rows under the header');
  if (sheets.some(({ header }) => isHangar(header))) {
    const detail = `MekHQ's hangar table has no skills, so its crews are left out; ${SEND_A_MUL}`;
    file.warnings.push(warning('crews_left_out', detail));
  }
  if (file.treasury !== undefined) return;
  file.warnings.push(warning('treasury_kept', 'The file gives no treasury, so it stays as it is'));
}

/** Gives the number of rows under the header. */
async function readSheet(
  reading: RosterReading,
  sheet: Sheet<RosterColumn>,
  rules: Rulebook,
): Promise<number> {
  const { file, faults } = reading;
  const { header } = sheet;
  const ignored = new IgnoredCells(sheet, file.warnings);
  const hangar = isHangar(header);
  let rows = 0;
  const earlierCrews = new Set(file.lines.map(({ crew }) => crew?.name));
  faults.startSheet(sheet.name);
  if (header.places.has('faction_points')) file.factionPoints ??= new Map();
  if (header.places.has('company_notes')) file.notes ??= '';
  for await (const row of sheet.rows()) {
    const { line } = row;
    if (line > header.line) rows += 1;
    if (
      line < header.line &&
      header.places.has('skills') &&
      PILOTING_FIRST.test(row.cells.join())
    ) {
      faults.add(line, 'this says that piloting comes first in the skills; head that column "P/G"');
    }
    const label = labelledBalance(rules, row);
    const cells = label ?? RowReader.of(sheet, row);
    const overflow = label ? undefined : overflowIn(sheet, row);
    if (!label && (line < header.line || isTotal(reading, row, cells))) ignored.row(row);
    else if (overflow !== undefined) faults.add(line, overflow);
    else {
      const unit = await listedUnit(reading, line, cells, hangar);
      const crew = unit === null ? undefined : listedCrew(reading, line, cells);
      if (crew?.name && earlierCrews.has(crew.name)) {
        cells.fault('pilot', 'is on an earlier sheet too; hide the sheet that is not the roster');
      }
      if (unit !== null) reading.add({ line, unit, crew });
      const hasBalance = takeBalances(file, rules, cells);
      const hasNotes = takeCompanyNotes(file, cells);
      faults.add(line, ...new Set(cells.faults));
      if (unit === undefined && !crew && !hasBalance && !hasNotes) ignored.row(row);
      else if (!label) ignored.cellsOf(row);
    }
  }
  return rows;
}

/** Company notes may be on any row, or repeated on every row. Returns whether this row has them. */
function takeCompanyNotes(file: RosterFile, cells: RowReader<RosterColumn>): boolean {
  const companyNotes = cells.text('company_notes');
  if (companyNotes === undefined) return false;
  cells.faults.push(...outOfBounds({ companyNotes }));
  if (file.notes && file.notes !== companyNotes) {
    cells.fault('company_notes', 'differs from the notes on an earlier line');
  }
  file.notes = companyNotes;
  return true;
}

/**
 * A row of totals has no design, and no crew's trade or status. It is called a total, or else it has
 * skills and no name, or sums of the skills above it that no crew could have.
 */
function isTotal(reading: RosterReading, row: GridRow, cells: RowReader<RosterColumn>): boolean {
  const [chassis, model = null] = [cells.stated('chassis'), cells.name('model')];
  const isCrew = (cells.stated('trade') ?? cells.stated('crew_status')) !== undefined;
  if (isCrew || (chassis !== undefined && reading.knows({ chassis, model }))) return false;
  if (isCalledTotal(row, chassis, cells.text('pilot'))) return true;
  if (chassis !== undefined || cells.stated('gunnery') === undefined) return false;
  const crews = reading.file.lines.flatMap(({ crew }) => crew ?? []);
  const isSum = (skill: Skill): boolean =>
    cells.text(skill) === String(sum(crews.map((crew) => crew[skill])));
  const isTooHigh = SKILLS.some((skill) => Number(cells.text(skill)) > WORST_SKILL);
  return !cells.text('pilot') || (isTooHigh && SKILLS.every(isSum));
}
