import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { queryPrepared } from './prepared';

export type Table<Row extends ObjectLiteral = ObjectLiteral> = new () => Row;

/**
 * SQL that moves many rows of a table as one JSON value, made from the entity's own columns.
 * It is several times quicker than saving and hydrating entities one by one.
 */
export interface TableSql {
  name: string;
  /** A select list whose JSON has the shape of the entity. */
  fields: string;
  insert: (parameter: string) => string;
  upsert: (parameter: string) => string;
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

function shapeOf({ propertyName, type, isArray }: Column): string {
  return `"${propertyName}" ${type as string}${isArray ? '[]' : ''}`;
}

function describe({ tableName, columns, primaryColumns }: EntityMetadata): TableSql {
  const list = (of: readonly Column[], part: (column: Column) => string): string =>
    of.map(part).join(', ');
  const head = `INSERT INTO ${tableName} (${list(columns, nameOf)}) SELECT * FROM json_to_recordset`;
  const shape = `AS given (${list(columns, shapeOf)})`;
  const changeable = columns.filter((column) => !column.isPrimary);
  const overwrite = list(changeable, (column) => `${nameOf(column)} = excluded.${nameOf(column)}`);
  const onConflict = `ON CONFLICT (${list(primaryColumns, nameOf)}) DO UPDATE SET ${overwrite}`;
  return {
    name: tableName,
    fields: list(columns, readOf),
    insert: (parameter) => `${head}(${parameter}) ${shape}`,
    upsert: (parameter) => `${head}(${parameter}) ${shape} ${onConflict}`,
  };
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

/** Runs a statement that answers with one row or none. */
export async function queryOne<Row>(
  manager: EntityManager,
  sql: string,
  parameters: unknown[],
): Promise<Row | undefined> {
  const [row] = await queryPrepared<Row>(manager, sql, parameters);
  return row;
}
