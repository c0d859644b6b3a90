import { enlist, strikeOff } from '../../companies/pilots/crews.rules';
import { seat } from '../../companies/pilots/seats.rules';
import { partWith } from '../../companies/units/ownership.rules';
import { addUnit, assertRoomFor } from '../../core/arrivals';
import { type Books, rosterPilots, rosterUnits, withCompany, withPilot } from '../../core/books';
import { canonical } from '../../core/canonical';
import { isTroops } from '../../core/design';
import type { Tagged } from '../../core/external-ids';
import { figure } from '../../core/money';
import type { Pilot } from '../../core/pilot';
import { type Line, pointsWith, post } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import { defaultName, type Unit, unitFrom } from '../../core/unit';
import { counted } from '../../core/words';
import { type NamedLine, recognize } from './recognize.rules';
import type { Identity, ListedCrew, ListedUnit, RosterFile, RosterLine } from './roster-file';
import { spareCrews } from './spare-crews.rules';

export function assertUnplayed({ company }: Books): void {
  const { name, gamesPlayed, openMissionId } = company;
  if (gamesPlayed > 0) {
    const detail = `${name} has played ${counted(gamesPlayed, 'game')} here; adjust its books instead`;
    throw new Refusal('company_has_played', detail);
  }
  if (openMissionId === null) return;
  throw new Refusal('mission_open', `${name} has signed mission ${openMissionId}; cancel it first`);
}

/**
 * The file's units and crews take the place of the company's, and its balances open the ledger. Those
 * that the company has already keep their ids, and whatever the file does not say of them.
 */
export function replaceRoster(before: Books, file: RosterFile, newId: () => string): Books {
  const spare = file.isUnitList ? spareCrews(before, withEveryCrew(before, file.lines).lines) : [];
  const { lines, inCrewOrder } = withEveryCrew(before, [...file.lines, ...spare]);
  const known = recognize(before, lines);
  let books = rosterUnits(before).reduce((next, unit) => partWith(next, unit, 'lost'), before);
  books = rosterPilots(books).reduce((next, { id }) => strikeOff(next, id, 'departed'), books);
  books = openBalances(withCompany(books, { notes: file.notes ?? before.company.notes }), file);

  const crewIds = new Map<NamedLine, string>();
  for (const line of inCrewOrder) {
    if (!line.crew) continue;
    const was = known.crews.get(line);
    const id = was?.id ?? newId();
    crewIds.set(line, id);
    books = addCrew(books, id, line.crew, was);
  }
  for (const line of lines) {
    if (!line.unit) continue;
    const [was, crewId] = [known.units.get(line), crewIds.get(line)];
    const unit = unitOf(line.unit, was?.id ?? newId(), was);
    assertRoomFor(books, 'units');
    books = addUnit(books, unit);
    if (crewId !== undefined) books = seat(books, crewId, unit);
  }
  return books;
}

/**
 * Gives each crew a name, and adds a recruit's crew to troops that have none. Added crews come last
 * in the crew order.
 */
function withEveryCrew(
  { rules }: Books,
  listed: readonly RosterLine[],
): Record<'lines' | 'inCrewOrder', NamedLine[]> {
  const { gunnery, piloting } = rules.recruiting;
  const numberOf = ({ crew }: RosterLine): number =>
    crew ? (crew.number ?? Number.MAX_SAFE_INTEGER) : Number.MAX_VALUE;
  const named = new Map(
    listed
      .toSorted((a, b) => numberOf(a) - numberOf(b))
      .map((line, place): [RosterLine, NamedLine] => {
        const { unit } = line;
        const recruits =
          unit && isTroops(unit.design) ? { gunnery, piloting, commander: false } : undefined;
        const crew: ListedCrew | undefined = line.crew ?? recruits;
        return [
          line,
          { unit, crew: crew && { ...crew, name: crew.name ?? nameFor(line, place + 1) } },
        ];
      }),
  );
  return {
    lines: listed.flatMap((line) => named.get(line) ?? []),
    inCrewOrder: [...named.values()],
  };
}

/** The default name for a crew, matching those given at founding and when troops are bought. */
function nameFor({ unit, crew }: RosterLine, place: number): string {
  if (unit && isTroops(unit.design)) return unit.name ?? defaultName(unit.design);
  return crew?.commander ? 'Commander' : `Crew ${place}`;
}

/** A file that has been through MegaMek may give our own id as the external one. */
function externalIdOf({ externalId }: Identity, was?: Tagged): string | null {
  const isNews = externalId !== undefined && externalId.toLowerCase() !== was?.id;
  return isNews ? externalId : (was?.externalId ?? null);
}

function addCrew(
  books: Books,
  id: string,
  crew: ListedCrew & { name: string },
  was?: Pilot,
): Books {
  const held = was?.skillPoints ?? 0;
  const {
    name,
    notes = was?.notes,
    trade = null,
    seatFloor = 0,
    gamesWaited = 0,
    skillPoints = held,
  } = crew;
  const seatlessSince = books.company.gamesPlayed - gamesWaited;
  // The sheet has no `hadSeat` column. A seat floor or a counted wait implies that the crew had a
  // seat.
  const waiting = { seatFloor, seatlessSince, hadSeat: gamesWaited > 0 || seatFloor > 0 };
  const enlisted = enlist(books, { ...crew, id, notes, externalId: externalIdOf(crew, was) });
  const joined = withPilot(enlisted, id, { trade, skillPoints: held, ...waiting });
  return open(joined, name, held, skillPoints, { asset: 'skill_points', pilotId: id });
}

function unitOf(listed: ListedUnit, id: string, was?: Unit): Unit {
  const {
    design,
    name,
    notes = was?.notes ?? '',
    cost = design.cost,
    damage,
    gamesOut = 0,
  } = listed;
  const isAsDamaged = was !== undefined && canonical(was.damage) === canonical(damage);
  return {
    ...unitFrom(design, id, name),
    ...{ notes, externalId: externalIdOf(listed, was), cost, damage, gamesOut },
    damageMissionId: isAsDamaged ? was.damageMissionId : null,
  };
}

function openBalances(before: Books, { treasury, factionPoints }: RosterFile): Books {
  const held = before.company.treasury;
  const books = open(before, 'treasury', held, treasury ?? held);
  if (!factionPoints) return books;
  const known = before.factionPoints.map(({ faction }) => faction);
  return [...new Set([...factionPoints.keys(), ...known])].reduce((next, faction) => {
    const [from, to] = [pointsWith(next, faction), factionPoints.get(faction) ?? 0];
    return open(next, faction, from, to, { asset: 'faction_points', faction });
  }, books);
}

function open(books: Books, whose: string, from: number, to: number, of?: Partial<Line>): Books {
  const replacing = from === 0 ? '' : ` in place of ${figure(from)}`;
  const explanation = `Imported balance, ${whose}: ${figure(to)}${replacing}`;
  return post(books, { ...of, category: 'opening_balance', amount: to - from, explanation });
}
