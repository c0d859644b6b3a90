import { strikeOff } from '../../companies/pilots/crews.rules';
import { partWith } from '../../companies/units/ownership.rules';
import {
  type Books,
  byId,
  rosterPilots,
  rosterUnits,
  withCompany,
  withPilot,
  withUnit,
} from '../../core/books';
import type { Dice } from '../../core/dice';
import type { Lookups } from '../../core/lookups';
import { contractOf, type Mission, type UnitResult, withContract } from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';
import type { Washup } from '../../core/washup';
import { rollRescues } from '../../salvage/captives/rescue.rules';
import {
  claimedWrecksOf,
  type Consequence,
  consequencesOf,
  unitOfWreck,
} from '../../salvage/consequences.rules';
import { standDown } from '../terms/signing.rules';

export interface Confirmation extends Pick<Lookups, 'designs' | 'newId'> {
  rules: Rulebook;
  dice: Dice;
  seasonId: string;
  now: string;
}

/** Applies a confirmed report to the mission and to every company's books. */
export function applyReport(
  agreed: Mission,
  parties: readonly Books[],
  confirmation: Confirmation,
): { mission: Mission; parties: Books[] } {
  const { rules, dice, seasonId, newId, now } = confirmation;
  const mission = agreed.companyIds.reduce<Mission>(
    (next, companyId) => withContract(next, companyId, { washupId: newId() }),
    {
      ...rollRescues(rules, agreed, dice),
      state: 'confirmed',
      seasonId,
      disputes: [],
      cancellation: null,
    },
  );
  const consequences = consequencesOf(rules, mission);
  const wrecks = claimedWrecksOf(rules, mission).map((each) =>
    unitOfWreck(mission, each, confirmation),
  );

  const comeHome = (books: Books): Books => {
    const { id } = books.company;
    const marked = consequences
      .filter(({ owner }) => owner.companyId === id)
      .reduce(applyConsequence, countGame(standDown(books)));
    const units = [...marked.units, ...wrecks.filter(({ salvorId }) => salvorId === id)];
    const washup = openWashup(marked, mission, now);
    return withCompany({ ...marked, units, washup }, { openWashupId: washup.id });
  };
  return { mission, parties: parties.map(comeHome) };
}

/** One party's books as the store would load them: its roster, and the wrecks that it may salvage. */
export function booksForWashup(parties: readonly Books[], companyId: string): Books {
  const own = parties.find(({ company }) => company.id === companyId);
  if (!own) throw new Error(`${companyId} is no party`);
  const wrecks = parties.flatMap(({ units }) =>
    units.filter((each) => each.salvorId === companyId),
  );
  return { ...own, units: [...rosterUnits(own), ...wrecks], pilots: rosterPilots(own) };
}

function countGame(books: Books): Books {
  const units = books.units.map((unit) =>
    unit.gamesOut > 0 ? { ...unit, gamesOut: unit.gamesOut - 1 } : unit,
  );
  return withCompany({ ...books, units }, { gamesPlayed: books.company.gamesPlayed + 1 });
}

function applyConsequence(
  books: Books,
  { unit, result, marks, unitFate, claimant }: Consequence,
): Books {
  const { unitId, pilotId } = unit;
  const crewed = applyCrewFate(withUnit(books, unitId, marks), pilotId, result);
  if (unitFate === 'kept') return crewed;
  const salvorId = unitFate === 'on_field' ? claimant.companyId : null;
  return withUnit(partWith(crewed, byId(crewed.units, unitId), unitFate), unitId, { salvorId });
}

function applyCrewFate(books: Books, pilotId: string, { crew }: UnitResult): Books {
  if (crew === 'killed') return strikeOff(books, pilotId, 'killed');
  return crew === 'stranded' ? withPilot(books, pilotId, { status: 'stranded' }) : books;
}

function openWashup({ company }: Books, mission: Mission, now: string): Washup {
  const { washupId: id, side } = contractOf(mission, company.id);
  const { rulebookVersion } = mission;
  if (id === null || rulebookVersion === null) throw new Error('The mission is not confirmed');
  return {
    id,
    leagueId: company.leagueId,
    missionId: mission.id,
    companyId: company.id,
    side,
    game: company.gamesPlayed,
    rulebookVersion,
    stagesDone: 0,
    openingTreasury: company.treasury,
    closingTreasury: null,
    employerPoints: null,
    entrySeqs: [],
    notes: [],
    openedAt: now,
  };
}
