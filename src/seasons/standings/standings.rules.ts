import type { Company } from '../../core/company';
import { sum } from '../../core/money';
import { groupBy } from '../../core/records';
import type { Rulebook, SCORED } from '../../core/rulebook';
import type { NetWorth, Season } from '../../core/season';

/** How many times a company had one result in one season, in rounds or outside them. */
export interface Tally {
  seasonId: string;
  result: (typeof SCORED)[number];
  inRound: boolean;
  times: number;
}

/** All that the standings need of one company. */
export interface Scorecard extends Pick<
  Company,
  | 'id'
  | 'seq'
  | 'ownerId'
  | 'name'
  | 'status'
  | 'treasury'
  | 'foundedAt'
  | 'foldedAt'
  | 'leaguePoints'
> {
  tallies: readonly Tally[];
  netWorth: number;
}

export interface LeagueResults {
  members: readonly { id: string; name: string }[];
  /** In the order of founding. */
  companies: readonly Scorecard[];
  /** Today's values, and by id those that each closed season ended with. */
  pointsFor: Rulebook['standings'];
  closedWith: ReadonlyMap<string, Rulebook['standings']>;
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
  byes: number;
  forfeitWins: number;
  adjustedPoints: number;
  points: number;
  treasury: number;
  netWorth: number;
  folds: number;
}

type Unranked = Omit<Standing, 'rank'>;

/** One row for each member who has run a company. Tied players share a rank. */
export function standingsOf(results: LeagueResults, season?: Season): Standing[] {
  const companies = season ? asInSeason(results.companies, season) : results.companies;
  const byOwner = groupBy(companies, ({ ownerId }) => ownerId);
  const rows = results.members
    .filter(({ id }) => byOwner.has(id))
    .map((member) => recordOf(member, byOwner.get(member.id) ?? [], results))
    .sort(bestFirst);
  let rank = 0;
  return rows.map((row, place) => {
    const above = rows[place - 1];
    if (!above || bestFirst(above, row) !== 0) rank = place + 1;
    return { rank, ...row };
  });
}

/** The start of a round: its event's `seq` and time, and the net worths that it noted. */
export interface Cutoff {
  seq: number;
  at: string;
  netWorths: NetWorth[] | null;
}

/**
 * A season's table as a round began, from results whose tallies stop there. Version 2's rounds noted
 * no net worths, so there players level on points share a rank.
 */
export function standingsAt(results: LeagueResults, season: Season, cutoff: Cutoff): Standing[] {
  const companies = results.companies
    .filter(({ seq }) => seq < cutoff.seq)
    .map((company) => ({
      ...company,
      leaguePoints: company.leaguePoints.filter(({ seq }) => seq < cutoff.seq),
    }));
  const netWorths =
    cutoff.netWorths ??
    companies
      .filter(({ foldedAt }) => foldedAt === null || foldedAt > cutoff.at)
      .map(({ id }) => ({ companyId: id, treasury: 0, netWorth: 0 }));
  return standingsOf({ ...results, companies }, { ...season, netWorths });
}

export function netWorthsOf(companies: readonly Scorecard[]): NetWorth[] {
  return companies
    .filter(({ status }) => status === 'active')
    .map(({ id, treasury, netWorth }) => ({ companyId: id, treasury, netWorth }));
}

/** The companies of a season, each with that season's results, and as it was when it closed. */
function asInSeason(companies: readonly Scorecard[], season: Season): Scorecard[] {
  const { startedAt, closedAt } = season;
  const atClose = new Map(season.netWorths.map(({ companyId, ...worth }) => [companyId, worth]));
  const isOfSeason = ({ seasonId }: { seasonId: string }): boolean => seasonId === season.id;
  // Results count too, because a fold has the same time as the season's start if the clock was set back.
  const tookPart = ({ foldedAt, tallies, leaguePoints }: Scorecard): boolean =>
    foldedAt === null || foldedAt > startedAt || [...tallies, ...leaguePoints].some(isOfSeason);
  return companies
    .filter(({ foundedAt }) => closedAt === null || foundedAt <= closedAt)
    .filter(tookPart)
    .map((company) => {
      const tallies = company.tallies.filter(isOfSeason);
      const leaguePoints = company.leaguePoints.filter(isOfSeason);
      const worth = atClose.get(company.id);
      return { ...company, tallies, leaguePoints, ...(worth && { ...worth, status: 'active' }) };
    });
}

function bestFirst(a: Unranked, b: Unranked): number {
  return b.points - a.points || b.netWorth - a.netWorth;
}

/** Results add up over all of a player's companies; money counts only for the active one. */
function recordOf(
  member: LeagueResults['members'][number],
  companies: readonly Scorecard[],
  { pointsFor, closedWith }: LeagueResults,
): Unranked {
  const active = companies.find(({ status }) => status === 'active');
  const counts = { success: 0, draw: 0, failure: 0, bye: 0, forfeit: 0 };
  const adjustedPoints = sum(
    companies.flatMap(({ leaguePoints }) => leaguePoints.map(({ points }) => points)),
  );
  let points = adjustedPoints;
  for (const { seasonId, result, inRound, times } of companies.flatMap(({ tallies }) => tallies)) {
    counts[result] += times;
    const values = closedWith.get(seasonId) ?? pointsFor;
    if (inRound || values.sideGames) points += times * values[result];
  }
  return {
    memberId: member.id,
    memberName: member.name,
    companyId: active?.id ?? null,
    companyName: active?.name ?? null,
    companyIds: companies.map(({ id }) => id),
    games: counts.success + counts.draw + counts.failure,
    successes: counts.success,
    draws: counts.draw,
    failures: counts.failure,
    byes: counts.bye,
    forfeitWins: counts.forfeit,
    adjustedPoints,
    points,
    treasury: active?.treasury ?? 0,
    netWorth: active?.netWorth ?? 0,
    folds: companies.filter(({ status }) => status === 'folded').length,
  };
}
