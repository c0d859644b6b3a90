import type { EntityManager } from 'typeorm';

/** Each name costs every connection the memory of a plan, so there is an end to them. */
const MOST_NAMES = 300;

const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < MOST_NAMES) names.set(text, `paymaster_${names.size}`);
  return names.get(text);
}

/**
 * As `manager.query`, but a connection parses and plans the statement only once, which for ours
 * is most of the work. Values belong in `parameters`, never in the text.
 */
export function queryPrepared<Row>(
  manager: EntityManager,
  text: string,
  parameters: unknown[],
): Promise<Row[]> {
  // TypeORM has no named statements, but it hands pg whatever it is given, and pg has.
  const statement = { name: nameOf(text), text } as unknown as string;
  return manager.query<Row[]>(statement, parameters);
}
