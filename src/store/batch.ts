import { type EntityManager, type ObjectLiteral, QueryFailedError } from 'typeorm';
import { Refusal } from '../core/refusal';
import { queryPrepared } from './prepared';
import { sqlFor, type Table } from './table-sql';

type Mode = 'insert' | 'upsert';

/** The keys whose ids a client may choose, and so may race another league for. */
const CHOSEN_ID_KEYS = ['units_pkey', 'pilots_pkey'];

/** Rows for any number of tables, written by one statement. */
export class Batch {
  private readonly rows = {
    insert: new Map<Table, ObjectLiteral[]>(),
    upsert: new Map<Table, ObjectLiteral[]>(),
  };

  add<Row extends ObjectLiteral>(mode: Mode, table: Table<Row>, row: NoInfer<Row>): void {
    const rows = this.rows[mode].get(table);
    if (rows) rows.push(row);
    else this.rows[mode].set(table, [row]);
  }

  async write(manager: EntityManager): Promise<void> {
    const parts = (['upsert', 'insert'] as const).flatMap((mode) =>
      [...this.rows[mode]].map(([table, rows]) => ({ sql: sqlFor(manager, table)[mode], rows })),
    );
    const steps = parts.map(({ sql }, index) => `step${index} AS (${sql(`$${index + 1}`)})`);
    const parameters = parts.map(({ rows }) => JSON.stringify(rows));
    await queryPrepared(manager, `WITH ${steps.join(', ')} SELECT`, parameters).catch(explainClash);
  }
}

function explainClash(error: unknown): never {
  const { constraint = '' } = (error instanceof QueryFailedError ? error.driverError : {}) as {
    constraint?: string;
  };
  if (!CHOSEN_ID_KEYS.includes(constraint)) throw error;
  throw new Refusal('id_taken', 'An id that this request chose is in use already');
}
