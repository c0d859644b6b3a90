import { ANNULLED_STATES } from '../../core/mission';
import type { Round } from '../../core/season';
import type { Reader } from '../../store/reader';
import { among } from '../../store/tables/stored';

/** SQL: the odd company of round `r` is at one of its tables: as an ally, or seated later in place of its bye. */
const ODD_ONE_IS_SEATED = `EXISTS (SELECT FROM missions m WHERE m.id = ANY(r.mission_ids)
  AND r.odd_company_id = ANY(m.company_ids) AND NOT ${among('m.state', ANNULLED_STATES)})`;

/** SQL: the bye of round `r` scores. */
export const BYE_SCORES = `NOT ${ODD_ONE_IS_SEATED} AND EXISTS (
  SELECT FROM missions m WHERE m.id = ANY(r.mission_ids) AND m.state IN ('confirmed', 'forfeited'))`;

export const NO_ODD_ONE = { oddCompanyId: null, byeCompanyId: null };

/**
 * Rounds as they stand. A company with the bye that has since got a table was not odd after all, and
 * nor was an ally that has left its table.
 */
export async function withOddOnes({ manager }: Reader, rounds: readonly Round[]): Promise<Round[]> {
  const ids = rounds.filter(({ oddCompanyId }) => oddCompanyId !== null).map(({ id }) => id);
  if (ids.length === 0) return [...rounds];
  const even = await manager.query<{ id: string }[]>(
    `SELECT id FROM rounds r WHERE id = ANY($1) AND (bye_company_id IS NOT NULL) = ${ODD_ONE_IS_SEATED}`,
    [ids],
  );
  return rounds.map((round) =>
    even.some(({ id }) => id === round.id) ? { ...round, ...NO_ODD_ONE } : round,
  );
}
