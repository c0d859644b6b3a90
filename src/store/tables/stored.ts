import { applyDecorators } from '@nestjs/common';
import { Column, type ColumnOptions, ForeignKey, type ValueTransformer } from 'typeorm';
import * as is from './checks';

export interface FieldOptions {
  nullable?: boolean;
  /** Part of the table's key. */
  primary?: boolean;
  /** Kept out of events' effects: it is secret, or changes with every event. */
  unlogged?: boolean;
  /** Left out of backups too: a restore fills it in. */
  local?: boolean;
  /** Only ever moves forward, so undo and rewind leave it as it is. */
  forwardOnly?: boolean;
}

export interface StoredField extends FieldOptions {
  name: string;
  /** What a backup must hold for it. */
  check: is.Check;
}

const declared = new Map<object, StoredField[]>();

/** An entity's fields, those that it inherits first. */
export function fieldsOf(entity: object | null): StoredField[] {
  if (entity === null) return [];
  return [...fieldsOf(Reflect.getPrototypeOf(entity)), ...(declared.get(entity) ?? [])];
}

function field(
  column: ColumnOptions,
  check: is.Check,
  options: FieldOptions = {},
): PropertyDecorator {
  const { nullable, primary } = options;
  return (target, property) => {
    const stored = {
      ...options,
      name: String(property),
      check: nullable ? is.orNull(check) : check,
    };
    declared.set(target.constructor, [...(declared.get(target.constructor) ?? []), stored]);
    Column({ ...column, nullable, primary })(target, property);
  };
}

/** pg hands `bigint` and `numeric` over as text; every value that we store fits a number. */
const asNumber: ValueTransformer = {
  to: (value: unknown) => value,
  from: (value: string | null) => (value === null ? null : Number(value)),
};

const asIsoTime: ValueTransformer = {
  to: (value: unknown) => value,
  from: (value: Date | null) => value?.toISOString() ?? null,
};

const kind =
  (column: ColumnOptions, check: is.Check) =>
  (options?: FieldOptions): PropertyDecorator =>
    field(column, check, options);

/** The kinds of column. One declaration serves the schema, the backup and the event's effects. */
export const Stored = {
  id: kind({ type: 'uuid' }, is.id),
  text: kind({ type: 'text' }, is.text),
  /** Sorted by its bytes, whatever the database's locale. */
  sortKey: kind({ type: 'text', collation: 'C' }, is.text),
  hash: kind({ type: 'text' }, is.like('a SHA-256 hash', /^[0-9a-f]{64}$/)),
  flag: kind({ type: 'boolean' }, is.flag),
  int: kind({ type: 'integer' }, is.whole),
  amount: kind({ type: 'bigint', transformer: asNumber }, is.whole),
  tons: kind({ type: 'numeric', precision: 12, scale: 3, transformer: asNumber }, is.decimal),
  day: kind({ type: 'date' }, is.day),
  timeZone: kind({ type: 'text' }, is.timeZone),
  time: kind({ type: 'timestamptz', precision: 3, transformer: asIsoTime }, is.time),

  oneOf: (values: readonly string[], options?: FieldOptions): PropertyDecorator =>
    field({ type: 'text' }, is.oneOf(values), options),

  list: (
    type: 'uuid' | 'text' | 'integer',
    item: is.Check,
    options?: FieldOptions,
  ): PropertyDecorator => field({ type, array: true }, is.listOf(item), options),

  /** With `onRequest`, TypeORM's queries leave it out unless they ask for it. */
  json: (check: is.Check, options?: FieldOptions & { onRequest?: boolean }): PropertyDecorator =>
    field({ type: 'json', select: !options?.onRequest }, check, options),

  /** The id of a row of the same league, with no foreign key: that table may come later. */
  link: (table: string, options?: FieldOptions): PropertyDecorator =>
    field({ type: 'uuid' }, is.ref(table), options),

  /** As `link`, with a foreign key. */
  ref: (table: string, options?: FieldOptions): PropertyDecorator =>
    applyDecorators(Stored.link(table, options), ForeignKey(table)),
};

/** SQL for a check or a partial index. */
export function among(column: string, values: readonly string[]): string {
  return `${column} IN (${values.map((value) => `'${value}'`).join(', ')})`;
}
