import type { Company } from '../../core/company';
import type { Mission } from '../../core/mission';
import type { Pilot } from '../../core/pilot';
import type { Names } from '../../missions/news.rules';
import { CompanyEntity, MissionEntity, PilotEntity, ScenarioEntity } from '../../store/entities';
import { LIVE_DEAL } from '../../store/entities/deal.entity';
import { UNCONFIRMED } from '../../store/entities/mission.entity';
import { HELD_BY_GUEST, ON_ROSTER } from '../../store/entities/pilot.entity';
import { Reader } from '../../store/reader';
import type { Scenario } from '../../tabletop/scenarios/scenario.rules';

type Ids = readonly string[];

export function activeCompanies(reader: Reader, ownerId?: string): Promise<Company[]> {
  return ownerId === undefined
    ? reader.select(CompanyEntity, "WHERE league_id = $1 AND status = 'active' ORDER BY seq", [
        reader.leagueId,
      ])
    : reader.select(CompanyEntity, "WHERE owner_id = $1 AND status = 'active'", [ownerId]);
}

/** The companies whose games, deals or captives may wait on an organizer, who also acts for guests. */
export function companiesNeedingOrganizer(reader: Reader): Promise<Company[]> {
  const where = `WHERE status = 'active' AND id = ANY(ARRAY(
    SELECT unnest(company_ids) FROM missions
      WHERE league_id = $1 AND ${UNCONFIRMED}
        AND (json_array_length(contracts) > cardinality(company_ids)
          OR json_array_length(contracts) = json_array_length(confirmed_by))
    UNION SELECT unnest(ARRAY[payer_id, payee_id]) FROM deals
      WHERE league_id = $1 AND ${LIVE_DEAL} AND (status = 'awaiting_approval' OR payee_id IS NULL)
    UNION SELECT company_id FROM pilots WHERE league_id = $1 AND ${HELD_BY_GUEST}))`;
  return reader.select(CompanyEntity, where, [reader.leagueId]);
}

export function unconfirmedGamesOf(reader: Reader, companyIds: Ids): Promise<Mission[]> {
  const where = `WHERE league_id = $1 AND ${UNCONFIRMED} AND company_ids && $2 ORDER BY seq`;
  return reader.select(MissionEntity, where, [reader.leagueId, companyIds]);
}

/** The crews that these companies hold, and those of theirs that a guest or anyone else holds. */
export function captivesOf(reader: Reader, companyIds: Ids): Promise<Pilot[]> {
  const where = `WHERE (company_id = ANY($1) AND status = 'captive') OR captor_id = ANY($1)
    ORDER BY company_id, position`;
  return reader.select(PilotEntity, where, [companyIds]);
}

/** Commanders and crews with no seat; and the whole roster of a company that has no commander. */
export function crewsWithPossibleTasks(reader: Reader, companyIds: Ids): Promise<Pilot[]> {
  const ofRosters = `company_id = ANY($1) AND ${ON_ROSTER}`;
  const where = `WHERE ${ofRosters} AND (commander OR seatless_since IS NOT NULL
    OR company_id NOT IN (SELECT company_id FROM pilots WHERE ${ofRosters} AND commander)) ORDER BY position`;
  return reader.select(PilotEntity, where, [companyIds]);
}

export async function activeScenarios(reader: Reader, memberId?: string): Promise<Scenario[]> {
  const where = `WHERE league_id = $1 AND status = 'active'
    AND ($2::uuid IS NULL OR $2 = ANY(member_ids)) ORDER BY seq`;
  return (await reader.select(ScenarioEntity, where, [
    reader.leagueId,
    memberId ?? null,
  ])) as Scenario[];
}

const NAMES = `SELECT json_agg(json_build_array(id, name)) AS names FROM (${[
  'companies',
  'members',
  'units',
  'pilots',
]
  .map((table) => `SELECT id, name FROM ${table} WHERE id = ANY($1)`)
  .join(' UNION ALL ')}) named`;

/** Looks up names by id across companies, members, units and crews. */
export async function namesOfAny({ manager }: Reader, ids: Ids): Promise<Names> {
  const [{ names }] = await manager.query<[{ names: [string, string][] | null }]>(NAMES, [ids]);
  return new Map(names);
}
