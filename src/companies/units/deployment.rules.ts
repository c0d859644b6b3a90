import { categoryOf, isDamaged } from '../../core/damage';
import type { Pilot } from '../../core/pilot';
import type { Unit } from '../../core/unit';
import { counted } from '../../core/words';

export const BLOCKER_CODES = ['damaged', 'sitting_out', 'no_crew', 'committed'] as const;

export interface Blocker {
  code: (typeof BLOCKER_CODES)[number];
  detail: string;
}

/** Every reason why a unit on the roster cannot deploy. */
export function blockersOf(unit: Unit, crew: Pilot | undefined): Blocker[] {
  const blockers: Blocker[] = [];
  if (isDamaged(unit.damage)) blockers.push({ code: 'damaged', detail: describeDamage(unit) });
  if (unit.gamesOut > 0) {
    blockers.push({
      code: 'sitting_out',
      detail: `sits out ${counted(unit.gamesOut, 'more game')}`,
    });
  }
  if (crew?.status !== 'active') {
    blockers.push({ code: 'no_crew', detail: crew ? `its crew is ${crew.status}` : 'has no crew' });
  }
  if (unit.committed) blockers.push({ code: 'committed', detail: 'is in a signed force' });
  return blockers;
}

function describeDamage({ damage }: Unit): string {
  if (damage.troopersLost > 0) {
    return `is ${counted(damage.troopersLost, 'trooper')} under strength`;
  }
  const category = categoryOf(damage);
  if (category === 'wrecked') return 'is an unrepaired wreck';
  return `has unrepaired ${category ?? 'system'} damage`;
}
