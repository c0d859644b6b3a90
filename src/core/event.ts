import type { Fields } from './records';

export const EVENT_KINDS = [
  'league_created',
  'league_changed',
  'rulebook_changed',
  'member_added',
  'member_changed',
  'token_replaced',
  'token_revoked',
  'design_added',
  'design_changed',
  'designs_imported',
  'company_founded',
  'company_renamed',
  'company_folded',
  'company_adjusted',
  'roster_imported',
  'unit_bought',
  'unit_renamed',
  'unit_repaired',
  'unit_sold',
  'unit_upgraded',
  'pilot_recruited',
  'pilot_renamed',
  'pilot_trained',
  'pilot_promoted',
  'seats_assigned',
  'mission_proposed',
  'mission_signed',
  'mission_reported',
  'mission_disputed',
  'mission_confirmed',
  'mission_cancel_requested',
  'mission_cancelled',
  'mission_amended',
  'washup_advanced',
  'washup_closed',
  'captive_given_up',
  'captive_released',
  'persuasion_rolled',
  'deal_proposed',
  'deal_accepted',
  'deal_settled',
  'deal_declined',
  'deal_withdrawn',
  'event_undone',
  'scenario_started',
  'scenario_moved',
  'checkpoint',
  'mission_changed',
  'mission_voided',
  'event_rewound',
  'season_started',
  'season_renamed',
  'round_started',
  'round_cancelled',
  'invitation_made',
  'invitation_withdrawn',
  'device_added',
  'notes_changed',
  'mission_reconciled',
  'sign_in_approved',
  'member_forgotten',
  'company_handed_over',
  'league_restored',
  'signature_withdrawn',
  'mission_forfeited',
  'table_added',
  'round_briefed',
  'tool_connected',
  'orders_placed',
  'webhook_added',
  'webhook_resumed',
  'webhook_removed',
  'cancel_request_withdrawn',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** The kinds of event that correct a confirmed game. Each has that game as its `missionId`. */
export const GAME_CORRECTIONS = [
  'mission_amended',
  'mission_voided',
  'mission_reconciled',
] as const satisfies EventKind[];

export function correctsGame({ kind }: Pick<LeagueEvent, 'kind'>): boolean {
  return (GAME_CORRECTIONS as readonly EventKind[]).includes(kind);
}

/** The kinds of record that an event can make or change. */
export const RECORDS = [
  'league',
  'rulebook',
  'season',
  'round',
  'member',
  'token',
  'invitation',
  'design',
  'catalog',
  'company',
  'faction_points',
  'unit',
  'pilot',
  'mission',
  'washup',
  'deal',
  'scenario',
] as const;
export type RecordKind = (typeof RECORDS)[number];

/**
 * The changed fields of one record. `before` is null if it was created, and `after` if it was
 * deleted.
 */
export interface Effect {
  record: RecordKind;
  id: string;
  before: Fields | null;
  after: Fields | null;
}

/**
 * The version of an event's structure and hashing. Adding a field to a table does not change it.
 */
export const EVENT_FORMAT = 2;

/** The format of the events that version 1 stored, before events were chained. */
export const UNCHAINED_FORMAT = 1;

/**
 * Whether version 1 stored the event. Its events have effects for rosters, but none for missions,
 * deals or members.
 */
export function predatesChain({ formatVersion }: Pick<LeagueEvent, 'formatVersion'>): boolean {
  return formatVersion === UNCHAINED_FORMAT;
}

export interface LeagueEvent {
  id: string;
  leagueId: string;
  seq: number;
  formatVersion: number;
  kind: EventKind;
  /** Null for the admin. */
  actorId: string | null;
  /** The token (device) that the actor used. */
  tokenId: string | null;
  /** Every company whose roster, mission or deal it changed. */
  companyIds: string[];
  /** The game that it belongs to. */
  missionId: string | null;
  /** `missionId`, plus any other mission that the event changed. */
  missionIds: string[];
  dealIds: string[];
  scenarioId: string | null;
  /** The units and pilots that it changed, or made an entry for. */
  subjectIds: string[];
  /** Names members only by `mention`. */
  summary: string;
  reason: string | null;
  conflictOfInterest: boolean;
  /** The event that this undo takes back. */
  undoes: string | null;
  /** The events that this rewind takes back, newest first. */
  rewinds: string[];
  effects: Effect[];
  recordedAt: string;
  prevHash: string;
  hash: string;
}
