import { Reader } from '../../store/reader';
import type { Tally } from './standings.rules';

const TALLIES = `
  SELECT w.company_id AS "companyId", m.report -> w.side ->> 'outcome' AS outcome, count(*)::integer AS games
  FROM missions m JOIN washups w ON w.mission_id = m.id
  WHERE m.league_id = $1 AND m.state = 'confirmed' GROUP BY 1, 2`;

/** Read from the reports as they stand, so that an amendment counts at once. */
export function talliesOf({ manager, leagueId }: Reader): Promise<Tally[]> {
  return manager.query(TALLIES, [leagueId]);
}
