import { Entry } from '../core/entry';
import type { LeagueEvent } from '../core/event';
import type { Mission } from '../core/mission';
import type { Round } from '../core/season';
import type { Unit } from '../core/unit';
import { namesOfCompanies, type Names } from '../missions/news.rules';
import {
  CompanyEntity,
  EntryEntity,
  EventEntity,
  MissionEntity,
  RoundEntity,
  UnitEntity,
} from '../store/entities';
import { Reader } from '../store/reader';
import { stands } from '../store/stands';

/**
 * A game's rewinds and its events that were not undone or rewound, in order and with their effects.
 */
export function eventsOfGame(reader: Reader, missionId: string): Promise<LeagueEvent[]> {
  const where = `WHERE league_id = $1 AND mission_id = $2
    AND (kind = 'event_rewound' OR (${stands('events.id')})) ORDER BY seq`;
  return reader.select(EventEntity, where, [reader.leagueId, missionId]);
}

/**
 * Candidates for a company's former units: those that its events mention and that it does not own
 * now.
 */
export function unitsNotHeldBy(reader: Reader, companyId: string): Promise<Unit[]> {
  const where = `WHERE company_id IN (SELECT id FROM companies WHERE league_id = $1)
    AND status <> 'undone' AND NOT (company_id = $2 AND status = 'owned')
    AND id IN (SELECT unnest(subject_ids) FROM events WHERE league_id = $1 AND $2 = ANY(company_ids))
    ORDER BY position, id`;
  return reader.select(UnitEntity, where, [reader.leagueId, companyId]);
}

/** A company's entries for a game, less those taken back and their reversals. */
export function standingEntries(
  reader: Reader,
  companyId: string,
  missionId: string,
): Promise<Entry[]> {
  const where = `WHERE company_id = $2 AND mission_id = $3 AND ${stands('event_id')} ORDER BY seq`;
  return reader.select(EntryEntity, where, [reader.leagueId, companyId, missionId]);
}

export async function companyNames(reader: Reader): Promise<Names> {
  const companies = await reader.list(CompanyEntity).select(['row.id', 'row.name']).getMany();
  return namesOfCompanies(companies);
}

/** Confirmed games, the latest first, of one season or of all. */
export function gamesBefore(
  reader: Reader,
  seasonId: string | null,
  before: number,
  limit: number,
): Promise<Mission[]> {
  const where = `WHERE league_id = $1 AND state = 'confirmed' AND ($2::uuid IS NULL OR season_id = $2)
    AND seq < $3 ORDER BY seq DESC LIMIT $4`;
  return reader.select(MissionEntity, where, [reader.leagueId, seasonId, before, limit]);
}

export async function latestRound(reader: Reader, seasonId: string): Promise<Round | undefined> {
  const where = 'WHERE season_id = $1 ORDER BY number DESC LIMIT 1';
  return (await reader.select(RoundEntity, where, [seasonId]))[0];
}
