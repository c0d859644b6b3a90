import { isRecord } from '../../core/records';
import type { Cell } from '../sheets/grid';
import { RowReader } from '../sheets/row-reader';
import type { CatalogColumn } from './catalog-columns';
import type { CatalogRow } from './listing';

type ByColumn<Value> = Partial<Record<CatalogColumn, Value>>;

export interface JsonRow {
  row: CatalogRow;
  faults: string[];
}

const MAX_KEY_LENGTH = 100;

const keyOf = (name: string): string =>
  name.slice(0, MAX_KEY_LENGTH).toLowerCase().replace(/[ _-]/g, '');

/** A unit of a JSON list, whose fields are found whatever their letter case. */
export class JsonUnit {
  /** Each field's name as it is written, by its key. */
  readonly names: Map<string, string>;

  /** `asked` gathers the keys of the fields that are read. */
  constructor(
    private readonly record: Record<string, unknown>,
    private readonly asked = new Set<string>(),
  ) {
    this.names = new Map(Object.keys(record).map((name) => [keyOf(name), name]));
  }

  has(name: string): boolean {
    return this.names.has(keyOf(name));
  }

  field(name: string): unknown {
    const written = this.names.get(keyOf(name));
    this.asked.add(keyOf(name));
    return written === undefined ? undefined : this.record[written];
  }

  /**
   * For an object, reads its `Name`. Any other value that is not text or a number becomes JSON,
   * which then fails validation.
   */
  cell(name: string): Cell | undefined {
    const field = this.field(name);
    const unit = isRecord(field) ? new JsonUnit(field) : undefined;
    const value = unit?.has('name') ? unit.field('name') : field;
    if (value === null || value === undefined) return undefined;
    return typeof value === 'string' || typeof value === 'number' ? value : JSON.stringify(value);
  }

  /** The unit as a row of a sheet: each column holds one of its `fields`, or a value `worked` out of them. */
  asRow(fields: ByColumn<string>, worked: ByColumn<Cell>): RowReader<CatalogColumn> {
    const given = new Map(
      Object.entries(fields).map(([column, name]) => [column, this.cell(name)]),
    );
    return new RowReader((column) => worked[column] ?? given.get(column));
  }
}
