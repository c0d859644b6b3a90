import type { League } from './league';
import type { SalvageRights, Size } from './mission';

/** What an active company was worth when its season closed, or a round began. */
export interface NetWorth {
  companyId: string;
  treasury: number;
  netWorth: number;
}

export interface Season {
  id: string;
  leagueId: string;
  number: number;
  name: string;
  startedAt: string;
  closedAt: string | null;
  /** Empty while it is open. */
  netWorths: NetWorth[];
}

export function firstSeason(id: string, league: Pick<League, 'id' | 'createdAt'>): Season {
  const { id: leagueId, createdAt: startedAt } = league;
  return { id, leagueId, number: 1, name: 'Season 1', startedAt, closedAt: null, netWorths: [] };
}

/** What a round's tables have in common, unless one says otherwise. */
export interface RoundTerms {
  size: Size;
  maxTons: number | null;
  maxBattleValue: number | null;
  salvageRights: SalvageRights;
  /** The players name their employers when they sign, and none is drawn. */
  openEmployers: boolean;
}

/** One club night. The players at each table are stored on that table's mission. */
export interface Round {
  id: string;
  leagueId: string;
  seq: number;
  seasonId: string;
  /** From 1 in each season. */
  number: number;
  playedOn: string;
  briefing: string;
  /** For a table that is added later. Null, like `netWorths`, for a round that version 2 stored. */
  terms: RoundTerms | null;
  /**
   * Each company's worth when this round began, which breaks ties in the standings of the round
   * before.
   */
  netWorths: NetWorth[] | null;
  /** The tables, in order. */
  missionIds: string[];
  /** The company left over by the pairing, whether it got a bye or joined a side. */
  oddCompanyId: string | null;
  byeCompanyId: string | null;
}
