import type { RefusalCode } from '../core/refusal-codes';

const CREW: RefusalCode[] = [
  'stage_out_of_order',
  'not_on_roster',
  'pilot_unavailable',
  'unit_committed',
];

export const SEAT_REFUSALS: RefusalCode[] = [...CREW, 'wrong_trade', 'cheaper_unit'];

export const RECRUIT_REFUSALS: RefusalCode[] = [
  ...SEAT_REFUSALS,
  'id_taken',
  'insufficient_funds',
  'roster_full',
];

export const TRAINING_REFUSALS: RefusalCode[] = [
  ...CREW,
  'insufficient_skill_points',
  'skill_gap',
  'skill_at_best',
];

const UNIT: RefusalCode[] = ['stage_out_of_order', 'not_on_roster', 'unit_committed'];
const CATALOG: RefusalCode[] = [
  'unknown_design',
  'tech_banned',
  'design_unavailable',
  'insufficient_funds',
];

export const SALE_REFUSALS: RefusalCode[] = [...UNIT, 'balance_limit'];

export const REPAIR_REFUSALS: RefusalCode[] = [
  ...SALE_REFUSALS,
  'nothing_to_repair',
  'too_many_troopers',
  'insufficient_funds',
];

export const UPGRADE_REFUSALS: RefusalCode[] = [
  ...UNIT,
  ...CATALOG,
  'invalid_upgrade',
  'unit_damaged',
];

export const PURCHASE_REFUSALS: RefusalCode[] = [
  ...RECRUIT_REFUSALS,
  ...CATALOG,
  'unknown_faction',
  'faction_does_not_sell',
  'insufficient_faction_points',
  'faction_points_wasted',
];

export const ORDER_REFUSALS: RefusalCode[] = [
  ...REPAIR_REFUSALS,
  ...PURCHASE_REFUSALS,
  ...UPGRADE_REFUSALS,
  ...TRAINING_REFUSALS,
];
