import type { EntityManager } from 'typeorm';
import type { OnReference } from '../../store/tables/checks';

/** An id that names no row of the league, and where it was found. */
export interface Stray<Place> {
  table: string;
  id: string;
  place: Place;
}

/**
 * Checks that every id in a league's rows names a row of that league. A foreign key would accept
 * another league's row, and ids inside JSON have none.
 */
export class References<Place> {
  /** For each table, the ids not yet looked up, with a place that names each. */
  private readonly pending = new Map<string, Map<string, Place>>();

  constructor(private readonly manager: EntityManager) {}

  from(place: Place): OnReference {
    return (table, id) => {
      const ids = this.pending.get(table) ?? new Map<string, Place>();
      this.pending.set(table, ids.set(id, place));
    };
  }

  /** Looks up the references to tables that are complete, and forgets them. */
  async firstStray(leagueId: string, complete: readonly string[]): Promise<Stray<Place> | null> {
    for (const [table, ids] of this.pending) {
      if (!complete.includes(table)) continue;
      const league = table === 'leagues' ? 'id' : 'league_id';
      const [stray] = await this.manager.query<{ id: string }[]>(
        `SELECT wanted AS id FROM unnest($1::uuid[]) AS wanted
         WHERE (SELECT ${league} FROM ${table} WHERE id = wanted) IS DISTINCT FROM $2 LIMIT 1`,
        [[...ids.keys()], leagueId],
      );
      if (stray) return { table, id: stray.id, place: ids.get(stray.id) as Place };
      this.pending.delete(table);
    }
    return null;
  }
}
