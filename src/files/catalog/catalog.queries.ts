import type { Design } from '../../core/design';
import { designRow } from '../../leagues/designs/design-row';
import { Command } from '../../store/command';
import { DesignEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { jsonRows, writeRows } from '../../store/table-sql';
import { type CatalogIndex, namesIn } from './catalog-index';
import type { Changes } from './merge';

const NEXT_PAGE = 'WHERE league_id = $1 AND key > $2 ORDER BY key LIMIT 250';
const BY_IDS = 'WHERE league_id = $1 AND id = ANY($2)';
const INDEX_PAGE = `(SELECT json_agg(found) FROM
  (SELECT id, chassis, model, type, motive, tons, troopers, key FROM designs ${NEXT_PAGE}) found)`;

/**
 * Bypasses `Reader.select`, since a command remembers every row read that way, and a catalog is too
 * large.
 */
async function rowsOf<Row>(
  { manager, leagueId }: Reader,
  json: string,
  value: unknown,
): Promise<Row[]> {
  const [{ rows }] = await manager.query<[{ rows: Row[] | null }]>(`SELECT ${json} AS rows`, [
    leagueId,
    value,
  ]);
  return rows ?? [];
}

/** In pages small enough that parsing one holds nobody up. */
async function* pagesOf<Row>(reader: Reader, json: string): AsyncGenerator<Row[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: (Row & { key: string })[] = await rowsOf(reader, json, after);
    after = page.at(-1)?.key;
    yield page;
  }
}

export function catalogPages(reader: Reader): AsyncGenerator<Design[]> {
  return pagesOf(reader, jsonRows(reader.manager, DesignEntity, NEXT_PAGE));
}

export async function storedCatalog(reader: Reader): Promise<CatalogIndex> {
  const byIds = jsonRows(reader.manager, DesignEntity, BY_IDS);
  return {
    names: await namesIn(pagesOf(reader, INDEX_PAGE)),
    load: async (ids) => (ids.length === 0 ? [] : rowsOf(reader, byIds, ids)),
  };
}

/**
 * Writes each batch at once, in the command's transaction. Staging them would hold the whole import
 * in memory.
 */
export async function writeChanges(
  { manager }: Command,
  { created, updated }: Changes,
): Promise<void> {
  await writeRows(manager, [
    { table: DesignEntity, mode: 'insert', rows: created.map(designRow) },
    { table: DesignEntity, mode: 'upsert', rows: updated.map(({ after }) => designRow(after)) },
  ]);
}

/** Until the planner knows that a catalog is large, it sorts the whole of it for every page. */
export async function recountDesigns({ manager }: Reader): Promise<void> {
  await manager.query('ANALYZE (SKIP_LOCKED) designs (league_id, type, tech_base)');
}
