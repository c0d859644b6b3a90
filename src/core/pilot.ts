import { MOTIVES } from './design';
import type { Roll } from './dice';

export const SKILLS = ['gunnery', 'piloting'] as const;
export type Skill = (typeof SKILLS)[number];
export type Skills = Record<Skill, number>;

export const BEST_SKILL = 0;
export const WORST_SKILL = 8;

export const RATINGS = ['green', 'regular', 'veteran', 'elite'] as const;
export type Rating = (typeof RATINGS)[number];

export const TRADES = ['mech', 'aerospace', 'protomech', ...MOTIVES, 'troops'] as const;
export type Trade = (typeof TRADES)[number];

export const ROSTER_STATUSES = ['active', 'stranded', 'captive'] as const;

/** `undone` is a crew whose hiring was taken back; its id may be used again. */
export const PILOT_STATUSES = [...ROSTER_STATUSES, 'killed', 'departed', 'undone'] as const;
export type PilotStatus = (typeof PILOT_STATUSES)[number];

export interface Pilot extends Skills {
  id: string;
  leagueId: string;
  companyId: string;
  position: number;
  name: string;
  notes: string;
  externalId: string | null;
  skillPoints: number;
  commander: boolean;
  trade: Trade | null;
  status: PilotStatus;
  unitId: string | null;
  /** Whether the crew has ever had a seat in this company. */
  hadSeat: boolean;
  /** The company's game count when the crew was last left without a seat. */
  seatlessSince: number | null;
  /** The cost of the unit that the crew was pushed out of; it refuses anything cheaper. */
  seatFloor: number;
  /** The company that holds a captive; null when a guest does. */
  captorId: string | null;
  /** The game in which a captive was taken. */
  captureMissionId: string | null;
  givenUp: boolean;
  /**
   * The captor's last attempt to persuade the crew. Corrections keep it, so that the die cannot be
   * rerolled.
   */
  persuasion: Persuasion | null;
}

export interface Persuasion extends Roll {
  /** The game in which the crew was taken. */
  missionId: string | null;
}

export const NOT_HELD = { captorId: null, captureMissionId: null, givenUp: false } as const;

export function ratingOf({ gunnery, piloting }: Skills): Rating {
  const total = gunnery + piloting;
  if (total >= 10) return 'green';
  if (total >= 8) return 'regular';
  return total >= 6 ? 'veteran' : 'elite';
}

export function isOnRoster({ status }: Pilot): boolean {
  return (ROSTER_STATUSES as readonly PilotStatus[]).includes(status);
}
