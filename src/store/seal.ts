import type { Books } from '../core/books';
import type { Entry } from '../core/entry';
import { HASH_VERSION, hashOf } from '../core/entry-hash';

/** Chains the books' new movements onto the company's ledger. */
export function seal(
  { company, movements }: Books,
  { actorId, eventId, recordedAt }: Pick<Entry, 'actorId' | 'eventId' | 'recordedAt'>,
): Entry[] {
  let prevHash = company.ledgerHead;
  return movements.map((movement) => {
    // An object that begins with a spread, and then grows, is fifty times slower to make.
    const entry: Entry = {
      hashVersion: HASH_VERSION,
      companyId: company.id,
      ...movement,
      actorId,
      eventId,
      recordedAt,
      prevHash,
      hash: '',
    };
    entry.hash = prevHash = hashOf(entry);
    return entry;
  });
}
