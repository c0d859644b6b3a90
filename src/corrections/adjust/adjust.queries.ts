import type { Books } from '../../core/books';
import { PilotEntity, UnitEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { GONE } from './adjust.rules';

/** The units and crews that an adjustment could bring back. Troops bring their own crew. */
export async function allDeparted(
  reader: Reader,
  companyId: string,
): Promise<Pick<Books, 'units' | 'pilots'>> {
  const where = 'WHERE company_id = $1 AND status = ANY($2) ORDER BY position';
  const units = await reader.select(UnitEntity, where, [companyId, GONE]);
  const pilots = await reader.select(PilotEntity, where, [companyId, ['killed', 'departed']]);
  return { units, pilots: pilots.filter(({ trade }) => trade !== 'troops') };
}
