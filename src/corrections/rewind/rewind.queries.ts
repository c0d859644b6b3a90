import { In } from 'typeorm';
import type { LeagueEvent } from '../../core/event';
import { CompanyEntity, EventEntity } from '../../store/entities';
import { Reader } from '../../store/reader';

/** Every later event that names one of this event's companies, or starts a season. */
export function eventsAfter(
  reader: Reader,
  { seq, companyIds }: LeagueEvent,
): Promise<LeagueEvent[]> {
  const where = `WHERE league_id = $1 AND seq > $2
    AND (company_ids && $3 OR kind = 'season_started') ORDER BY seq`;
  return reader.select(EventEntity, where, [reader.leagueId, seq, companyIds]);
}

/** The events that founded the companies which these members run now. */
export async function foundingsFor(
  reader: Reader,
  ownerIds: readonly string[],
): Promise<LeagueEvent[]> {
  const running = await reader
    .list(CompanyEntity, { ownerId: In(ownerIds), status: 'active' })
    .getMany();
  return reader.list(EventEntity, { seq: In(running.map(({ seq }) => seq)) }).getMany();
}
