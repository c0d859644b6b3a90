import { Injectable } from '@nestjs/common';
import type { Design } from '../../core/design';
import type { Download } from '../../http/downloads';
import type { Call } from '../../store/call';
import { Store } from '../../store/store';
import { type CsvRow, writeCsv } from '../sheets/write-csv';
import { type CatalogColumn, factionsCell } from './catalog-columns';
import { catalogPages } from './catalog.queries';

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
  'mul_id',
];

/** The catalog as a sheet that imports back unchanged. */
async function* writeCatalog(pages: AsyncIterable<Design[]>): AsyncGenerator<string> {
  yield writeCsv(COLUMNS, []);
  for await (const designs of pages) yield writeCsv(COLUMNS, designs.map(cellsOf), false);
}

function cellsOf(design: Design): CsvRow<CatalogColumn> {
  return {
    ...design,
    tech_base: design.techBase,
    battle_value: design.battleValue,
    mul_id: design.mulId,
    active_probe: design.activeProbe,
    full_head_ejection: design.fullHeadEjection,
    factions: factionsCell(design.factions),
  };
}

@Injectable()
export class CatalogExportService {
  constructor(private readonly store: Store) {}

  /** Each page is a separate query, so a slow client does not hold a connection. */
  async export(call: Call): Promise<Download> {
    const reader = this.store.reader(call);
    const { name } = await reader.league();
    const content = writeCatalog(catalogPages(reader));
    return { title: `${name} catalog`, extension: 'csv', mediaType: 'text/csv', content };
  }
}
