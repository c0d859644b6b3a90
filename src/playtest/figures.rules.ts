import type { Category } from '../core/entry';
import { shareOf } from '../core/money';
import { groupBy } from '../core/records';
import type { Table } from './game.rules';
import type { Member } from './season.rules';
import { STRATEGY_NAMES, type StrategyName } from './strategies.rules';

/** A game is lopsided if one force has more than this many times the other's battle value. */
const LOPSIDED = 1.5;

export interface Spread {
  poorestTenth: number;
  median: number;
  richestTenth: number;
}

export interface StrategyEnding {
  strategy: StrategyName;
  label: string;
  companies: number;
  medianNetWorth: number;
  winPercent: number;
}

export interface Figures {
  seasons: number;
  netWorth: (Spread & { round: number })[];
  strategies: StrategyEnding[];
  tables: number;
  unplayedPercent: number;
  lopsidedPercent: number;
  money: { category: Category; amount: number }[];
}

type Ending = Omit<Member, 'books' | 'skill'>;

/** Adds up seasons as they are played, and keeps none of their books. */
export class Tabulator {
  private readonly endings: Ending[] = [];
  private readonly totals = new Map<Category, number>();
  private readonly counts = { seasons: 0, tables: 0, games: 0, lopsided: 0 };

  addTable({ game }: Table): void {
    this.counts.tables += 1;
    if (!game) return;
    const { attacker, defender } = game.battleValues;
    this.counts.games += 1;
    if (Math.max(attacker / defender, defender / attacker) > LOPSIDED) this.counts.lopsided += 1;
  }

  addSeason(members: readonly Member[]): void {
    this.counts.seasons += 1;
    for (const { books, strategy, tallies, netWorths } of members) {
      this.endings.push({ strategy, tallies, netWorths });
      for (const { asset, category, amount } of books.movements) {
        if (asset === 'cbills') {
          this.totals.set(category, (this.totals.get(category) ?? 0) + amount);
        }
      }
    }
  }

  figures(): Figures {
    const { endings, counts } = this;
    const byStrategy = groupBy(endings, ({ strategy }) => strategy.name);
    return {
      seasons: counts.seasons,
      netWorth: (endings[0]?.netWorths ?? []).map((_, round) => ({
        round,
        ...spreadAfter(round, endings),
      })),
      strategies: STRATEGY_NAMES.flatMap((name) => endingOf(byStrategy.get(name) ?? [])),
      tables: counts.tables,
      unplayedPercent: percentage(counts.tables - counts.games, counts.tables),
      lopsidedPercent: percentage(counts.lopsided, counts.games),
      money: [...this.totals]
        .map(([category, total]) => ({ category, amount: shareOf(total, 1, endings.length) }))
        .sort((a, b) => b.amount - a.amount),
    };
  }
}

/** By nearest rank, so each figure is some company's. A negative `round` counts from the end. */
function spreadAfter(round: number, endings: readonly Ending[]): Spread {
  const worths = endings.map(({ netWorths }) => netWorths.at(round) ?? 0).sort((a, b) => a - b);
  const at = (share: number): number => worths[Math.ceil(share * worths.length) - 1] ?? 0;
  return { poorestTenth: at(0.1), median: at(0.5), richestTenth: at(0.9) };
}

function endingOf(endings: readonly Ending[]): StrategyEnding[] {
  const strategy = endings[0]?.strategy;
  if (!strategy) return [];
  const results = groupBy(
    endings.flatMap(({ tallies }) => tallies),
    ({ result }) => result,
  );
  const [won, lost] = [results.get('success')?.length ?? 0, results.get('failure')?.length ?? 0];
  return [
    {
      strategy: strategy.name,
      label: strategy.label,
      companies: endings.length,
      medianNetWorth: spreadAfter(-1, endings).median,
      winPercent: percentage(won, won + lost),
    },
  ];
}

function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10;
}
