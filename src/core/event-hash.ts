import { hash } from 'node:crypto';
import type { LeagueEvent } from './event';
import { pick } from './records';
import canonicalize from 'canonicalize';

/** These and no others, whatever an event may gain later. */
export const HASHED_EVENT_FIELDS = [
  'id',
  'leagueId',
  'seq',
  'formatVersion',
  'kind',
  'actorId',
  'tokenId',
  'companyIds',
  'missionId',
  'missionIds',
  'dealIds',
  'scenarioId',
  'subjectIds',
  'summary',
  'reason',
  'conflictOfInterest',
  'undoes',
  'rewinds',
  'effects',
  'recordedAt',
  'prevHash',
] as const satisfies readonly (keyof LeagueEvent)[];

/** SHA-256 of the fields as canonical JSON (RFC 8785). */
export function hashOfEvent(event: Omit<LeagueEvent, 'hash'>): string {
  return hash('sha256', canonicalize(pick(event, HASHED_EVENT_FIELDS)) ?? '');
}

/** Puts an event at the end of a chain whose last hash is `prevHash`. */
export function chained(
  event: Omit<LeagueEvent, 'prevHash' | 'hash'>,
  prevHash: string,
): LeagueEvent {
  const linked = { ...event, prevHash, hash: '' };
  linked.hash = hashOfEvent(linked);
  return linked;
}
