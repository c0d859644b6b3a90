import { lapse, outdatedBy } from '../core/lapse';
import { distinct } from '../core/records';
import { liveDealsNaming } from './deals.queries';
import { CompanyEntity, DealEntity, PilotEntity, UnitEntity } from './entities';
import { Reader } from './reader';
import { UnitOfWork } from './unit-of-work';

// What follows for other records from those already staged, whichever rule changed them.

export async function lapseOffers(reader: Reader, work: UnitOfWork, now: string): Promise<void> {
  const outdated = outdatedBy({
    subjects: [...work.editsOf(UnitEntity), ...work.editsOf(PilotEntity)],
    companies: work.editsOf(CompanyEntity),
  });
  // A deal that the command has dealt with itself stays as the command left it.
  const handled = work.editsOf(DealEntity).map(({ id }) => id);
  const offers = await liveDealsNaming(reader, outdated);
  for (const deal of lapse(offers, outdated, now)) {
    if (!handled.includes(deal.id)) work.put(DealEntity, deal);
  }
}

/** A captor's roster shows its captives, so its revision moves when they change. */
export async function reviseCaptors(
  reader: Reader,
  work: UnitOfWork,
  revision: number,
): Promise<void> {
  const captorIds = distinct(
    work.editsOf(PilotEntity).flatMap(({ before, after }) => [before?.captorId, after.captorId]),
  );
  const unread = captorIds.filter((id) => !work.current(CompanyEntity, id));
  await reader.findByIds(CompanyEntity, unread);
  for (const id of captorIds) {
    const captor = work.current(CompanyEntity, id);
    if (captor) work.put(CompanyEntity, { ...captor, revision });
  }
}
