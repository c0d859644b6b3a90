import type { Books } from '../core/books';
import type { Mission } from '../core/mission';
import { releaseForces } from '../missions/mission-command';
import { askToCancel, partyIdsOf } from '../missions/reports/agreement.rules';
import { Command } from '../store/command';
import { MissionEntity } from '../store/entities';

/** Cancels missions for all their parties. `books` are those of the companies that had signed. */
export async function callOff(
  command: Command,
  missions: readonly Mission[],
  reason: string,
): Promise<{ cancelled: Mission[]; books: Books[] }> {
  const cancelled = missions.map((mission) => askToCancel(mission, partyIdsOf(mission), reason));
  for (const mission of cancelled) command.put(MissionEntity, mission);
  const books = await Promise.all(missions.map((mission) => releaseForces(command, mission)));
  return { cancelled, books: books.flat() };
}
