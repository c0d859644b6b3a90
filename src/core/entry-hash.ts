import { hash } from 'node:crypto';
import type { Entry } from './entry';

export const HASH_VERSION = 1;

/** The `prevHash` of a chain's first entry. */
export const NO_HASH = '0'.repeat(64);

/** Version 1 hashes these and no others, whatever an entry may gain later. */
export const HASHED_FIELDS = [
  'hashVersion',
  'companyId',
  'seq',
  'asset',
  'amount',
  'balance',
  'category',
  'explanation',
  'stage',
  'missionId',
  'unitId',
  'pilotId',
  'faction',
  'counterpartyId',
  'corrects',
  'rulebookVersion',
  'actorId',
  'eventId',
  'recordedAt',
  'prevHash',
] as const satisfies readonly (keyof Entry)[];

const IN_CANONICAL_ORDER = HASHED_FIELDS.toSorted();

/** No field nests, so JSON with the fields in order is the canonical JSON of RFC 8785. */
export function hashOf(entry: Omit<Entry, 'hash'>): string {
  return hash('sha256', JSON.stringify(entry, IN_CANONICAL_ORDER));
}
