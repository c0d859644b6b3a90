import type { Lookups } from '../core/lookups';
import { contractsOn, enemyOf, type Mission } from '../core/mission';
import { distinct } from '../core/records';
import type { Command } from '../store/command';
import { CompanyEntity } from '../store/entities';
import { loadLookups } from '../store/load-lookups';
import { Reader } from '../store/reader';
import { type Choices, gameOf, type Settlement } from './stages/stage';

export async function loadSettlement(
  reader: Reader,
  mission: Mission,
  companyId: string,
  lookups: Lookups,
): Promise<Settlement> {
  const game = gameOf(mission, companyId);
  // Whether an enemy has folded matters only if a crew was captured, so skip the query otherwise.
  const captured = game.contract.rescues.some(({ result }) => result === 'captured');
  const enemyIds = captured
    ? contractsOn(mission, enemyOf(game.side)).map((enemy) => enemy.companyId)
    : [];
  const enemies = await reader.findByIds(CompanyEntity, distinct(enemyIds));
  const foldedIds = enemies.filter(({ status }) => status !== 'active').map(({ id }) => id);
  return { foldedIds, lookups, ...game };
}

export function lookupsFor(
  command: Command,
  companyId: string,
  { buy = [], upgrade = [], recruit = [] }: Choices,
): Promise<Lookups> {
  return loadLookups(command, companyId, [...buy, ...upgrade, ...recruit]);
}
