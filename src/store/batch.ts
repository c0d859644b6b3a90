import { LRUCache } from 'lru-cache';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { ENTITIES } from './entities';
import { prepared, type Statement } from './prepared';
import { sqlFor, type Table, type TableSql } from './table-sql';

const MODES = ['remove', 'upsert', 'insert'] as const;
type Mode = (typeof MODES)[number];

interface Step {
  sql: TableSql;
  mode: Mode;
  /** The parameters before its own. */
  skipped: number;
}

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
    // A fixed order makes for fewer distinct statements to prepare.
    const steps: Step[] = [];
    const values = [...(extra?.values ?? [])];
    for (const table of ENTITIES) {
      for (const mode of MODES) {
        const rows = this.rows[mode].get(table);
        if (!rows) continue;
        const sql = sqlFor(manager, table);
        steps.push({ sql, mode, skipped: values.length });
        values.push(...sql.valuesOf(rows));
      }
    }
    return prepared(textOf(steps, extra?.text), values);
  }
}

/** The text runs to kilobytes, and a few shapes make up nearly every write. */
const texts = new LRUCache<string, string>({ max: 300 });

function textOf(steps: readonly Step[], extra = ''): string {
  const shape = steps.map(({ sql, mode }) => `${mode} ${sql.name}`).join() + extra;
  const known = texts.get(shape);
  if (known !== undefined) return known;
  const named = [extra, ...steps.map(({ sql, mode, skipped }) => sql[mode](skipped))]
    .filter(Boolean)
    .map((step, index) => `step${index} AS (${step})`);
  const text = `WITH ${named.join(', ')} SELECT`;
  texts.set(shape, text);
  return text;
}
