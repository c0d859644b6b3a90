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
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** The fields of one record that an event changed; `before` is null for a record that it made. */
export interface Change {
  record: 'company' | 'unit' | 'pilot' | 'washup';
  id: string;
  before: Record<string, unknown> | null;
  after: Record<string, unknown>;
}

export interface LeagueEvent {
  id: string;
  leagueId: string;
  seq: number;
  kind: EventKind;
  /** Null for the admin. */
  actorId: string | null;
  companyIds: string[];
  missionId: string | null;
  /** The units and pilots that it changed, or made an entry for. */
  subjectIds: string[];
  summary: string;
  reason: string | null;
  conflictOfInterest: boolean;
  /** The event that this one takes back. */
  undoes: string | null;
  changes: Change[];
  recordedAt: string;
}
