import type { Books } from '../../core/books';
import type { Design } from '../../core/design';
import { canAfford, pointsWith } from '../../core/posting';
import { refusalFrom } from '../../core/refusal';
import type { Faction } from '../../core/rulebook';
import { worthOfPoints } from '../faction-points/faction-points.rules';
import { sells } from '../faction-points/factions.rules';
import { freeCrewsFor } from '../pilots/seats.rules';
import { banOn } from './market.rules';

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
