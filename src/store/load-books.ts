import type { EntityManager } from 'typeorm';
import type { Books } from '../core/books';
import {
  CompanyEntity,
  FactionStandingEntity,
  PilotEntity,
  UnitEntity,
  WashupEntity,
} from './entities';
import { ON_ROSTER } from './entities/pilot.entity';
import { jsonRow, jsonRows, queryOne } from './table-sql';

export type StoredBooks = Omit<Books, 'rules' | 'movements'>;

let statement: string | undefined;

function statementFor(manager: EntityManager): string {
  const rosterAndWrecks = "(company_id = $1 AND status = 'owned') OR salvor_id = $1";
  return `
    SELECT ${jsonRow(manager, CompanyEntity, 'WHERE id = $1')} AS company,
      ${jsonRows(manager, UnitEntity, `WHERE ${rosterAndWrecks} ORDER BY position`)} AS units,
      ${jsonRows(manager, PilotEntity, `WHERE company_id = $1 AND ${ON_ROSTER} ORDER BY position`)} AS pilots,
      ${jsonRows(manager, PilotEntity, 'WHERE captor_id = $1 ORDER BY company_id, position')} AS "captivesHeld",
      ${jsonRows(manager, FactionStandingEntity, 'WHERE company_id = $1')} AS "factionPoints",
      ${jsonRow(manager, WashupEntity, 'WHERE id = c.open_washup_id')} AS washup,
      (SELECT rulebook_version FROM leagues WHERE id = $2) AS "rulebookVersion"
    FROM companies c WHERE c.id = $1 AND c.league_id = $2`;
}

/** One statement, and so one snapshot, with or without a transaction. */
export async function loadBooks(
  manager: EntityManager,
  leagueId: string,
  companyId: string,
): Promise<StoredBooks | undefined> {
  statement ??= statementFor(manager);
  const books = await queryOne<StoredBooks>(manager, statement, [companyId, leagueId]);
  if (!books?.washup) return books;
  return { ...books, rulebookVersion: books.washup.rulebookVersion };
}
