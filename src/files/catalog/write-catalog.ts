import type { Design } from '../../core/design';
import { type CsvRow, writeCsv } from '../sheets/write-csv';
import type { CatalogColumn } from './catalog-columns';
import { factionsCell } from './factions-cell';

const COLUMNS: CatalogColumn[] = [
  'chassis',
  'model',
  'type',
  'motive',
  'tons',
  'cost',
  'tech_base',
  'battle_value',
  'year',
  'troopers',
  'active_probe',
  'full_head_ejection',
  'banned',
  'factions',
];

/** The catalog as a sheet that imports back unchanged. */
export async function* writeCatalog(pages: AsyncIterable<Design[]>): AsyncGenerator<string> {
  yield writeCsv(COLUMNS, []);
  for await (const designs of pages) yield writeCsv(COLUMNS, designs.map(cellsOf), false);
}

function cellsOf(design: Design): CsvRow<CatalogColumn> {
  return {
    ...design,
    tech_base: design.techBase,
    battle_value: design.battleValue,
    active_probe: design.activeProbe,
    full_head_ejection: design.fullHeadEjection,
    factions: factionsCell(design.factions),
  };
}
