import { isRecord } from '../../core/records';
import { RowReader } from '../sheets/row-reader';
import { catalogRow } from './catalog-row';
import type { JsonRow, JsonUnit } from './json-unit';
import { PROBE_ABILITIES, PROBE_NAMES } from './listing';

const FIELDS = {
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
export function mekBayRow(line: number, unit: JsonUnit): JsonRow {
  const counts = new RowReader<string>((name) => unit.cell(name));
  const features = textsIn(unit.field('features'));
  const cells = unit.asRow(FIELDS, {
    troopers: (counts.whole('squads') ?? 0) * (counts.whole('squadSize') ?? 0),
    // Older files call it `id`.
    mul_id: unit.cell('mul1id') ?? unit.cell('id'),
    active_probe: hasProbe(unit)?.toString(),
    full_head_ejection: features?.some((name) => /full.head ejection/i.test(name)).toString(),
  });
  const row = catalogRow(line, cells, { mark: '.', hidesMixed: false, fromMegaMek: true });
  return { row, faults: [...counts.faults, ...cells.faults] };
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
