import { totalValue } from '../core/battle-value';
import { type Books, byId, rosterPilots, rosterUnits } from '../core/books';
import type { Company } from '../core/company';
import { strengthOf } from '../core/design';
import { distinct } from '../core/records';
import { MemberEntity } from '../store/entities';
import { Reader } from '../store/reader';
import { type CompanyDto, NamedCompanyDto, type RosterDto } from './companies.dto';
import { factionPointsView } from './faction-points/faction-points.dto';
import { gameCounter } from './games.queries';
import { pilotView } from './pilots/pilot.view';
import { unitViewer } from './units/unit.view';
import { waysOutOf } from './ways-out.rules';

export function companyView(company: Company): CompanyDto {
  const { seq, arrivals, ledgerLength, ledgerHead, revision, undoEventId, ...known } = company;
  const { leaguePoints, ...shown } = known;
  return shown;
}

/** Loads the companies' owners, and counts their games. */
export async function companyViewer(
  reader: Reader,
  companies: readonly Company[],
): Promise<(company: Company) => NamedCompanyDto> {
  const owners = await reader.findByIds(
    MemberEntity,
    distinct(companies.map(({ ownerId }) => ownerId)),
  );
  const gamesOf = await gameCounter(
    reader,
    companies.map(({ id }) => id),
  );
  return (company) => ({
    ...companyView(company),
    ownerName: byId(owners, company.ownerId).name,
    gamesCounted: gamesOf(company),
  });
}

export function rosterView(books: Books): RosterDto {
  const units = rosterUnits(books).map(unitViewer(books));
  return {
    company: companyView(books.company),
    rulebookVersion: books.rulebookVersion,
    ...strengthOf(units),
    adjustedBattleValue: totalValue(units, true),
    units,
    pilots: rosterPilots(books).map((pilot) => pilotView(books, pilot)),
    factionPoints: factionPointsView(books),
    captivesHeld: books.captivesHeld.map((pilot) => pilotView(books, pilot)),
    waysOut: waysOutOf(books),
  };
}
