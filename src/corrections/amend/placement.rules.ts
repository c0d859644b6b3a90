import type { Contract, ForceUnit, PartyId, SalvageRights } from '../../core/mission';
import { REPAIRED, type Unit } from '../../core/unit';
import type { Consequence } from '../../salvage/consequences.rules';
import { Amendment } from './amendment.rules';

/** Where a game leaves a unit, as far as the wash-ups have got. With all three null it is lost. */
export interface Placement {
  holderId: PartyId;
  /** It lies on the field until this company's salvage stage. */
  salvorId: PartyId;
  /** Broken up for cash. */
  cashedBy: { companyId: string; rights: SalvageRights } | null;
  marks: Consequence['marks'];
}

/** One unit of a game under two reports. */
export interface UnitCase {
  unit: Unit;
  /** Null for a guest's wreck. */
  ownerId: PartyId;
  /** Absent for a guest's wreck. */
  signed?: ForceUnit;
  was: Placement;
  due: Placement;
}

export const NOWHERE: Placement = {
  holderId: null,
  salvorId: null,
  cashedBy: null,
  marks: REPAIRED,
};

export function salvagedBy(
  amendment: Amendment,
  { companyId, salvageRights: rights }: Contract,
  marks: Placement['marks'],
): Placement {
  if (companyId === null || !amendment.hasRun(companyId, 'salvage')) {
    return { ...NOWHERE, salvorId: companyId, marks };
  }
  return rights === 100
    ? { ...NOWHERE, holderId: companyId, marks }
    : { ...NOWHERE, cashedBy: { companyId, rights }, marks };
}

export function placementOf(
  amendment: Amendment,
  { unitFate, owner, claimant, marks }: Consequence,
): Placement {
  if (unitFate === 'on_field') return salvagedBy(amendment, claimant, marks);
  return { ...NOWHERE, holderId: unitFate === 'kept' ? owner.companyId : null, marks };
}

export function changesPlace({ was, due }: UnitCase): boolean {
  return was.holderId !== due.holderId || was.salvorId !== due.salvorId;
}
