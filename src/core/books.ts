import type { Company, FactionPoints } from './company';
import type { Movement } from './entry';
import { isOnRoster, type Pilot } from './pilot';
import { Refusal } from './refusal';
import type { Rulebook } from './rulebook';
import type { Unit } from './unit';
import type { Washup } from './washup';

/** One company's state at one moment. Rules never mutate it; they return a new copy. */
export interface Books {
  readonly company: Company;
  /** The roster, the wrecks that the company may salvage, and any unit that has just left. */
  readonly units: readonly Unit[];
  /** The roster, and any crew that has just left. */
  readonly pilots: readonly Pilot[];
  readonly factionPoints: readonly FactionPoints[];
  /** Other companies' crews, for reading only: each is in its owner's books. */
  readonly captivesHeld: readonly Pilot[];
  /** The wash-up that is open, or has just closed. */
  readonly washup: Washup | null;
  /** The open wash-up's rulebook, and otherwise the league's current one. */
  readonly rules: Rulebook;
  readonly rulebookVersion: number;
  /** The ledger movements posted since the books were loaded. */
  readonly movements: readonly Movement[];
}

export function rosterUnits(books: Pick<Books, 'units'>): Unit[] {
  return books.units.filter((unit) => unit.status === 'owned');
}

export function rosterPilots(books: Books): Pilot[] {
  return books.pilots.filter(isOnRoster);
}

export function findRosterUnit(books: Books, id: string | null): Unit | undefined {
  return books.units.find((unit) => unit.id === id && unit.status === 'owned');
}

export function findRosterPilot(books: Books, id: string | null): Pilot | undefined {
  return books.pilots.find((pilot) => pilot.id === id && isOnRoster(pilot));
}

export function rosterUnit(books: Books, id: string): Unit {
  return findRosterUnit(books, id) ?? refuseStranger(books, 'Unit', id);
}

export function rosterPilot(books: Books, id: string): Pilot {
  return findRosterPilot(books, id) ?? refuseStranger(books, 'Pilot', id);
}

function refuseStranger({ company }: Books, noun: string, id: string): never {
  const absent = `is not on the roster of ${company.name}`;
  const fault = { pointer: '', detail: `${noun} ${id} ${absent}` };
  throw new Refusal('not_on_roster', `That ${noun.toLowerCase()} ${absent}`, [fault]);
}

/** Finds a record that must be in the list. A miss is a bug, so it throws a plain error. */
export function byId<T extends { id: string }>(records: readonly T[], id: string): T {
  const record = records.find((each) => each.id === id);
  if (!record) throw new Error(`${id} is not in these books`);
  return record;
}

export function crewOf(books: Books, unitId: string): Pilot | undefined {
  return books.pilots.find((pilot) => pilot.unitId === unitId);
}

export function commanderOf(books: Books): Pilot | undefined {
  return books.pilots.find((pilot) => pilot.commander && isOnRoster(pilot));
}

export function withCompany(books: Books, change: Partial<Company>): Books {
  return { ...books, company: { ...books.company, ...change } };
}

export function withUnit(books: Books, id: string, change: Partial<Unit>): Books {
  return { ...books, units: changeOne(books.units, id, change) };
}

export function withPilot(books: Books, id: string, change: Partial<Pilot>): Books {
  return { ...books, pilots: changeOne(books.pilots, id, change) };
}

export function withWashup(books: Books, change: Partial<Washup>): Books {
  return books.washup ? { ...books, washup: { ...books.washup, ...change } } : books;
}

function changeOne<T extends { id: string }>(list: readonly T[], id: string, to: Partial<T>): T[] {
  return list.map((record) => (record.id === id ? { ...record, ...to } : record));
}

export function assertActive({ company }: Books): void {
  if (company.status === 'active') return;
  const detail = `${company.name} has ${company.status}; its books can only be read`;
  throw new Refusal('company_folded', detail);
}

/** Merges two lists of books by company. Where both have a company, `later` wins. */
export function latestOf(earlier: readonly Books[], later: readonly Books[]): Books[] {
  return [...new Map([...earlier, ...later].map((books) => [books.company.id, books])).values()];
}
