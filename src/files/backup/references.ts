import type { EntityManager } from 'typeorm';
import type { OnReference } from '../../store/tables/shape';
import { badFile } from './format/envelope';

/**
 * Holds every id in a backup to the backup's own league. A foreign key would be content with
 * another league's row, and ids inside JSON have none.
 */
export class References {
  /** For each table, the ids not yet looked up, with a line that names each. */
  private readonly pending = new Map<string, Map<string, number>>();

  constructor(private readonly manager: EntityManager) {}

  from(line: number): OnReference {
    return (table, id) => {
      const ids = this.pending.get(table) ?? new Map<string, number>();
      this.pending.set(table, ids.set(id, line));
    };
  }

  /** Looks up the references to tables that are complete, and forgets them. */
  async check(leagueId: string, complete: readonly string[]): Promise<void> {
    for (const [table, ids] of this.pending) {
      if (!complete.includes(table)) continue;
      const league = table === 'leagues' ? 'id' : 'league_id';
      const [stray] = await this.manager.query<{ id: string }[]>(
        `SELECT wanted AS id FROM unnest($1::uuid[]) AS wanted
         WHERE (SELECT ${league} FROM ${table} WHERE id = wanted) IS DISTINCT FROM $2 LIMIT 1`,
        [[...ids.keys()], leagueId],
      );
      if (stray) {
        const line = String(ids.get(stray.id));
        throw badFile(`Line ${line} names ${stray.id}, which is not among the backup's ${table}`);
      }
      this.pending.delete(table);
    }
  }
}
