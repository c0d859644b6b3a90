import { ANNULLED_STATES, type Mission } from '../core/mission';
import { without } from '../core/records';
import { Refusal } from '../core/refusal';
import { CompanyEntity, MissionEntity, RoundEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import type { Terms } from './terms/proposal.rules';

/** What a round gives every company at its tables, a latecomer too. */
export async function seatTerms(reader: Reader, { roundId }: Mission): Promise<Terms> {
  const round = roundId === null ? null : await reader.get(RoundEntity, roundId);
  return round?.terms ? { salvageRights: round.terms.salvageRights } : {};
}

/** A table that was cancelled or voided leaves its companies free. */
function seatedAt({ state, companyIds }: Mission): string[] {
  return ANNULLED_STATES.some((each) => each === state) ? [] : companyIds;
}

/**
 * A company plays once in a round. Refuses if one of these new or changed missions would seat a
 * company that is at another table of its round.
 */
export async function assertOneTableEach(
  reader: Reader,
  changed: readonly Mission[],
): Promise<void> {
  for (const table of changed) {
    if (table.roundId === null) continue;
    const { missionIds } = await reader.get(RoundEntity, table.roundId);
    const stored = await reader.findByIds(MissionEntity, missionIds);
    const seatedBefore = stored.filter(({ id }) => id === table.id).flatMap(seatedAt);
    const arriving = seatedAt(table).filter((id) => !seatedBefore.includes(id));
    for (const found of without(stored, [table])) {
      const other = changed.find(({ id }) => id === found.id) ?? found;
      const companyId = seatedAt(other).find((id) => arriving.includes(id));
      if (companyId === undefined) continue;
      const { name } = await reader.get(CompanyEntity, companyId);
      const number = missionIds.indexOf(other.id) + 1;
      throw new Refusal('already_seated', `${name} is at table ${number} of this round`);
    }
  }
}
