import type { DamageCategory } from './damage';
import basic from './basic-rulebook.json';
import type { TechBase, UnitType } from './design';
import { type MissionType, type Outcome, OUTCOMES, type SalvageRights, type Size } from './mission';
import type { Rating, Skill, Skills } from './pilot';

export const UNCLAIMED_WRECKS = ['lost', 'returned'] as const;

export const UNLISTED_SELLERS = ['nobody', 'anyone'] as const;
export const TRADE_POLICIES = ['off', 'approved', 'open'] as const;

/** All that gives points in the standings. `forfeit` is an enemy's. */
export const SCORED = [...OUTCOMES, 'bye', 'forfeit'] as const;

export interface Faction {
  name: string;
  aliases: string[];
  groups: string[];
}

export interface Clause {
  points: number;
  salvageRights?: SalvageRights;
  transportCoverPercent?: number;
  payBonusPercent?: number;
}

export interface PointChanges {
  attackerSuccess: number;
  defenderSuccess: number;
  failure: number;
  draw: number;
}

export interface Rulebook {
  founding: { funds: number; crews: (Skills & { count: number; commander: boolean })[] };
  missions: {
    maxUnits: number;
    defaultPay: Record<Size, number>;
    defaultTons: Record<Size, number | null>;
    maxPlayerPay: number;
    defenderHoldsField: MissionType[];
    playersSetTerms: boolean;
    gamesPerWeek: number | null;
    bothMaySucceed: boolean;
    battleValueBySkill: boolean;
    earlyRecall: boolean;
  };
  pay: {
    percent: Record<Outcome, number>;
    clubBonus: number;
    paintedBonus: number;
    fullPayForcePercent: number;
    reliefPercent: number;
  };
  factionPoints: { floor: number; purchaseValue: number; change: Record<Size, PointChanges> };
  clauses: Record<string, Clause>;
  upkeep: { transportPerTon: number; maintenancePercent: number; salary: Record<Rating, number> };
  repairs: {
    categories: Record<DamageCategory, { percent: number; gamesOut: number }>;
    engineHitPercent: number;
    gyroHitPercent: number;
    motiveHitPercent: number;
  };
  rescue: { target: number; targetWithProbe: number; persuadeTarget: number };
  salvage: { unclaimedWrecks: (typeof UNCLAIMED_WRECKS)[number] };
  market: {
    salePercent: number;
    scrapPercent: number;
    bannedTech: TechBase[];
    bannedTypes: UnitType[];
    playersMayAddDesigns: boolean;
    unlistedSoldBy: (typeof UNLISTED_SELLERS)[number];
    maxYear: number | null;
  };
  upgrades: { markupPercent: number; minimumPercent: number };
  skills: {
    participationPoints: number;
    excellencePoints: number;
    raidPoints: Record<Size, number>;
    maxGap: number;
    /** By the level reached, 0 to 7. */
    costToReach: Record<Skill, Record<number, number>>;
  };
  recruiting: Skills & { fee: number; patienceGames: number; neverSeatedLeave: boolean };
  deals: { approvalAbove: number | null; trades: (typeof TRADE_POLICIES)[number] };
  standings: Record<(typeof SCORED)[number], number> & { sideGames: boolean };
  factions: Faction[];
}

/** The `basic` preset, and the value of anything that a stored rulebook lacks. */
export const BASIC_RULEBOOK = basic as Rulebook;

export const PRESET_NAMES = ['basic', 'club'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

/** What a new league begins with, and an older one is advised to adopt. */
export const RECOMMENDED: Preset = 'club';

/** The rulebooks that a league may begin with. */
export const PRESETS: Record<Preset, Rulebook> = {
  basic: BASIC_RULEBOOK,
  club: {
    ...BASIC_RULEBOOK,
    missions: {
      ...BASIC_RULEBOOK.missions,
      defaultPay: { small: 3_500_000, medium: 5_500_000, large: 7_500_000 },
      defaultTons: { small: 120, medium: 180, large: 240 },
      playersSetTerms: false,
      gamesPerWeek: 2,
      bothMaySucceed: false,
      battleValueBySkill: true,
      earlyRecall: true,
    },
    pay: { ...BASIC_RULEBOOK.pay, fullPayForcePercent: 200, reliefPercent: 30 },
    repairs: {
      ...BASIC_RULEBOOK.repairs,
      categories: {
        ...BASIC_RULEBOOK.repairs.categories,
        heavy: { percent: 10, gamesOut: 1 },
        wrecked: { percent: 25, gamesOut: 2 },
      },
    },
    salvage: { unclaimedWrecks: 'returned' },
    market: { ...BASIC_RULEBOOK.market, unlistedSoldBy: 'anyone' },
    recruiting: { ...BASIC_RULEBOOK.recruiting, neverSeatedLeave: false },
    deals: { ...BASIC_RULEBOOK.deals, approvalAbove: 3_000_000 },
  },
};

/**
 * Fills in defaults for settings added after a rulebook was stored, since stored rulebooks are
 * never rewritten.
 */
export function completeRules(stored: Rulebook): Rulebook {
  const { missions, pay, market, recruiting, deals, standings } = BASIC_RULEBOOK;
  return {
    ...stored,
    missions: { ...missions, ...stored.missions },
    pay: { ...pay, ...stored.pay },
    market: { ...market, ...stored.market },
    recruiting: { ...recruiting, ...stored.recruiting },
    deals: { ...deals, ...stored.deals },
    standings: { ...standings, ...stored.standings },
  };
}

export interface RulebookVersion {
  leagueId: string;
  version: number;
  rules: Rulebook;
  createdAt: string;
}
