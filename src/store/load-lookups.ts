import { randomUUID } from 'node:crypto';
import type { Lookups } from '../core/lookups';
import type { Command } from './command';
import { DesignEntity, PilotEntity, UnitEntity } from './entities';

/** Anything in a request that names a design, or chooses the id of a new unit or crew. */
export interface Wanted {
  id?: string;
  designId?: string;
}

export const NO_LOOKUPS: Lookups = { designs: [], takenIds: [], newId: randomUUID };

export async function loadLookups(
  command: Command,
  companyId: string,
  wanted: readonly Wanted[],
): Promise<Lookups> {
  const designIds = wanted.flatMap(({ designId }) => designId ?? []);
  const chosenIds = wanted.flatMap(({ id }) => id ?? []);
  return {
    designs: await command.findByIds(DesignEntity, designIds),
    takenIds: await takenAmong(command, companyId, chosenIds),
    newId: randomUUID,
  };
}

/**
 * The id of a unit or crew that this company undid counts as free, so that the same request can be
 * sent again.
 */
async function takenAmong(command: Command, companyId: string, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const found = await command.manager.query<{ id: string; free: boolean | null }[]>(
    `SELECT id, status = 'undone' AND company_id = $2 AS free FROM units WHERE id = ANY($1)
     UNION ALL SELECT id, status = 'undone' AND company_id = $2 FROM pilots WHERE id = ANY($1)`,
    [ids, companyId],
  );
  // Loading the old records lets `save` overwrite them.
  const freed = found.filter(({ free }) => free).map(({ id }) => id);
  await command.findByIds(UnitEntity, freed);
  await command.findByIds(PilotEntity, freed);
  return found.filter(({ free }) => !free).map(({ id }) => id);
}
