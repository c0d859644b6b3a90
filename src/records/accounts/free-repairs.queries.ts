import type { Unit } from '../../core/unit';
import { repairs, type Step } from '../../salvage/stories/story.rules';
import type { Reader } from '../../store/reader';
import { rulebookAfter } from '../events/log.queries';
import { GameLog } from './game-log.rules';
import { placementsOf } from './placement.rules';

/** The rulebook of the wash-up that company `$2` had open just before event `$3`, if it had one. */
const OPEN_WASHUPS_RULEBOOK = `
  SELECT rulebook_version AS version FROM washups WHERE id = (
    SELECT (effect -> 'after' ->> 'openWashupId')::uuid
    FROM events, json_array_elements(effects) effect
    WHERE league_id = $1 AND seq < $3 AND $2::uuid = ANY(company_ids)
      AND effect ->> 'id' = $2::uuid::text AND effect -> 'after' -> 'openWashupId' IS NOT NULL
    ORDER BY seq DESC LIMIT 1)`;

/**
 * Adds the rulebook in force at each free repair of these games' damage. A free repair posts no
 * entry, so nothing in the ledger names its rulebook.
 */
export async function withFreeRepairs(
  reader: Reader,
  log: GameLog,
  missionIds: readonly string[],
): Promise<GameLog> {
  const free = missionIds.flatMap((id) => freeRepairsOf(log, id));
  if (free.length === 0) return log;
  const rulebooks = new Map(log.logged.rulebooks);
  const freeRepairs = new Map<string, number>();
  for (const { event, before } of free) {
    const [washup] = await reader.manager.query<{ version: number }[]>(OPEN_WASHUPS_RULEBOOK, [
      reader.leagueId,
      before.companyId,
      event.seq,
    ]);
    const version = washup?.version ?? (await rulebookAfter(reader, event.seq));
    freeRepairs.set(event.id, version);
    rulebooks.set(version, await reader.rules(version));
  }
  return new GameLog({ ...log.logged, rulebooks, freeRepairs });
}

function freeRepairsOf(log: GameLog, missionId: string): Step<Unit>[] {
  return placementsOf(log.game(missionId))
    .flatMap(({ unitId }) => log.unitStory(unitId).steps)
    .filter((step) => step.damageFrom === missionId && repairs(step) && !log.paymentFor(step));
}
