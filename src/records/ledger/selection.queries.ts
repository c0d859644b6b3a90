import { Between, In, type SelectQueryBuilder } from 'typeorm';
import { GAME_CORRECTIONS } from '../../core/event';
import { definedIn } from '../../core/records';
import { invalid } from '../../core/refusal';
import { zoneOf } from '../../core/time-zone';
import { instantOf } from '../../http/input/moments';
import { EntryEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { among } from '../../store/tables/stored';
import type { LedgerQuery, PeriodQuery } from './ledger.dto';

/**
 * The game that a ransom or buy-back entry belongs to, which version 2 stored only on correction
 * entries. It is taken from the last matching offer before the entry, or before the entry that it
 * reverses.
 */
const GAME_OF_DEAL = `CASE WHEN row.category IN ('ransom', 'buy_back') THEN (
  SELECT CASE WHEN ${among('e.kind', GAME_CORRECTIONS)} THEN e.mission_id ELSE (
    SELECT d.mission_id FROM deals d
    WHERE d.league_id = :leagueId AND d.kind = row.category AND d.seq < e.seq
      AND row.company_id IN (d.payer_id, d.payee_id)
      AND (d.pilot_id = row.pilot_id OR d.unit_id = row.unit_id)
    ORDER BY d.seq DESC LIMIT 1) END
  FROM ledger_entries cause JOIN events e ON e.id = cause.event_id
  WHERE cause.company_id = row.company_id AND cause.seq IN (row.seq, row.corrects)
    AND e.kind NOT IN ('event_undone', 'event_rewound')
  ORDER BY cause.seq DESC LIMIT 1) END`;

/** An entry has one game, even if it was paid during the wash-up of another. */
const GAME = `coalesce(${GAME_OF_DEAL}, row.mission_id)`;

/** Seasons are numbered from 1. `width_bucket` counts the starts of later ones up to the entry's event. */
const SEASON_NUMBER = `1 + width_bucket(
  (SELECT seq FROM events WHERE id = row.event_id),
  ARRAY(SELECT seq FROM events WHERE league_id = :leagueId AND kind = 'season_started' ORDER BY seq))`;

/**
 * An entry's season is its game's, or else the one in which it was recorded, so every entry has
 * exactly one.
 */
const SEASON = `coalesce(
  (SELECT season_id FROM missions WHERE id = ${GAME}),
  (SELECT id FROM seasons WHERE league_id = :leagueId AND number = ${SEASON_NUMBER}))`;

const GAME_FILTERS = {
  missionId: `${GAME} = :missionId`,
  roundId: `${GAME} IN (SELECT unnest(mission_ids) FROM rounds WHERE id = :roundId)`,
  seasonId: `${SEASON} = :seasonId`,
};

export function entriesMatching(
  { manager, leagueId }: Reader,
  companyId: string,
  filters: LedgerQuery,
): SelectQueryBuilder<EntryEntity> {
  const { asset, category, unitId, pilotId } = filters;
  const recordedAt = Between(...boundsOf(filters));
  const entries = manager
    .createQueryBuilder(EntryEntity, 'row')
    .where(definedIn({ companyId, asset, category, unitId, pilotId, recordedAt }))
    .setParameters({ leagueId });
  for (const name of ['missionId', 'roundId', 'seasonId'] as const) {
    if (filters[name] !== undefined) {
      entries.andWhere(GAME_FILTERS[name], { [name]: filters[name] });
    }
  }
  return entries;
}

/** By entry `seq`, the game that each of a company's ransoms and buy-backs belongs to. */
export async function gamesOfDeals(
  reader: Reader,
  companyId: string,
): Promise<Map<number, string | null>> {
  const entries = await entriesMatching(reader, companyId, {})
    .andWhere({ category: In(['ransom', 'buy_back']) })
    .select('row.seq', 'seq')
    .addSelect(GAME, 'game')
    .getRawMany<{ seq: number; game: string | null }>();
  return new Map(entries.map(({ seq, game }) => [seq, game]));
}

/** A query with the ends of its period as instants, by the league's time zone. */
export async function withInstants<Query extends PeriodQuery>(
  reader: Reader,
  query: Query,
): Promise<Query> {
  if (query.from === undefined && query.to === undefined) return query;
  const zone = zoneOf(await reader.league());
  // In another zone, the calendar's first or last day can reach a year that cannot be stored.
  const instant = (text: string | undefined, edge: 'start' | 'end'): string | undefined =>
    text && (instantOf(text, edge, zone) ?? instantOf(text, edge) ?? undefined);
  return { ...query, from: instant(query.from, 'start'), to: instant(query.to, 'end') };
}

/** The two instants of a period as SQL parameters; an end that is left out is open. */
export function boundsOf({ from, to }: PeriodQuery): [from: string, to: string] {
  if (from !== undefined && to !== undefined && to < from) {
    throw invalid('/to', 'to must not be earlier than from');
  }
  return [from ?? '-infinity', to ?? 'infinity'];
}
