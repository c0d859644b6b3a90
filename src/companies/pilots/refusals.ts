import type { RefusalCode } from '../../core/refusal-codes';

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
