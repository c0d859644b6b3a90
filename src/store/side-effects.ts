import type { Deal } from '../core/deal';
import { lapse, outdatedBy } from '../core/lapse';
import { distinct } from '../core/records';
import { CompanyEntity, DealEntity, PilotEntity, UnitEntity } from './entities';
import { LIVE_DEAL } from './entities/deal.entity';
import { Reader } from './reader';
import { UnitOfWork } from './unit-of-work';

// Updates to other records that follow from the staged ones, whichever rule changed those.

export async function lapseOffers(reader: Reader, work: UnitOfWork, now: string): Promise<void> {
  const outdated = outdatedBy({
    subjects: [...work.editsOf(UnitEntity), ...work.editsOf(PilotEntity)],
    companies: work.editsOf(CompanyEntity),
  });
  // An offer that the command changed itself, such as the one that it settles, must not lapse.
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

const LIVE_NAMING = `WHERE league_id = $1 AND ${LIVE_DEAL}
  AND ARRAY[pilot_id, unit_id, payer_id, payee_id] && $2 ORDER BY seq`;

/** The offers that name any of these crews, units or companies. */
export async function liveDealsNaming(reader: Reader, ids: readonly string[]): Promise<Deal[]> {
  return ids.length === 0 ? [] : reader.select(DealEntity, LIVE_NAMING, [reader.leagueId, ids]);
}
