import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';

export type Table<Row extends ObjectLiteral = ObjectLiteral> = new () => Row;

/**
 * SQL that moves many rows of a table as JSON, made from the entity's own columns. It is several
 * times quicker than saving and hydrating entities one by one.
 */
export interface TableSql {
  name: string;
  /** A select list whose JSON has the shape of the entity. */
  fields: string;
  /** Each takes the two values of `valuesOf`, as the parameters after `skipped` others. */
  insert: (skipped: number) => string;
  upsert: (skipped: number) => string;
  remove: (skipped: number) => string;
  valuesOf: (rows: readonly ObjectLiteral[]) => [first: string, differences: string];
}

type Column = EntityMetadata['columns'][number];

const known = new Map<Table, TableSql>();

export function sqlFor(manager: EntityManager, table: Table): TableSql {
  const sql = known.get(table) ?? describe(manager.dataSource.getMetadata(table));
  known.set(table, sql);
  return sql;
}

export function isoTime(expression: string): string {
  return `to_char(${expression} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

const nameOf = (column: Column): string => `"${column.databaseName}"`;

function readOf(column: Column): string {
  const value = column.type === 'timestamptz' ? isoTime(nameOf(column)) : nameOf(column);
  return `${value} AS "${column.propertyName}"`;
}

function describe({ tableName: name, columns, primaryColumns }: EntityMetadata): TableSql {
  const given = (skipped: number): string =>
    `json_populate_recordset(json_populate_record(NULL::${name}, $${skipped + 1}), $${skipped + 2})`;
  const insert = (skipped: number): string => `INSERT INTO ${name} SELECT * FROM ${given(skipped)}`;
  const key = primaryColumns.map(nameOf).join(', ');
  const changeable = columns.filter((column) => !column.isPrimary).map(nameOf);
  const onConflict = `ON CONFLICT (${key})
    DO UPDATE SET ${changeable.map((column) => `${column} = excluded.${column}`).join(', ')}`;
  return {
    name,
    fields: columns.map(readOf).join(', '),
    insert,
    upsert: (skipped) => `${insert(skipped)} ${onConflict}`,
    remove: (skipped) =>
      `DELETE FROM ${name} WHERE (${key}) IN (SELECT ${key} FROM ${given(skipped)})`,
    // A command's rows have half their values in common, which PostgreSQL then parses only once.
    valuesOf(rows) {
      const [first = {}] = rows;
      const base = columns.map(({ propertyName }): unknown => first[propertyName]);
      const differences = rows.map((row) => (row === first ? {} : differing(columns, row, base)));
      return [JSON.stringify(differing(columns, first, [])), JSON.stringify(differences)];
    },
  };
}

function differing(columns: Column[], row: ObjectLiteral, base: unknown[]): object {
  const cells: Record<string, unknown> = {};
  columns.forEach(({ propertyName, databaseName }, place) => {
    const value: unknown = row[propertyName];
    if (value !== base[place]) cells[databaseName] = value ?? null;
  });
  return cells;
}

/** A subquery giving the matching rows as a JSON array. `clauses` follow `FROM table`. */
export function jsonRows(manager: EntityManager, table: Table, clauses: string): string {
  const { name, fields } = sqlFor(manager, table);
  return `(SELECT coalesce(json_agg(found), '[]') FROM (SELECT ${fields} FROM ${name} ${clauses}) found)`;
}

/** A subquery giving the one matching row as JSON, or NULL. */
export function jsonRow(manager: EntityManager, table: Table, clauses: string): string {
  const { name, fields } = sqlFor(manager, table);
  return `(SELECT to_json(found) FROM (SELECT ${fields} FROM ${name} ${clauses}) found)`;
}
