import type { EntityManager, ObjectLiteral } from 'typeorm';
import { ENTITIES } from './entities';
import { prepared, type Statement } from './prepared';
import { sqlFor, type Table } from './table-sql';

const MODES = ['remove', 'upsert', 'insert'] as const;
type Mode = (typeof MODES)[number];

/** Rows for any number of tables, written by one statement. */
export class Batch {
  private readonly rows = {
    remove: new Map<Table, ObjectLiteral[]>(),
    insert: new Map<Table, ObjectLiteral[]>(),
    upsert: new Map<Table, ObjectLiteral[]>(),
  };

  add<Row extends ObjectLiteral>(mode: Mode, table: Table<Row>, row: NoInfer<Row>): void {
    const rows = this.rows[mode].get(table);
    if (rows) rows.push(row);
    else this.rows[mode].set(table, [row]);
  }

  /** `extra` is one more insert, which goes in the same statement. */
  statement(manager: EntityManager, extra: Statement | null): Statement {
    const steps = extra ? [extra.text] : [];
    const values = [...(extra?.values ?? [])];
    // A fixed order makes for fewer distinct statements to prepare.
    for (const table of ENTITIES) {
      for (const mode of MODES) {
        const rows = this.rows[mode].get(table);
        if (!rows) continue;
        const sql = sqlFor(manager, table);
        steps.push(sql[mode](values.length));
        values.push(...sql.valuesOf(rows));
      }
    }
    const named = steps.map((step, index) => `step${index} AS (${step})`);
    return prepared(`WITH ${named.join(', ')} SELECT`, values);
  }
}
