import type { StageName } from './washup';

export const ASSETS = ['cbills', 'faction_points', 'skill_points'] as const;
export type Asset = (typeof ASSETS)[number];

export const CATEGORIES = [
  'opening_balance',
  'contract_pay',
  'clause_bonus',
  'club_bonus',
  'painted_bonus',
  'transport',
  'transport_cover',
  'maintenance',
  'salary',
  'repair',
  'ransom',
  'salvage',
  'sale',
  'purchase',
  'buy_back',
  'upgrade',
  'recruitment',
  'adjustment',
  'mission_result',
  'participation',
  'bonus',
  'training',
  'defection',
  'trade',
  'payment',
  'light_force',
  'relief',
] as const;
export type Category = (typeof CATEGORIES)[number];

/** The part of a ledger entry that the rules decide. The store adds the rest when it saves. */
export interface Movement {
  seq: number;
  asset: Asset;
  amount: number;
  balance: number;
  category: Category;
  explanation: string;
  stage: StageName | null;
  missionId: string | null;
  unitId: string | null;
  pilotId: string | null;
  faction: string | null;
  counterpartyId: string | null;
  corrects: number | null;
  rulebookVersion: number;
}

/** A saved movement, linked into its company's hash chain. */
export interface Entry extends Movement {
  hashVersion: number;
  companyId: string;
  actorId: string;
  eventId: string;
  recordedAt: string;
  prevHash: string;
  hash: string;
}
