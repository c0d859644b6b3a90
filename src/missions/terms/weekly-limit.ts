import type { Mission } from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';
import { counted } from '../../core/words';
import type { Command } from '../../store/command';

/**
 * The two enemies in a game who have met most often in the last 7 days, outside rounds. It goes by
 * player, so folding does not reset it, and by the time of confirmation, which no player can set.
 */
const MOST_MET = `
  WITH seats AS (
    SELECT c.owner_id, c.name, seat.side FROM unnest($1::uuid[], $2::text[]) seat (id, side)
      JOIN companies c USING (id)
  ), recent AS (
    SELECT seats.*, w.mission_id, w.side AS played_as
    FROM seats JOIN companies c USING (owner_id) JOIN washups w ON w.company_id = c.id
      JOIN missions m ON m.id = w.mission_id
    WHERE w.opened_at > $3::timestamptz - interval '7 days' AND m.state = 'confirmed' AND m.round_id IS NULL
  )
  SELECT a.name AS attacker, d.name AS defender, count(*)::integer AS games
  FROM recent a JOIN recent d ON d.mission_id = a.mission_id AND d.played_as <> a.played_as
  WHERE a.side = 'attacker' AND d.side = 'defender'
  GROUP BY a.owner_id, a.name, d.owner_id, d.name ORDER BY games DESC LIMIT 1`;

interface Meetings {
  attacker: string;
  defender: string;
  games: number;
}

/**
 * A game past the weekly limit needs an organizer. It runs on each proposal, change and
 * signature, since the players may meet between those. Once an organizer has had a hand in a game,
 * its players can sign it as it stands.
 */
export async function withinWeeklyLimit(
  command: Command,
  { missions }: Rulebook,
  mission: Mission,
): Promise<Mission> {
  const { authority, manager, now } = command;
  const { contracts, roundId, sanctioned } = mission;
  if (missions.gamesPerWeek === null || roundId !== null || sanctioned) return mission;
  const seats = [contracts.map(({ companyId }) => companyId), contracts.map(({ side }) => side)];
  const [met] = await manager.query<Meetings[]>(MOST_MET, [...seats, now]);
  if ((met?.games ?? 0) >= missions.gamesPerWeek) {
    const why = met
      ? `: ${met.attacker} and ${met.defender} have played ${counted(met.games, 'game')} in 7 days`
      : '';
    authority.actAsOrganizer(`arrange a game past the weekly limit${why}`);
  }
  return { ...mission, sanctioned: authority.hasUsedRole };
}
