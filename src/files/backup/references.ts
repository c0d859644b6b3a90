import type { EntityManager } from 'typeorm';
import { LeagueEntity } from '../../store/entities';
import { sqlFor, type Table } from '../../store/table-sql';
import { badFile } from './format/envelope';
import type { OnReference } from './format/shape';

/**
 * Holds every id in a backup to the backup's own league. A foreign key would be content with
 * another league's row, and ids inside JSON have none.
 */
export class References {
  /** For each table, the ids not yet looked up, with a line that names each. */
  private readonly pending = new Map<Table, Map<string, number>>();

  constructor(private readonly manager: EntityManager) {}

  from(line: number): OnReference {
    return (table, id) => {
      const ids = this.pending.get(table) ?? new Map<string, number>();
      this.pending.set(table, ids.set(id, line));
    };
  }

  /** Looks up the references to tables that are complete, and forgets them. */
  async check(leagueId: string, complete: readonly Table[]): Promise<void> {
    for (const [table, ids] of this.pending) {
      if (!complete.includes(table)) continue;
      const { name } = sqlFor(this.manager, table);
      const league = table === LeagueEntity ? 'id' : 'league_id';
      const [stray] = await this.manager.query<{ id: string }[]>(
        `SELECT wanted AS id FROM unnest($1::uuid[]) AS wanted
         WHERE (SELECT ${league} FROM ${name} WHERE id = wanted) IS DISTINCT FROM $2 LIMIT 1`,
        [[...ids.keys()], leagueId],
      );
      if (stray) {
        const line = String(ids.get(stray.id));
        throw badFile(`Line ${line} names ${stray.id}, which is not among the backup's ${name}`);
      }
      this.pending.delete(table);
    }
  }
}
