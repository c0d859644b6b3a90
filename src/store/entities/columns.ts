import { Column, type ColumnOptions, type ValueTransformer } from 'typeorm';

type Options = Pick<ColumnOptions, 'nullable'>;

/** pg hands `bigint` and `numeric` over as text; every value that we store fits a number. */
const asNumber: ValueTransformer = {
  to: (value: unknown) => value,
  from: (value: string | null) => (value === null ? null : Number(value)),
};

const asIsoTime: ValueTransformer = {
  to: (value: unknown) => value,
  from: (value: Date | null) => value?.toISOString() ?? null,
};

export function AmountColumn(options: Options = {}): PropertyDecorator {
  return Column('bigint', { transformer: asNumber, ...options });
}

export function TonsColumn(options: Options = {}): PropertyDecorator {
  return Column('numeric', { precision: 12, scale: 3, transformer: asNumber, ...options });
}

export function TimeColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'timestamptz', precision: 3, transformer: asIsoTime, ...options });
}

export function among(column: string, values: readonly string[]): string {
  return `${column} IN (${values.map((value) => `'${value}'`).join(', ')})`;
}
