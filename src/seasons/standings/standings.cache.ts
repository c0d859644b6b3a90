import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { netWorthOf } from '../../companies/units/market.rules';
import type { Company } from '../../core/company';
import type { EventKind } from '../../core/event';
import type { League } from '../../core/league';
import { distinct, groupBy } from '../../core/records';
import { CompanyEntity, MemberEntity, WashupEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { changesAfter, closingRulebooks, talliesOf, unitsOwnedBy } from './standings.queries';
import type { LeagueResults, Scorecard } from './standings.rules';

/** Cached results, with the league row as it was when they were computed. */
interface CachedResults extends LeagueResults {
  league: League;
}

const MAX_CACHED_COMPANIES = 10_000;

/**
 * These events can affect companies that they do not list, so they invalidate the league's whole
 * entry.
 */
const INVALIDATES_ALL: readonly EventKind[] = [
  'rulebook_changed',
  'member_changed',
  'member_forgotten',
  'league_restored',
  'season_started',
  'round_cancelled',
];

/**
 * Caches each league's results, because a rank depends on every company's games and units, which
 * are too many to read per request. The event log tells which companies to reload.
 */
@Injectable()
export class StandingsCache {
  private readonly byLeague = new LRUCache<string, CachedResults>({
    maxSize: MAX_CACHED_COMPANIES,
    sizeCalculation: ({ companies }) => companies.length + 1,
  });

  /** The reader must be a snapshot, so that the league's head matches the rows read. */
  async results(reader: Reader): Promise<LeagueResults> {
    const league = await reader.league();
    const last = this.byLeague.get(league.id);
    if (last?.league.head === league.head) return last;
    const results = (last && (await refreshed(reader, last))) ?? (await loadResults(reader));
    this.byLeague.set(league.id, { ...results, league });
    return results;
  }
}

async function loadResults(reader: Reader): Promise<LeagueResults> {
  const closedWith = new Map<string, LeagueResults['pointsFor']>();
  for (const { seasonId, version } of await closingRulebooks(reader)) {
    closedWith.set(seasonId, (await reader.rules(version)).standings);
  }
  return {
    closedWith,
    members: await reader.all(MemberEntity),
    companies: await scorecardsOf(reader, await reader.all(CompanyEntity)),
    pointsFor: (await reader.rules()).standings,
  };
}

/** Reloads only the companies changed since `last`. Returns null if a full reload is needed. */
async function refreshed(reader: Reader, last: CachedResults): Promise<LeagueResults | null> {
  const changes = await changesAfter(reader, last.league.eventCount);
  if (changes?.from !== last.league.head) return null;
  if (changes.kinds.some((kind) => INVALIDATES_ALL.includes(kind))) return null;
  const fresh = await scorecardsOf(
    reader,
    await reader.findByIds(CompanyEntity, changes.companyIds),
  );
  const others = last.companies.filter(({ id }) => !changes.companyIds.includes(id));
  const hasNewOwner = fresh.some(({ ownerId }) => !last.members.some(({ id }) => id === ownerId));
  return {
    members: hasNewOwner ? await reader.all(MemberEntity) : last.members,
    companies: [...others, ...fresh].sort((a, b) => a.seq - b.seq),
    pointsFor: last.pointsFor,
    closedWith: last.closedWith,
  };
}

async function scorecardsOf(reader: Reader, companies: readonly Company[]): Promise<Scorecard[]> {
  if (companies.length === 0) return [];
  const ids = companies.map(({ id }) => id);
  const activeIds = companies.filter(({ status }) => status === 'active').map(({ id }) => id);
  const washupIds = distinct(companies.map(({ openWashupId }) => openWashupId));
  const tallies = await talliesOf(reader, ids);
  const units = groupBy(await unitsOwnedBy(reader, activeIds), ({ companyId }) => companyId);
  const washups = await reader.findByIds(WashupEntity, washupIds);
  const { rulebookVersion } = await reader.league();
  const cards: Scorecard[] = [];
  for (const company of companies) {
    // As on its roster, a company in a wash-up values its units by that wash-up's rulebook.
    const washup = washups.find(({ id }) => id === company.openWashupId);
    const rules = await reader.rules(washup?.rulebookVersion ?? rulebookVersion);
    const netWorth = netWorthOf(rules, company, units.get(company.id) ?? []);
    cards.push({ ...company, tallies: tallies.get(company.id) ?? [], netWorth });
  }
  return cards;
}
