import type { Design, UnitType } from '../core/design';
import { worthInBattle } from './battle.rules';

export const STRATEGY_NAMES = [
  'ordinary',
  'cheap_tanks',
  'dear_mechs',
  'smallest_force',
  'never_repair',
] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export interface Strategy {
  name: StrategyName;
  label: string;
  /** The designs that it buys. */
  shelf: readonly Design[];
  /** The most units that it fields. */
  forceSize: number;
  /** If not, it sells whatever is damaged and buys anew. */
  repairs: boolean;
}

/** The playtest fields only these. */
export const FIELDED_TYPES: readonly UnitType[] = ['mech', 'vehicle'];

/** How many of forty players follow each strategy. Most people come to win games. */
const FOLLOWERS: Record<StrategyName, number> = {
  ordinary: 27,
  cheap_tanks: 6,
  dear_mechs: 4,
  smallest_force: 1,
  never_repair: 2,
};
const CLUB = STRATEGY_NAMES.flatMap((name) => Array<StrategyName>(FOLLOWERS[name]).fill(name));
/** Shares no factor with forty, so stepping by it mixes the club and still meets everybody. */
const STRIDE = 11;

/** Seats are numbered on from one season to the next. */
export function strategyOfSeat(seat: number): StrategyName {
  return CLUB[(seat * STRIDE) % CLUB.length] ?? 'ordinary';
}

/** Shelves are shares of the market, so that they suit any catalog. It must not be empty. */
export function strategiesFor(market: readonly Design[]): Record<StrategyName, Strategy> {
  const perTon = ({ cost, tons }: Design): number => cost / tons;
  const strengthPerTon = (design: Design): number => worthInBattle(design) / design.tons;
  const ofType = (wanted: UnitType): readonly Design[] => {
    const found = market.filter(({ type }) => type === wanted);
    // Catalogs are full of lorries and industrial mechs, which nobody takes to a fight.
    return between(found.length > 0 ? found : market, strengthPerTon, 1 / 3, 1);
  };
  const usual = { forceSize: 12, repairs: true };
  const mechs = between(ofType('mech'), perTon, 0, 0.6);
  return {
    ordinary: { ...usual, name: 'ordinary', label: 'Ordinary mechs', shelf: mechs },
    cheap_tanks: {
      ...usual,
      name: 'cheap_tanks',
      label: 'Cheap tanks',
      shelf: between(ofType('vehicle'), perTon, 0, 0.6),
    },
    dear_mechs: {
      ...usual,
      name: 'dear_mechs',
      label: 'A few dear mechs',
      shelf: between(ofType('mech'), ({ cost }) => cost, 0.5, 0.8),
    },
    smallest_force: {
      ...usual,
      name: 'smallest_force',
      label: 'The smallest force',
      shelf: between(market, ({ cost }) => cost, 0, 0.02),
      forceSize: 1,
    },
    never_repair: {
      ...usual,
      name: 'never_repair',
      label: 'Never repairing',
      shelf: mechs,
      repairs: false,
    },
  };
}

/** The designs from one share of the way up a ranking to another; always at least one. */
function between(
  designs: readonly Design[],
  rank: (design: Design) => number,
  from: number,
  to: number,
): Design[] {
  const ranked = designs.toSorted((a, b) => rank(a) - rank(b));
  return ranked.slice(Math.floor(from * ranked.length), Math.ceil(to * ranked.length));
}
