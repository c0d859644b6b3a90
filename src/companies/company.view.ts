import { type Books, rosterPilots, rosterUnits } from '../core/books';
import type { Company } from '../core/company';
import { factionPointsView } from './faction-points/faction-points.dto';
import { pilotView } from './pilots/pilot.view';
import { unitIn } from './units/unit.view';
import type { CompanyDto, RosterDto } from './companies.dto';

export function companyView(company: Company): CompanyDto {
  const { seq, arrivals, ledgerLength, ledgerHead, revision, undoEventId, ...shown } = company;
  return shown;
}

export function rosterView(books: Books): RosterDto {
  return {
    company: companyView(books.company),
    rulebookVersion: books.rulebookVersion,
    units: rosterUnits(books).map((unit) => unitIn(books, unit)),
    pilots: rosterPilots(books).map((pilot) => pilotView(books, pilot)),
    factionPoints: factionPointsView(books),
    captivesHeld: books.captivesHeld.map((pilot) => pilotView(books, pilot)),
  };
}
