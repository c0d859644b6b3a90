import { type Books, withCompany } from '../../core/books';
import { type Design, strengthOf } from '../../core/design';
import { designFrom, scratchLookups } from '../../core/lookups';
import { MAX_BALANCE } from '../../core/money';
import { canAfford, pointsWith, shortfallOf } from '../../core/posting';
import { refusalFrom } from '../../core/refusal';
import type { Faction } from '../../core/rulebook';
import { worthOfPoints } from '../faction-points/faction-points.rules';
import { sells } from '../faction-points/factions.rules';
import { freeCrewsFor } from '../pilots/seats.rules';
import { banOn, buyUnit, type Purchase } from './market.rules';

/** Caps the list of prices, since an adjustment can give a company a million points. */
export const MOST_PRICES = 100;

export const MOST_CREWS = 24;

export interface PointsPrice {
  points: number;
  price: number;
  affordable: boolean;
}

export interface Discount {
  faction: string;
  maxPoints: number;
  /** The price when `maxPoints` are spent. */
  price: number;
  prices: PointsPrice[];
}

export interface Quote {
  affordable: boolean;
  discounts: Discount[];
  freeCrewIds: string[];
}

/** What a design would cost this company, found by trying the real purchase rules. */
export function quoteFor(books: Books, design: Design): Quote {
  const { rules } = books;
  const sellers = rules.factions.filter(
    (faction) => pointsWith(books, faction.name) > 0 && sells(rules, faction, design),
  );
  const discounts = sellers.map((faction) => discountWith(books, design, faction));
  return {
    affordable: canAfford(books, design.cost),
    discounts: banOn(rules, design) === null ? discounts : [],
    freeCrewIds: freeCrewsFor(books, design)
      .slice(0, MOST_CREWS)
      .map(({ id }) => id),
  };
}

export interface BasketQuote {
  price: number;
  shortfall: number;
  tons: number;
  battleValue: number;
}

/** Makes the purchases in turn with a bottomless treasury, so that a basket that is too dear has a price too. */
export function quoteBasket(
  books: Books,
  purchases: readonly Purchase[],
  designs: readonly Design[],
): BasketQuote {
  const lookups = scratchLookups(designs);
  const bought = purchases.reduce(
    (before, purchase) => buyUnit(before, purchase, lookups),
    withCompany(books, { treasury: MAX_BALANCE }),
  );
  const price = MAX_BALANCE - bought.company.treasury;
  const strength = strengthOf(purchases.map(({ designId }) => designFrom(designs, designId)));
  return { price, shortfall: shortfallOf(books, price), ...strength };
}

function discountWith(books: Books, design: Design, faction: Faction): Discount {
  const priceWith = (points: number): number =>
    design.cost - worthOfPoints(books, design, faction, points);
  const held = pointsWith(books, faction.name);
  const maxPoints = mostAllowed(held, (points) => !refusalFrom(() => priceWith(points)));
  const prices = Array.from({ length: Math.min(maxPoints, MOST_PRICES) }, (_, index) => {
    const price = priceWith(index + 1);
    return { points: index + 1, price, affordable: canAfford(books, price) };
  });
  return { faction: faction.name, maxPoints, price: priceWith(maxPoints), prices };
}

/** Binary search for the largest allowed count. Assumes that every smaller count is allowed too. */
function mostAllowed(limit: number, isAllowed: (count: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (isAllowed(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
