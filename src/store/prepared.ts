import type { QueryConfig } from 'pg';
import type { EntityManager } from 'typeorm';

export type Statement = QueryConfig<unknown[]>;

/** Each name costs every connection the memory of a plan, so there is an end to them. */
const MOST_NAMES = 300;

const names = new Map<string, string>();

/**
 * A statement that each connection parses and plans only once, which for ours is most of the work.
 * Values never belong in the text.
 */
export function prepared(text: string, values: unknown[]): Statement {
  if (!names.has(text) && names.size < MOST_NAMES) names.set(text, `paymaster_${names.size}`);
  return { name: names.get(text), text, values };
}

/** Runs a prepared statement that answers with one row or none. */
export async function queryOne<Row>(
  manager: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row | undefined> {
  // TypeORM has no named statements, but it hands pg whatever it is given, and pg has.
  const [row] = await manager.query<Row[]>(prepared(text, values) as unknown as string);
  return row;
}
