import type { Design } from '../core/design';
import { sum } from '../core/money';
import { Refusal } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { Chance } from './chance.rules';
import { type Figures, Tabulator } from './figures.rules';
import { ModelSeason } from './season.rules';
import { strategiesFor, strategyOfSeat } from './strategies.rules';

export interface Trial {
  players: number;
  rounds: number;
  seed: number;
  lossPercent: number;
}

export const USUAL_TRIAL: Trial = { players: 8, rounds: 12, seed: 1, lossPercent: 100 };

/** A playtest has as many seasons as fit in this many tables, which bounds its time. */
const TABLES = 1200;
const MOST_SEASONS = 50;
/** A move is not interrupted, and takes longer the more crews a company has. */
const MOST_CREWS = 50;

/** Many seasons under one rulebook. */
export class Playtest {
  readonly seasons: number;
  private readonly tabulator = new Tabulator();
  private readonly strategies: ReturnType<typeof strategiesFor>;

  constructor(
    private readonly rules: Rulebook,
    private readonly market: readonly Design[],
    private readonly trial: Trial,
  ) {
    if (market.length === 0) {
      const detail = 'A playtest needs a catalog with a mech or a vehicle that these rules sell';
      throw new Refusal('design_unavailable', detail);
    }
    if (sum(rules.founding.crews.map(({ count }) => count)) > MOST_CREWS) {
      throw new Refusal('roster_full', `A playtest takes at most ${MOST_CREWS} founding crews`);
    }
    const tables = Math.floor(trial.players / 2) * trial.rounds;
    this.seasons = Math.min(MOST_SEASONS, Math.floor(TABLES / tables));
    this.strategies = strategiesFor(market);
  }

  /** Each season has its own seed, so that two rulebooks are compared on the same players. */
  season(number: number): ModelSeason {
    const { players, rounds, seed, lossPercent } = this.trial;
    const strategies = Array.from(
      { length: players },
      (_, seat) => this.strategies[strategyOfSeat(number * players + seat)],
    );
    const chance = new Chance((seed % 2 ** 32) * MOST_SEASONS + number);
    const { rules, market } = this;
    return new ModelSeason({ rules, market, strategies, rounds, lossPercent, chance });
  }

  /** Plays one season into the figures. It yields after each move. */
  *play(number: number): Generator<void> {
    const season = this.season(number);
    for (const move of season.moves()) {
      if (move.kind === 'table') this.tabulator.addTable(move);
      yield;
    }
    this.tabulator.addSeason(season.members);
  }

  figures(): Figures {
    return this.tabulator.figures();
  }
}
