import type { Design } from '../../core/design';
import { designRow } from '../../leagues/designs/design-row';
import { Batch } from '../../store/batch';
import { Command } from '../../store/command';
import { DesignEntity } from '../../store/entities';
import { queryOne } from '../../store/prepared';
import type { Reader } from '../../store/reader';
import { jsonRows } from '../../store/table-sql';
import { type CatalogIndex, namesIn } from './catalog-index';
import type { Changes } from './merge';

const NEXT_PAGE = 'WHERE league_id = $1 AND key > $2 ORDER BY key LIMIT 500';

/** A command keeps whatever it reads through `select`, which for a catalog would be too much. */
async function designsWhere(
  reader: Reader,
  clauses: string,
  value: unknown,
): Promise<DesignEntity[]> {
  const sql = `SELECT ${jsonRows(reader.manager, DesignEntity, clauses)} AS rows`;
  const found = await queryOne<{ rows: DesignEntity[] }>(reader.manager, sql, [
    reader.leagueId,
    value,
  ]);
  return found?.rows ?? [];
}

/** The catalog in order, in pages small enough that parsing one holds nobody up. */
export async function* catalogPages(reader: Reader): AsyncGenerator<Design[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = await designsWhere(reader, NEXT_PAGE, after);
    after = page.at(-1)?.key;
    yield page;
  }
}

export async function storedCatalog(reader: Reader): Promise<CatalogIndex> {
  return {
    names: await namesIn(catalogPages(reader)),
    load: async (ids) =>
      ids.length === 0 ? [] : designsWhere(reader, 'WHERE league_id = $1 AND id = ANY($2)', ids),
  };
}

/** Writes within the command's transaction, but at once, so that no import is in memory whole. */
export async function writeChanges(
  { manager }: Command,
  { created, updated }: Changes,
): Promise<void> {
  if (created.length + updated.length === 0) return;
  const batch = new Batch();
  for (const design of created) batch.add('insert', DesignEntity, designRow(design));
  for (const { after } of updated) batch.add('upsert', DesignEntity, designRow(after));
  const { text, values = [] } = batch.statement(manager, null);
  await queryOne(manager, text, values);
}

/** Until the planner knows that a catalog is large, it sorts the whole of it for every page. */
export async function recountDesigns({ manager }: Reader): Promise<void> {
  await manager.query('ANALYZE (SKIP_LOCKED) designs (league_id, type, tech_base)');
}
