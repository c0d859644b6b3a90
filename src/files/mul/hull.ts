import { MOST_DAMAGE, UNHARMED, type ReportedDamage } from '../../core/damage';
import type { Caveat } from '../reading/warning';
import type { Entity } from './mul';

export interface Condition {
  damage: ReportedDamage;
  /** Describes the damage that destroyed the unit, if any. */
  destroyedBy: string | null;
  /** Damage with which a unit cannot leave the field, though it may still be in play. */
  disabledBy: string | null;
  /** If true, any crew that did not eject is dead. */
  cockpitLost: boolean;
  caveats: Caveat[];
}

const MOST_HITS_NAMED = 12;

export function intact(damage: ReportedDamage): Condition {
  return { damage, destroyedBy: null, disabledBy: null, cockpitLost: false, caveats: [] };
}

/** A destroyed location lists neither its armor nor its structure, having lost both. */
export function hullDamage({ locations }: Pick<Entity, 'locations'>): ReportedDamage {
  const lost = locations.filter(({ destroyed, blownOff }) => destroyed || blownOff);
  return {
    ...UNHARMED,
    armorDamaged: locations.some(({ armorDamaged, destroyed }) => armorDamaged || destroyed),
    internalDamaged: locations.some(({ internal, destroyed }) => internal !== null || destroyed),
    locationsLost: Math.min(lost.length, MOST_DAMAGE.locationsLost),
  };
}

/**
 * Warns of critical hits that the campaign has no repair price for, which a report therefore cannot
 * record.
 */
export function unpriced(hits: readonly string[]): Caveat[] {
  if (hits.length === 0) return [];
  const named = hits.slice(0, MOST_HITS_NAMED).join(', ');
  const detail = `these critical hits have no price of their own and are left out: ${named}`;
  return [{ code: 'critical_hits_unpriced', detail }];
}
