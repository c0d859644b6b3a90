import type { ReportedDamage } from './damage';
import type { UnitType } from './design';
import type { Roll } from './dice';
import type { Rating } from './pilot';

export const MISSION_TYPES = [
  'take_the_position',
  'open_engagement',
  'assassination',
  'escort',
  'diversion',
  'sabotage',
  'rapid_recon',
  'extraction',
] as const;
export type MissionType = (typeof MISSION_TYPES)[number];

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];

export const FIELD_HOLDERS = [...SIDES, 'nobody'] as const;
export type FieldHolder = (typeof FIELD_HOLDERS)[number];

export const OUTCOMES = ['success', 'failure', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const FATES = ['survived', 'abandoned', 'wrecked', 'annihilated'] as const;
export type Fate = (typeof FATES)[number];

export const CREW_FATES = ['safe', 'stranded', 'killed'] as const;
export type CrewFate = (typeof CREW_FATES)[number];

export const SALVAGE_RIGHTS = [0, 50, 100] as const;
export type SalvageRights = (typeof SALVAGE_RIGHTS)[number];

/** `recovered` needs no roll; `swapped` failed its roll but goes home in the prisoner swap. */
export const RESCUE_RESULTS = ['recovered', 'rescued', 'captured', 'swapped'] as const;

export const UNCONFIRMED_STATES = ['proposed', 'signed', 'reported', 'disputed'] as const;

/** A `confirmed` mission reads as `settling` or `closed`, according to its wash-ups. */
export const MISSION_STATES = [...UNCONFIRMED_STATES, 'confirmed', 'cancelled'] as const;
export type MissionState = (typeof MISSION_STATES)[number];

/** A unit and its crew as they were signed; upkeep is charged on this. */
export interface ForceUnit {
  unitId: string;
  name: string;
  type: UnitType;
  tons: number;
  cost: number;
  troopers: number | null;
  activeProbe: boolean;
  fullHeadEjection: boolean;
  pilotId: string;
  pilotName: string;
  rating: Rating;
  commander: boolean;
}

export interface Rescue {
  pilotId: string;
  target: number | null;
  rolls: Roll[];
  result: (typeof RESCUE_RESULTS)[number];
}

/** One side's contract. Exactly one of `companyId` and `guest` is set. */
export interface Contract {
  companyId: string | null;
  guest: string | null;
  employer: string | null;
  pay: number;
  salvageRights: SalvageRights;
  clauses: string[];
  signed: boolean;
  force: ForceUnit[];
  washupId: string | null;
  rescues: Rescue[];
}

export interface UnitResult {
  unitId: string;
  fate: Fate;
  crew: CrewFate;
  rescueRolls: number[];
  damage: ReportedDamage;
}

/** A unit that a guest left on the field, known only by its design. */
export interface GuestWreck {
  designId: string;
  name: string | null;
  fate: 'abandoned' | 'wrecked';
  damage: ReportedDamage;
}

export interface SideResult {
  outcome: Outcome;
  payPercent: number | null;
  painted: boolean;
  /** Every unit of the force, in force order. */
  units: UnitResult[];
  wrecks: GuestWreck[];
}

export interface Battle extends Record<Side, SideResult> {
  atClub: boolean;
  fieldHeldBy: FieldHolder;
}

export interface Report extends Battle {
  version: number;
  confirmedBy: Side[];
}

export interface Mission extends Record<Side, Contract> {
  id: string;
  leagueId: string;
  seq: number;
  state: MissionState;
  type: MissionType;
  size: Size;
  maxTons: number | null;
  playedOn: string | null;
  /** Fixed by the first signature. */
  rulebookVersion: number | null;
  companyIds: string[];
  report: Report | null;
  /** `side` is null when an organizer who is no party raised it. */
  dispute: { side: Side | null; reason: string } | null;
  cancellation: { requestedBy: Side[]; reason: string } | null;
  createdAt: string;
}

export function enemyOf(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

export function sideOf(mission: Mission, companyId: string): Side {
  return mission.attacker.companyId === companyId ? 'attacker' : 'defender';
}

export function withContract(mission: Mission, side: Side, change: Partial<Contract>): Mission {
  return { ...mission, [side]: { ...mission[side], ...change } };
}

export function reportOf(mission: Mission): Report {
  if (!mission.report) throw new Error(`Mission ${mission.id} has no report`);
  return mission.report;
}
