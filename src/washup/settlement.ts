import { enemyOf, type Mission } from '../core/mission';
import { notFound } from '../core/refusal';
import type { Supply } from '../core/supply';
import type { Washup } from '../core/washup';
import { CompanyEntity, MissionEntity, WashupEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import { jsonRow, queryOne } from '../store/table-sql';
import { gameOf, type Settlement } from './stages/stage';

/** One statement, because every step of every wash-up begins with both. */
export async function loadWashupAndMission(
  { manager, leagueId }: Reader,
  id: string,
): Promise<{ washup: Washup; mission: Mission }> {
  const found = await queryOne<{ washup: Washup; mission: Mission }>(
    manager,
    `SELECT ${jsonRow(manager, WashupEntity, 'WHERE id = w.id')} AS washup,
       ${jsonRow(manager, MissionEntity, 'WHERE id = w.mission_id')} AS mission
     FROM washups w WHERE w.id = $1 AND w.league_id = $2`,
    [id, leagueId],
  );
  if (!found) throw notFound('wash-up', id);
  return found;
}

export async function loadSettlement(
  reader: Reader,
  washup: Washup,
  supply: Supply,
  missionInHand?: Mission,
): Promise<Settlement> {
  const mission = missionInHand ?? (await reader.get(MissionEntity, washup.missionId));
  const game = gameOf(mission, washup.side);
  const enemyId = mission[enemyOf(game.side)].companyId;
  // Only a capture makes the enemy's standing matter.
  const captured = game.contract.rescues.some(({ result }) => result === 'captured');
  const enemy = captured && enemyId !== null ? await reader.get(CompanyEntity, enemyId) : undefined;
  return { ...game, supply, enemyFolded: enemy?.status === 'folded' };
}
