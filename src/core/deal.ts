export const DEAL_KINDS = ['ransom', 'buy_back'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export const LIVE_DEAL_STATUSES = ['open', 'awaiting_approval'] as const;
export const DEAL_STATUSES = [
  ...LIVE_DEAL_STATUSES,
  'settled',
  'declined',
  'withdrawn',
  'lapsed',
] as const;
export type DealStatus = (typeof DEAL_STATUSES)[number];

/** A party of null is the guest that holds the captive. */
export interface Deal {
  id: string;
  leagueId: string;
  seq: number;
  kind: DealKind;
  status: DealStatus;
  price: number;
  pilotId: string | null;
  unitId: string | null;
  proposedBy: string | null;
  payerId: string;
  payeeId: string | null;
  createdAt: string;
  closedAt: string | null;
}
