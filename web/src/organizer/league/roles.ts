import type { Member } from 'paymaster/api';
import { choicesOf } from '../../kit/fields';

export const ROLES = choicesOf<Member['role']>(['player', 'organizer', 'auditor']);

export const ROLE_HINTS: Record<Member['role'], string> = {
  player: 'Runs one company.',
  organizer: 'May do anything, for any company, and may run one too.',
  auditor: 'Reads everything, and changes nothing.',
};
