import { isRecord } from '../../core/records';
import type { Cell } from '../sheets/grid';
import { RowReader } from '../sheets/row-reader';
import type { CatalogColumn } from './catalog-columns';
import { catalogRow } from './catalog-row';
import type { JsonUnit } from './json-unit';
import { type CatalogRow, PROBE_ABILITIES, PROBE_NAMES } from './listing';

const FIELDS: Partial<Record<CatalogColumn, string>> = {
  chassis: 'chassis',
  model: 'model',
  type: 'type',
  subtype: 'subtype',
  motive: 'moveType',
  tons: 'tons',
  cost: 'cost',
  tech_base: 'techBase',
  mixed: 'mixed',
  battle_value: 'bv',
  year: 'year',
  structure: 'internal',
};

/** A unit of MekBay's `units.json`, read as the row that its facts would make. */
export function mekBayRow(
  line: number,
  unit: JsonUnit,
): { row: CatalogRow; cells: RowReader<CatalogColumn> } {
  const counts = new RowReader<string>((name) => unit.cell(name));
  const features = textsIn(unit.field('features'));
  const worked: Partial<Record<CatalogColumn, Cell>> = {
    troopers: (counts.whole('squads') ?? 0) * (counts.whole('squadSize') ?? 0),
    // Older files call it `id`.
    mul_id: unit.cell('mul1id') ?? unit.cell('id'),
    active_probe: yesOrNo(hasProbe(unit)),
    full_head_ejection: yesOrNo(features?.some((name) => /full.head ejection/i.test(name))),
  };
  const given = new Map(Object.entries(FIELDS).map(([column, name]) => [column, unit.cell(name)]));
  const cells = new RowReader<CatalogColumn>((column) => worked[column] ?? given.get(column));
  cells.faults.push(...counts.faults);
  return {
    row: catalogRow(line, cells, { mark: '.', hidesMixed: false, fromMegaMek: true }),
    cells,
  };
}

function hasProbe(unit: JsonUnit): boolean | undefined {
  const [card, parts] = [unit.field('as'), unit.field('comp')];
  const abilities = textsIn(isRecord(card) ? card.specials : undefined);
  const names = Array.isArray(parts)
    ? textsIn(parts.filter(isRecord).map(({ n }) => n))
    : undefined;
  if (!abilities && !names) return undefined;
  return PROBE_NAMES.test(names?.join() ?? '') || PROBE_ABILITIES.test(abilities?.join() ?? '');
}

function textsIn(list: unknown): string[] | undefined {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : undefined;
}

function yesOrNo(answer: boolean | undefined): string | undefined {
  return answer === undefined ? undefined : String(answer);
}
