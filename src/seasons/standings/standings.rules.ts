import { type Books, rosterUnits } from '../../core/books';
import type { Company } from '../../core/company';
import type { Member } from '../../core/league';
import { type Outcome, OUTCOMES } from '../../core/mission';
import { sum } from '../../core/money';
import type { Rulebook } from '../../core/rulebook';
import { saleValue } from '../../companies/units/market.rules';

/** How many confirmed games a company ended in one way. */
export interface Tally {
  companyId: string;
  outcome: Outcome;
  games: number;
}

export interface LeagueResults {
  members: readonly Pick<Member, 'id' | 'name'>[];
  /** In the order of founding. */
  companies: readonly Pick<Company, 'id' | 'ownerId' | 'name' | 'status' | 'treasury'>[];
  tallies: readonly Tally[];
  /** Of each active company. */
  netWorths: ReadonlyMap<string, number>;
  pointsFor: Rulebook['standings'];
}

export interface Standing {
  rank: number;
  memberId: string;
  memberName: string;
  companyId: string | null;
  companyName: string | null;
  companyIds: string[];
  games: number;
  successes: number;
  draws: number;
  failures: number;
  points: number;
  treasury: number;
  netWorth: number;
  folds: number;
}

type Unranked = Omit<Standing, 'rank'>;

export function netWorthOf(books: Books): number {
  const saleValues = rosterUnits(books).map((unit) => saleValue(books.rules, unit).amount);
  return sum([books.company.treasury, ...saleValues]);
}

/** One row for each member who has run a company. Players level on both counts share a rank. */
export function standingsOf(results: LeagueResults): Standing[] {
  const rows = results.members
    .map((member) => recordOf(member, results))
    .filter(({ companyIds }) => companyIds.length > 0)
    .sort(bestFirst);
  return rows.map((row) => ({
    rank: rows.findIndex((other) => bestFirst(other, row) === 0) + 1,
    ...row,
  }));
}

function bestFirst(a: Unranked, b: Unranked): number {
  return b.points - a.points || b.netWorth - a.netWorth;
}

/** Results follow the player; money stays with the company that folded. */
function recordOf(member: LeagueResults['members'][number], results: LeagueResults): Unranked {
  const companies = results.companies.filter(({ ownerId }) => ownerId === member.id);
  const companyIds = companies.map(({ id }) => id);
  const active = companies.find(({ status }) => status === 'active');
  const tallies = results.tallies.filter(({ companyId }) => companyIds.includes(companyId));
  const count = (outcome: Outcome): number =>
    sum(tallies.filter((tally) => tally.outcome === outcome).map(({ games }) => games));
  return {
    memberId: member.id,
    memberName: member.name,
    companyId: active?.id ?? null,
    companyName: active?.name ?? null,
    companyIds,
    games: sum(OUTCOMES.map(count)),
    successes: count('success'),
    draws: count('draw'),
    failures: count('failure'),
    points: sum(OUTCOMES.map((outcome) => count(outcome) * results.pointsFor[outcome])),
    treasury: active?.treasury ?? 0,
    netWorth: (active && results.netWorths.get(active.id)) ?? 0,
    folds: companies.filter(({ status }) => status === 'folded').length,
  };
}
