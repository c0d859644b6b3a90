import { found } from '../companies/founding.rules';
import { netWorthOf } from '../companies/units/market.rules';
import { type Books, rosterUnits } from '../core/books';
import type { Design } from '../core/design';
import { type Lookups, scratchLookups } from '../core/lookups';
import { bySide, type Side, SIDES, type Size, SIZES } from '../core/mission';
import type { Rulebook } from '../core/rulebook';
import { defaultTons } from '../missions/terms/proposal.rules';
import { entrantsOf, type Lineup } from '../seasons/rounds/entrants.rules';
import { pairRound, type Seating } from '../seasons/rounds/pairing.rules';
import { oddOneOut, roundTerms, tableProposal } from '../seasons/rounds/tables.rules';
import { standingsOf, type Tally } from '../seasons/standings/standings.rules';
import type { Chance } from './chance.rules';
import { type Chore, nextChore } from './chores.rules';
import { type Player, playTable, type Table } from './game.rules';
import type { Strategy } from './strategies.rules';

export interface SeasonPlan {
  rules: Rulebook;
  market: readonly Design[];
  /** One for each player. */
  strategies: readonly Strategy[];
  rounds: number;
  lossPercent: number;
  chance: Chance;
}

export interface Member extends Player {
  tallies: Tally[];
  /** At founding, and after each round. */
  netWorths: number[];
}

export type Move =
  { kind: 'found'; books: Books } | (Chore & { companyId: string }) | ({ kind: 'table' } & Table);

/** How far a player's skill may be from the average, as a share of their force's strength. */
const SKILL_SPREAD = 0.2;

/** One season of a club, played in memory by the real rules. */
export class ModelSeason {
  readonly members: Member[] = [];
  private readonly lookups: Lookups;
  private readonly lineups: Lineup[] = [];
  private readonly rounds: { oddCompanyId: string | null }[] = [];

  constructor(private readonly plan: SeasonPlan) {
    this.lookups = scratchLookups(plan.market);
  }

  /** Plays as it is iterated, so that the caller can pause between any two moves. */
  *moves(): Generator<Move> {
    for (const strategy of this.plan.strategies) yield this.join(strategy);
    for (let round = 0; round < this.plan.rounds; round += 1) {
      const size = SIZES[round % SIZES.length] ?? 'medium';
      for (const seating of this.pair()) yield* this.play(seating, size);
      for (const member of this.members) member.netWorths.push(worthOf(member.books));
    }
  }

  private join(strategy: Strategy): Move {
    const { rules, chance } = this.plan;
    const seq = this.members.length + 1;
    const id = `company-${seq}`;
    const charter = { id, leagueId: '', seq, ownerId: id, name: `Company ${seq}`, foundedAt: '' };
    const books = found(charter, { rules, rulebookVersion: 1 }, [], this.lookups.newId);
    const skill = chance.between(1 - SKILL_SPREAD, 1 + SKILL_SPREAD);
    this.members.push({ books, strategy, skill, tallies: [], netWorths: [worthOf(books)] });
    return { kind: 'found', books };
  }

  private pair(): Seating[] {
    const { lineups, rounds, plan } = this;
    const companies = this.members.map(({ books, tallies, netWorths }) => ({
      ...books.company,
      tallies,
      netWorth: netWorths.at(-1) ?? 0,
    }));
    const pointsFor = plan.rules.standings;
    const standings = standingsOf({
      members: companies,
      companies,
      pointsFor,
      closedWith: new Map(),
    });
    const entrants = entrantsOf(companies, { standings, lineups, rounds });
    const tables = pairRound(entrants, 'bye', plan.chance.dice);
    const odd = oddOneOut(
      companies.map(({ id }) => id),
      tables,
    );
    rounds.push(odd);
    if (odd.byeCompanyId !== null) score(this.member(odd.byeCompanyId), 'bye');
    return tables;
  }

  private *play(seating: Seating, size: Size): Generator<Move> {
    const { rules, lossPercent, chance } = this.plan;
    const lineup = bySide((side) => seating[`${side}Ids`]);
    const players = bySide((side) => this.member(lineup[side][0]));
    for (const side of SIDES) yield* this.prepare(players[side], size);
    const proposal = tableProposal(rules, roundTerms({ size }), seating, chance.dice);
    const table = playTable(proposal, players, { lookups: this.lookups, lossPercent, chance });
    if (table.game) this.lineups.push(lineup);
    for (const side of SIDES) {
      players[side].books = table.books[side];
      score(players[side], resultOf(table, side));
    }
    yield { kind: 'table', ...table };
  }

  private *prepare(member: Member, size: Size): Generator<Move> {
    const { rules, chance } = this.plan;
    const maxTons = defaultTons(rules, { size }) ?? Infinity;
    const preparation = { strategy: member.strategy, maxTons, lookups: this.lookups, chance };
    for (let next; (next = nextChore(member.books, preparation));) {
      member.books = next.books;
      yield { ...next.chore, companyId: next.books.company.id };
    }
  }

  private member(companyId?: string): Member {
    const member = this.members.find(({ books }) => books.company.id === companyId);
    if (!member) throw new Error('Only members are paired');
    return member;
  }
}

function worthOf(books: Books): number {
  return netWorthOf(books.rules, books.company, rosterUnits(books));
}

/** A side that cannot sign forfeits, and scores nothing. */
function resultOf({ game, absent }: Table, side: Side): Tally['result'] | null {
  return game?.report[side].outcome ?? (absent.includes(side) ? null : 'forfeit');
}

function score({ tallies }: Member, result: Tally['result'] | null): void {
  if (result !== null) tallies.push({ seasonId: '', result, inRound: true, times: 1 });
}
