import { Any, ArrayContains } from 'typeorm';
import { type EventKind, GAME_CORRECTIONS, type LeagueEvent } from '../../core/event';
import { EventEntity, MissionEntity, WashupEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { stands } from '../../store/stands';
import { gameCorrections } from '../../washup/corrected.queries';
import type { Amount } from '../../washup/corrected.rules';
import { correctedGames, type PlayedGame } from './played-games.rules';

type BookedAmount = Amount & { eventId: string };

export async function playedGames(
  reader: Reader,
  companyId: string,
  amounts: BookedAmount[],
): Promise<PlayedGame[]> {
  return correctedGames(
    await gamesOf(reader, companyId),
    amounts,
    await gameCorrections(reader, companyId),
    await eventsOfCompany(reader, companyId, [...GAME_CORRECTIONS, 'mission_confirmed']),
  );
}

async function gamesOf(
  reader: Reader,
  companyId: string,
): Promise<Pick<PlayedGame, 'washup' | 'mission'>[]> {
  const washups = await reader.list(WashupEntity, { companyId }).orderBy('row.game').getMany();
  const played = reader.list(MissionEntity, { companyIds: ArrayContains([companyId]) });
  const missions = new Map((await played.getMany()).map((mission) => [mission.id, mission]));
  return washups.flatMap((washup) => {
    const mission = missions.get(washup.missionId);
    return mission ? { washup, mission } : [];
  });
}

/**
 * A company's events of the given kinds that were not undone or rewound, in order and without their
 * effects.
 */
export async function eventsOfCompany(
  reader: Reader,
  companyId: string,
  kinds: readonly EventKind[],
): Promise<Omit<LeagueEvent, 'effects'>[]> {
  const found = await reader.manager.query<{ id: string }[]>(
    `SELECT id FROM events WHERE league_id = $1 AND $2 = ANY(company_ids) AND kind = ANY($3)
       AND ${stands('events.id')}`,
    [reader.leagueId, companyId, kinds],
  );
  return reader
    .list(EventEntity, { id: Any(found.map(({ id }) => id)) })
    .orderBy('row.seq')
    .getMany();
}

export function amountsOf({ manager }: Reader, companyId: string): Promise<BookedAmount[]> {
  return manager.query(
    `SELECT seq, asset, to_json(amount) AS amount, event_id AS "eventId"
     FROM ledger_entries WHERE company_id = $1 AND asset = 'cbills'`,
    [companyId],
  );
}
