import { createHash } from 'node:crypto';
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

const NO_EFFECTS = '"effects":[]';

/** SHA-256 of the fields as canonical JSON (RFC 8785). */
export function hashOfEvent(event: Omit<LeagueEvent, 'hash'>): string {
  // Effect by effect, as an import may have 50,000, whose JSON is costly to build in one piece.
  const around = canonicalize({ ...pick(event, HASHED_EVENT_FIELDS), effects: [] }) ?? '';
  const opened = around.indexOf(NO_EFFECTS) + NO_EFFECTS.length - 1;
  const hash = createHash('sha256').update(around.slice(0, opened));
  event.effects.forEach((effect, place) => {
    hash.update((place === 0 ? '' : ',') + (canonicalize(effect) ?? ''));
  });
  return hash.update(around.slice(opened)).digest('hex');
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
