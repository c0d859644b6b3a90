import { isDeepStrictEqual } from 'node:util';
import type { Books } from '../core/books';
import type { Change } from '../core/event';
import { Batch } from './batch';
import {
  CompanyEntity,
  FactionPointsEntity,
  PilotEntity,
  UnitEntity,
  WashupEntity,
} from './entities';
import type { Identified } from './reader';
import type { Table } from './table-sql';

type Fields = Record<string, unknown>;

/** Fields that only move forward, or only through the ledger; undo never copies them back. */
const NOT_UNDONE = [
  'treasury',
  'skillPoints',
  'ledgerLength',
  'ledgerHead',
  'arrivals',
  'revision',
];

/** A record of the books as it was loaded and as it will be saved. */
export interface Edit<Row = Identified> {
  record: Change['record'];
  before: Row | undefined;
  after: Row;
  fields: string[];
}

/** Remembers what a command loaded, so that only what differs is written and logged. */
export class UnitOfWork {
  readonly batch = new Batch();
  readonly edits: Edit[] = [];
  private readonly loaded = new Map<Table, Map<string, Identified>>();

  remember<Row extends Identified>(table: Table<Row>, rows: readonly NoInfer<Row>[]): void {
    const byId = this.loaded.get(table) ?? new Map<string, Identified>();
    this.loaded.set(table, byId);
    for (const row of rows) byId.set(row.id, row);
  }

  rememberBooks({ company, units, pilots, washup }: Books): void {
    this.remember(CompanyEntity, [company]);
    this.remember(UnitEntity, units);
    this.remember(PilotEntity, pilots);
    if (washup) this.remember(WashupEntity, [washup]);
  }

  /** A record that was never loaded is inserted, so it cannot overwrite somebody else's. */
  put<Row extends Identified>(table: Table<Row>, row: NoInfer<Row>): void {
    this.batch.add(this.original(table, row) ? 'upsert' : 'insert', table, row);
  }

  putBooks({ company, units, pilots, washup, factionPoints, movements }: Books): void {
    this.putIfChanged('company', CompanyEntity, company);
    for (const unit of units) this.putIfChanged('unit', UnitEntity, unit);
    for (const pilot of pilots) this.putIfChanged('pilot', PilotEntity, pilot);
    if (washup) this.putIfChanged('washup', WashupEntity, washup);
    for (const held of factionPoints) {
      const moved = movements.some(({ faction }) => faction === held.faction);
      if (moved) this.batch.add('upsert', FactionPointsEntity, held);
    }
  }

  changes(): Change[] {
    return this.edits.flatMap(({ record, before, after, fields }) => {
      const kept = fields.filter((field) => !NOT_UNDONE.includes(field));
      if (kept.length === 0) return [];
      return {
        record,
        id: after.id,
        before: before ? pick(before, kept) : null,
        after: pick(after, kept),
      };
    });
  }

  private original<Row extends Identified>(table: Table<Row>, row: Row): Identified | undefined {
    return this.loaded.get(table)?.get(row.id);
  }

  private putIfChanged<Row extends Identified>(
    record: Change['record'],
    table: Table<Row>,
    after: NoInfer<Row>,
  ): void {
    const before = this.original(table, after);
    const fields = before === after ? [] : fieldsThatDiffer(before ?? {}, after);
    if (fields.length === 0) return;
    this.put(table, after);
    this.edits.push({ record, before, after, fields });
  }
}

function fieldsThatDiffer(before: object, after: object): string[] {
  return Object.keys(after).filter((field) => {
    const [old, value] = [(before as Fields)[field], (after as Fields)[field]];
    return old !== value && (typeof old !== 'object' || !isDeepStrictEqual(old, value));
  });
}

function pick(row: object, fields: string[]): Fields {
  return Object.fromEntries(fields.map((field) => [field, (row as Fields)[field]]));
}
