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

/** The states of a game that has no result. At a round's table, they leave its companies free. */
export const ANNULLED_STATES = ['cancelled', 'voided'] as const;

/** The states of a game that does not count as played, and never will. */
export const UNPLAYED_STATES = [...ANNULLED_STATES, 'forfeited'] as const;

/** The API shows a `confirmed` mission as `settling` or `closed`, depending on its wash-ups. */
export const MISSION_STATES = [...UNCONFIRMED_STATES, 'confirmed', ...UNPLAYED_STATES] as const;
export type MissionState = (typeof MISSION_STATES)[number];

export function isUnconfirmed({ state }: Pick<Mission, 'state'>): boolean {
  return (UNCONFIRMED_STATES as readonly MissionState[]).includes(state);
}

/** A unit and its crew as they were signed; upkeep is charged on this. */
export interface ForceUnit {
  unitId: string;
  name: string;
  type: UnitType;
  tons: number;
  cost: number;
  battleValue: number | null;
  /** Null if the unit has no battle value, or the force was signed before version 3. */
  adjustedBattleValue: number | null;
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

/** A company in a mission, or null for the guest, of which there is at most one. */
export type PartyId = string | null;

/** One party's contract. Exactly one of `companyId` and `guest` is set. */
export interface Contract {
  side: Side;
  companyId: PartyId;
  guest: string | null;
  /** A company may leave it open until it signs. */
  employer: string | null;
  /** The company chose the employer when it signed, so withdrawing the signature clears it. */
  choseEmployer: boolean;
  pay: number;
  /** The salvage rights of the proposal. */
  agreedRights: SalvageRights;
  /** `agreedRights`, raised on signing if a clause gives better ones. */
  salvageRights: SalvageRights;
  clauses: string[];
  signed: boolean;
  force: ForceUnit[];
  washupId: string | null;
  rescues: Rescue[];
}

/** Who on the other side took a lost unit, and who shot it. Null where the report does not say. */
export interface Credit {
  claimedBy: string | null;
  destroyedBy: string | null;
}

export interface UnitResult extends Credit {
  unitId: string;
  fate: Fate;
  crew: CrewFate;
  rescueRolls: number[];
  damage: ReportedDamage;
}

/** A unit that a guest left on the field, known only by its design. */
export interface GuestWreck extends Credit {
  designId: string;
  name: string | null;
  fate: 'abandoned' | 'wrecked';
  damage: ReportedDamage;
}

export interface SideResult {
  outcome: Outcome;
  payPercent: number | null;
  /** Whether the lead company's force was painted. */
  painted: boolean;
  allies: { companyId: string; painted: boolean }[];
  /** Every unit of the side, in the order of its contracts and their forces. */
  units: UnitResult[];
  wrecks: GuestWreck[];
}

export interface Battle extends Record<Side, SideResult> {
  title: string | null;
  story: string | null;
  atClub: boolean;
  fieldHeldBy: FieldHolder;
}

export interface Report extends Battle {
  version: number;
}

/** `side` is null when an organizer who is no party raised it. */
export interface Dispute {
  side: Side | null;
  companyId: PartyId;
  reason: string;
}

/** `companyId` is the company that the organizer named; its whole side forfeits. */
export interface Forfeit {
  side: Side;
  companyId: string;
  reason: string;
}

export interface Mission {
  id: string;
  leagueId: string;
  /** Its place among the league's missions. One event may make several. */
  seq: number;
  state: MissionState;
  type: MissionType;
  size: Size;
  /** Both limits apply to each side as a whole. */
  maxTons: number | null;
  maxBattleValue: number | null;
  playedOn: string | null;
  briefing: string;
  /** From 1. A signature names the version that it agrees to. */
  termsVersion: number;
  /** The companies whose players have changed the terms since the proposal. */
  termsChangedBy: string[];
  /** An organizer arranged it, so it may be played past the weekly limit. */
  sanctioned: boolean;
  /** Fixed by the first signature. */
  rulebookVersion: number | null;
  /** The season in which it was confirmed or forfeited. */
  seasonId: string | null;
  roundId: string | null;
  companyIds: string[];
  /** The attackers, then the defenders; each side's lead comes first. */
  contracts: Contract[];
  report: Report | null;
  /** The parties that have confirmed the current report. */
  confirmedBy: PartyId[];
  disputes: Dispute[];
  cancellation: { requestedBy: PartyId[]; reason: string } | null;
  forfeit: Forfeit | null;
  /** Every rescue die rolled in this game. Corrections keep them, so that none can be rerolled. */
  dice: { pilotId: string; rolls: Roll[] }[];
  /**
   * The units and crews that corrections of this game deliberately left unchanged. Null until a
   * correction records the list; version 2's corrections did not.
   */
  leftIds: string[] | null;
  createdAt: string;
}

export function enemyOf(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

export function bySide<Value>(valueOf: (side: Side) => Value): Record<Side, Value> {
  return { attacker: valueOf('attacker'), defender: valueOf('defender') };
}

type Parties = Pick<Mission, 'contracts'>;

export function contractsOn({ contracts }: Parties, side: Side): Contract[] {
  return contracts.filter((contract) => contract.side === side);
}

export function leadOf({ contracts }: Parties, side: Side): Contract {
  const lead = contracts.find((contract) => contract.side === side);
  if (!lead) throw new Error(`A mission has no ${side}`);
  return lead;
}

export function contractOf({ contracts }: Parties, partyId: PartyId): Contract {
  const contract = contracts.find(({ companyId }) => companyId === partyId);
  if (!contract) throw new Error(`${partyId ?? 'A guest'} is no party to the mission`);
  return contract;
}

/** Every signed unit of a side. */
export function forceOf(mission: Parties, side: Side): ForceUnit[] {
  return contractsOn(mission, side).flatMap(({ force }) => force);
}

/** The sides whose parties are all in `partyIds`. */
export function sidesAmong(mission: Parties, partyIds: readonly PartyId[]): Side[] {
  return SIDES.filter((side) =>
    contractsOn(mission, side).every(({ companyId }) => partyIds.includes(companyId)),
  );
}

export function withContract(
  mission: Mission,
  partyId: PartyId,
  change: Partial<Contract>,
): Mission {
  const contracts = mission.contracts.map((contract) =>
    contract.companyId === partyId ? { ...contract, ...change } : contract,
  );
  return { ...mission, contracts };
}

export function reportOf(mission: Mission): Report {
  if (!mission.report) throw new Error(`Mission ${mission.id} has no report`);
  return mission.report;
}

export function resultOf(battle: Battle, side: Side, unitId: string): UnitResult {
  const result = battle[side].units.find((each) => each.unitId === unitId);
  if (!result) throw new Error('A report covers every signed unit');
  return result;
}
