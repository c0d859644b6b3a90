import { enemyOf } from '../core/mission';
import type { Supply } from '../core/supply';
import type { Washup } from '../core/washup';
import { CompanyEntity, MissionEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import { gameOf, type Settlement } from './stages/stage';

export async function loadSettlement(
  reader: Reader,
  washup: Washup,
  supply: Supply,
): Promise<Settlement> {
  const game = gameOf(await reader.get(MissionEntity, washup.missionId), washup.side);
  const enemyId = game.mission[enemyOf(game.side)].companyId;
  // Only a capture makes the enemy's standing matter.
  const captured = game.contract.rescues.some(({ result }) => result === 'captured');
  const enemy = captured && enemyId !== null ? await reader.get(CompanyEntity, enemyId) : undefined;
  return { ...game, supply, enemyFolded: enemy?.status === 'folded' };
}
