import { distinct } from '../../core/records';
import type { Reader } from '../../store/reader';

const NAME_IN = {
  members: 'name',
  companies: 'name',
  units: 'name',
  pilots: 'name',
  tokens: 'CASE WHEN scope IS NOT NULL THEN device END',
  designs: "concat_ws(' ', chassis, model)",
};

const NAMED = Object.entries(NAME_IN)
  .map(
    ([table, name]) =>
      `SELECT id, ${name} AS name FROM ${table} WHERE id = ANY($2) AND league_id = $1`,
  )
  .join(' UNION ALL ');

/** Looks up current names by id across members, companies, units, crews, tools and designs. A device has none. */
export async function namesById(
  { manager, leagueId }: Reader,
  ids: Iterable<string | null>,
): Promise<Map<string | null, string>> {
  const wanted = distinct(ids);
  if (wanted.length === 0) return new Map();
  const found = await manager.query<{ id: string; name: string | null }[]>(NAMED, [
    leagueId,
    wanted,
  ]);
  return new Map(found.flatMap(({ id, name }) => (name === null ? [] : [[id, name]])));
}
