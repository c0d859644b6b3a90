import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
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

export function hashOf(entry: Omit<Entry, 'hash'>): string {
  const hashed = Object.fromEntries(HASHED_FIELDS.map((field) => [field, entry[field]]));
  return createHash('sha256')
    .update(canonicalize(hashed) ?? '')
    .digest('hex');
}
