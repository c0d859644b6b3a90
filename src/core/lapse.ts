import type { Company } from './company';
import { type Deal, isLive } from './deal';
import type { Pilot } from './pilot';
import { distinct } from './records';
import type { Unit } from './unit';

/** A record before and after a command. */
export interface Changed<Row> {
  before: Row | undefined;
  after: Row;
  fields: readonly string[];
}

/** Changing only these fields of a crew or a unit does not lapse the offers for it. */
const IMMATERIAL = ['name', 'notes', 'externalId', 'skillPoints'];

/**
 * The ids of the crews, units and companies that changed enough to invalidate the open offers
 * involving them.
 */
export function outdatedBy(changes: {
  subjects: readonly Changed<Unit | Pilot>[];
  companies: readonly Changed<Company>[];
}): string[] {
  const subjects = changes.subjects.filter(
    ({ before, fields }) =>
      (before?.status === 'owned' || before?.status === 'captive') &&
      fields.some((field) => !IMMATERIAL.includes(field)),
  );
  const closed = changes.companies.filter(
    ({ before, after }) => before?.status === 'active' && after.status !== 'active',
  );
  return [...subjects, ...closed].map(({ after }) => after.id);
}

/** Returns the open deals that involve one of the `outdated` ids, marked as lapsed. */
export function lapse(deals: readonly Deal[], outdated: readonly string[], now: string): Deal[] {
  const restsOn = ({ pilotId, unitId, payerId, payeeId }: Deal): boolean =>
    distinct([pilotId, unitId, payerId, payeeId]).some((id) => outdated.includes(id));
  return deals
    .filter((deal) => isLive(deal) && restsOn(deal))
    .map((deal) => ({ ...deal, status: 'lapsed', closedAt: now }));
}
