import type { EventKind, LeagueEvent } from '../../core/event';
import type { Reader } from '../../store/reader';
import { among } from '../../store/tables/stored';
import { ownerAt } from '../events/owners.queries';

export const TERMS_KINDS: EventKind[] = ['rulebook_changed', 'design_changed', 'designs_imported'];

/** Actions that an organizer has no routine reason to take for someone else's company. */
const TRADING: EventKind[] = [
  'unit_bought',
  'unit_sold',
  'unit_upgraded',
  'pilot_recruited',
  'captive_given_up',
  'captive_released',
  'company_folded',
  'event_undone',
];

const ALWAYS_LISTED: EventKind[] = [
  'roster_imported',
  'sign_in_approved',
  'company_handed_over',
  'league_restored',
  'mission_forfeited',
  'table_added',
];

const SHOPPING = among('l.category', ['purchase', 'sale', 'upgrade', 'recruitment']);

const OWNS_NO_PARTY = `NOT EXISTS (SELECT FROM companies c WHERE c.id = ANY(e.company_ids) AND ${ownerAt('e.seq')} = e.actor_id)`;

/** The company on whose behalf a deal event was made. */
const DEALER = `CASE WHEN e.kind IN ('deal_proposed', 'deal_withdrawn') THEN d.proposed_by
  WHEN d.proposed_by = d.payer_id THEN d.payee_id ELSE d.payer_id END`;

/**
 * Whether the actor dealt for a company that they do not own. Version 1 events have no deal id,
 * hence the fallback.
 */
const DEALT_FOR_ANOTHER = `coalesce(
  (SELECT (${ownerAt('e.seq')} <> e.actor_id) IS TRUE FROM deals d LEFT JOIN companies c ON c.id = ${DEALER}
   WHERE d.id = e.deal_ids[1]),
  ${OWNS_NO_PARTY})`;

const CANDIDATES = `
  SELECT seq FROM events e WHERE league_id = $1 AND recorded_at BETWEEN $2 AND $3 AND (
    ${among('kind', [...TERMS_KINDS, ...ALWAYS_LISTED])}
    OR kind ~ '^(member|token|invitation)_'
    OR (${among('kind', TRADING)} AND (conflict_of_interest OR ${OWNS_NO_PARTY}))
    OR (kind ~ '^deal_' AND ${DEALT_FOR_ANOTHER})
    OR (kind ~ '^washup_' AND id IN (
      SELECT l.event_id FROM ledger_entries l JOIN companies c ON c.id = l.company_id
        JOIN events paid ON paid.id = l.event_id
      WHERE c.league_id = $1 AND ${SHOPPING} AND l.actor_id <> ${ownerAt('paid.seq')})))
  ORDER BY seq DESC`;

async function seqsFrom(reader: Reader, sql: string, ...more: unknown[]): Promise<number[]> {
  const found = await reader.manager.query<{ seq: number }[]>(sql, [reader.leagueId, ...more]);
  return found.map(({ seq }) => seq);
}

/**
 * The events in a period that may be organizer acts, newest first. `isOrganizerAct` makes the final
 * decision.
 */
export function candidateSeqs(reader: Reader, from: string, to: string): Promise<number[]> {
  return seqsFrom(reader, CANDIDATES, from, to);
}

/** The changes of rules and prices since a period ended, newest first. */
export function termsSeqsAfter(reader: Reader, time: string): Promise<number[]> {
  const sql = `SELECT seq FROM events WHERE league_id = $1 AND recorded_at > $2
    AND ${among('kind', TERMS_KINDS)} ORDER BY seq DESC`;
  return seqsFrom(reader, sql, time);
}

/** The events between two others in which a member's own company bought or upgraded. */
export function shoppingSeqs(
  reader: Reader,
  memberId: string | null,
  between: [after: number, before: number],
): Promise<number[]> {
  const sql = `SELECT DISTINCT e.seq FROM companies c
      JOIN ledger_entries l ON l.company_id = c.id JOIN events e ON e.id = l.event_id
    WHERE c.league_id = $1 AND ${ownerAt('e.seq')} = $2 AND e.seq > $3 AND e.seq < $4
      AND l.category IN ('purchase', 'upgrade')`;
  return seqsFrom(reader, sql, memberId, ...between);
}

/** Whether the company that an event's actor ran at the time booked anything, or signed for a game, under these rulebooks. */
export async function usedRulebooks(
  { manager, leagueId }: Reader,
  { actorId, seq }: Pick<LeagueEvent, 'actorId' | 'seq'>,
  versions: [first: number, last: number],
): Promise<boolean> {
  const found = await manager.query<unknown[]>(
    `SELECT id FROM companies c WHERE league_id = $1 AND ${ownerAt('$5')} = $2 AND (
       EXISTS (SELECT FROM ledger_entries WHERE company_id = c.id AND rulebook_version BETWEEN $3 AND $4)
       OR EXISTS (SELECT FROM missions WHERE league_id = $1 AND c.id = ANY(company_ids)
         AND state NOT IN ('cancelled', 'forfeited') AND rulebook_version BETWEEN $3 AND $4))`,
    [leagueId, actorId, ...versions, seq],
  );
  return found.length > 0;
}
