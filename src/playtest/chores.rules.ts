import { hire, promote, type Recruit } from '../companies/pilots/crews.rules';
import { type Assignment, assignSeats } from '../companies/pilots/seats.rules';
import { fitUnits } from '../companies/units/deployment.rules';
import { buyUnit, type Purchase, sellUnit } from '../companies/units/market.rules';
import { quoteFor } from '../companies/units/quote.rules';
import { repairUnit } from '../companies/units/repair.rules';
import { type Books, commanderOf, crewOf, rosterPilots, rosterUnits } from '../core/books';
import { isDamaged } from '../core/damage';
import { type Design, strengthOf } from '../core/design';
import type { Lookups } from '../core/lookups';
import { refusalFrom } from '../core/refusal';
import type { Unit } from '../core/unit';
import { giveUp } from '../salvage/captives/captivity.rules';
import { worthInBattle } from './battle.rules';
import type { Chance } from './chance.rules';
import type { Strategy } from './strategies.rules';

/** One thing that a player does between games. */
export type Chore =
  | { kind: 'give_up' | 'promote'; pilotId: string }
  | { kind: 'repair' | 'sell'; unitId: string }
  | { kind: 'buy'; purchase: Purchase }
  | { kind: 'recruit'; recruit: Recruit }
  | { kind: 'assign'; assignment: Assignment };

export interface Preparation {
  strategy: Strategy;
  /** Of the coming game. */
  maxTons: number;
  /** Its `designs` are the whole market. */
  lookups: Lookups;
  chance: Chance;
}

/** The share of the founding funds that a player keeps back for repairs. */
const RESERVE = 0.1;
/** A shopper looks at this many designs, and takes the most promising. */
const BROWSED = 3;

/** The first chore that the player wishes for and the rules allow. Null once the company is ready. */
export function nextChore(
  books: Books,
  preparation: Preparation,
): { chore: Chore; books: Books } | null {
  for (const chore of wishes(books, preparation)) {
    let done = books;
    if (!refusalFrom(() => (done = carryOut(books, chore, preparation.lookups)))) {
      return { chore, books: done };
    }
  }
  return null;
}

function carryOut(books: Books, chore: Chore, lookups: Lookups): Books {
  switch (chore.kind) {
    case 'give_up':
      return giveUp(books, chore.pilotId);
    case 'promote':
      return promote(books, chore.pilotId);
    case 'repair':
      return repairUnit(books, chore.unitId);
    case 'sell':
      return sellUnit(books, chore.unitId);
    case 'buy':
      return buyUnit(books, chore.purchase, lookups);
    case 'recruit':
      return hire(books, chore.recruit, lookups);
    case 'assign':
      return assignSeats(books, [chore.assignment]);
  }
}

function* wishes(books: Books, preparation: Preparation): Generator<Chore> {
  const { strategy, lookups } = preparation;
  const [units, crews, fit] = [rosterUnits(books), rosterPilots(books), fitUnits(books)];
  const active = crews.filter(({ status }) => status === 'active');
  const recruit = (unitId?: string): Chore => ({
    kind: 'recruit',
    recruit: { id: lookups.newId(), name: 'Recruit', unitId },
  });
  for (const { id: pilotId, status, givenUp } of crews) {
    if (status === 'captive' && !givenUp) yield { kind: 'give_up', pilotId };
  }
  if (!commanderOf(books)) yield active[0] ? { kind: 'promote', pilotId: active[0].id } : recruit();
  for (const { id: unitId } of units.filter(({ damage }) => isDamaged(damage))) {
    if (strategy.repairs) yield { kind: 'repair', unitId };
    if (!strategy.repairs || fit.length === 0) yield { kind: 'sell', unitId };
  }
  const empty = units.filter(({ id, damage }) => !isDamaged(damage) && !crewOf(books, id));
  for (const { id: unitId } of empty) {
    for (const { id: pilotId } of active.filter((crew) => crew.unitId === null)) {
      yield { kind: 'assign', assignment: { pilotId, unitId } };
    }
    yield recruit(unitId);
  }
  const design = empty.length === 0 && designToBuy(books, fit, preparation);
  if (design) yield { kind: 'buy', purchase: { ...bestOffer(books, design), id: lookups.newId() } };
}

/** A player fills the coming game's tonnage. One with nothing to field spends the reserve, on anything. */
function designToBuy(
  books: Books,
  fit: readonly Unit[],
  { strategy, maxTons, lookups, chance }: Preparation,
): Design | undefined {
  const { company, rules } = books;
  const forceSize = Math.min(strategy.forceSize, rules.missions.maxUnits);
  const hasSpares = rosterUnits(books).length >= 2 * strategy.forceSize;
  if (fit.length >= forceSize || hasSpares) return undefined;
  const reserve = fit.length > 0 ? RESERVE * rules.founding.funds : 0;
  const hasCrew = books.pilots.some(({ status, unitId }) => status === 'active' && unitId === null);
  const budget = company.treasury - reserve - (hasCrew ? 0 : rules.recruiting.fee);
  const room = maxTons - strengthOf(fit).tons;
  // The strength of a force that spent the remaining tons, budget and places on this design alone.
  const promise = (design: Design): number =>
    worthInBattle(design) *
    Math.min(room / design.tons, budget / design.cost, forceSize - fit.length);
  const browse = (shelf: readonly Design[]): Design | undefined => {
    const within = shelf.filter(({ cost, tons }) => cost <= budget && tons <= room);
    return Array.from({ length: BROWSED }, () => chance.pick(within) ?? [])
      .flat()
      .sort((a, b) => promise(b) - promise(a))[0];
  };
  return browse(strategy.shelf) ?? (fit.length === 0 ? browse(lookups.designs) : undefined);
}

function bestOffer(books: Books, design: Design): Purchase {
  const [best] = quoteFor(books, design).discounts.sort((a, b) => a.price - b.price);
  return { designId: design.id, faction: best?.faction, factionPoints: best?.maxPoints };
}
