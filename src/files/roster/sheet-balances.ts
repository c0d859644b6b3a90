import { findFaction } from '../../companies/faction-points/factions.rules';
import { figure } from '../../core/money';
import type { Rulebook } from '../../core/rulebook';
import { bounded } from '../../core/words';
import { quoted } from '../reading/file-faults';
import type { Cell, GridRow } from '../sheets/grid';
import { inFull, readingsOf } from '../sheets/numbers';
import { RowReader } from '../sheets/row-reader';
import type { RosterColumn } from './roster-columns';
import type { RosterFile } from './roster-file';
import { outOfBounds } from './roster-values.dto';

type Cells = RowReader<RosterColumn>;

const TREASURY_LABEL =
  /^(?:(?:company|current) )?(?:treasury|cash|funds|balance|war ?chest|c-?bills)(?: \(c-?bills\))?$/i;

/**
 * Reads a row such as "Treasury: 12,000,000" or "Davion, 3" as if its values were in the right
 * columns. A treasury that is no amount gives a row with no values.
 */
export function labelledBalance(rules: Rulebook, { cells }: GridRow): Cells | undefined {
  const [first = '', ...others] = cells.map((cell) => String(cell).trim()).filter(Boolean);
  const [label = '', ...inline] = first.split(/[:=]/).map((part) => part.trim());
  // An amount that was typed without quotes has been split at its commas.
  const parts = [...inline, ...others].filter(Boolean);
  const isOne = parts.slice(1).every((group) => /^\d{3}\b/.test(group));
  const amount = isOne ? inFull(parts.join(',')) : '';
  const asRow = (row: Partial<Record<RosterColumn, Cell>>): Cells =>
    new RowReader((column) => row[column]);
  if (TREASURY_LABEL.test(label)) {
    if (Object.keys(readingsOf(amount)).length > 0) return asRow({ treasury: amount });
    if (inline.length > 0) return asRow({});
  }
  const isStanding =
    /^[-+−]?\d{1,2}$/.test(amount) && findFaction(rules, bounded(label)) !== undefined;
  return isStanding ? asRow({ faction: label, faction_points: amount }) : undefined;
}

/**
 * The treasury and faction points may be on any row, or repeated on every row. Returns whether this
 * row has either.
 */
export function takeBalances(file: RosterFile, rules: Rulebook, cells: Cells): boolean {
  const [treasury, points] = [cells.whole('treasury'), cells.whole('faction_points')];
  if (treasury === undefined && points === undefined) return false;
  cells.faults.push(...outOfBounds({ treasury, factionPoints: points }));
  file.treasury = agreed(cells, 'treasury', file.treasury, treasury);
  if (points !== undefined) takePoints(file, rules, cells, points);
  return true;
}

function takePoints(file: RosterFile, rules: Rulebook, cells: Cells, points: number): void {
  const name = cells.name('faction') ?? '';
  const faction = findFaction(rules, name)?.name;
  if (faction === undefined) {
    const known = rules.factions.map((each) => each.name).join(', ');
    cells.faults.push(
      `there is no faction ${quoted(name)} for these points; the league has ${known}`,
    );
    return;
  }
  const standings = (file.factionPoints ??= new Map<string, number>());
  standings.set(faction, agreed(cells, 'faction_points', standings.get(faction), points) ?? points);
}

function agreed(
  cells: Cells,
  column: RosterColumn,
  earlier: number | undefined,
  here: number | undefined,
): number | undefined {
  if (earlier !== undefined && here !== undefined && earlier !== here) {
    cells.fault(column, `differs from the ${figure(earlier)} on an earlier line`);
  }
  return earlier ?? here;
}
