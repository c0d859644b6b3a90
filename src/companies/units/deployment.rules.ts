import { type Books, rosterUnits } from '../../core/books';
import { categoryOf, isDamaged } from '../../core/damage';
import type { Pilot } from '../../core/pilot';
import type { Unit } from '../../core/unit';
import { counted } from '../../core/words';

export const BLOCKER_CODES = ['damaged', 'sitting_out', 'no_crew', 'committed'] as const;

export interface Blocker {
  code: (typeof BLOCKER_CODES)[number];
  detail: string;
}

export type Roster = Pick<Books, 'rules' | 'units' | 'pilots'>;

/** Gives, for any unit on the roster, every reason why it cannot deploy. */
export function blockersIn(roster: Roster): (unit: Unit) => Blocker[] {
  const crews = new Map(roster.pilots.map((crew) => [crew.unitId, crew]));
  const waits = rosterUnits(roster)
    .filter((unit) => !isDamaged(unit.damage) && crews.get(unit.id)?.status === 'active')
    .map(({ gamesOut }) => gamesOut);
  // Only a company's own games shorten a wait, so without a recall it could never play again.
  const excused = roster.rules.missions.earlyRecall && waits.length > 0 ? Math.min(...waits) : 0;
  return (unit) => blockersOf(unit, crews.get(unit.id), excused);
}

/** The units that can deploy. One in a signed force counts, since that game will release it. */
export function fitUnits(roster: Roster): Unit[] {
  const blockersTo = blockersIn(roster);
  return rosterUnits(roster).filter((unit) =>
    blockersTo(unit).every(({ code }) => code === 'committed'),
  );
}

/** A unit with no more than `excused` games left to sit out is recalled. */
export function blockersOf(unit: Unit, crew: Pilot | undefined, excused = 0): Blocker[] {
  const blockers: Blocker[] = [];
  if (isDamaged(unit.damage)) blockers.push({ code: 'damaged', detail: describeDamage(unit) });
  if (unit.gamesOut > excused) {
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
