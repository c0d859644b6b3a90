import { enemyOf, type Mission, type Side } from '../core/mission';
import type { Supply } from '../core/supply';
import { CompanyEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import { gameOf, type Settlement } from './stages/stage';

export async function loadSettlement(
  reader: Reader,
  mission: Mission,
  side: Side,
  supply: Supply,
): Promise<Settlement> {
  const game = gameOf(mission, side);
  const enemyId = mission[enemyOf(side)].companyId;
  // Only a capture makes the enemy's standing matter.
  const captured = game.contract.rescues.some(({ result }) => result === 'captured');
  const enemy = captured && enemyId !== null ? await reader.get(CompanyEntity, enemyId) : undefined;
  return { enemyFolded: enemy?.status === 'folded', supply, ...game };
}
