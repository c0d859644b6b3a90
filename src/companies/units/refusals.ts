import type { RefusalCode } from '../../core/refusal-codes';
import { RECRUIT_REFUSALS } from '../pilots/refusals';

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
