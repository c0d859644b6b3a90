import type { ReportedDamage } from '../core/damage';
import type { CrewFate, Fate, ForceUnit, UnitResult } from '../core/mission';
import type { Fault } from '../core/refusal';
import { completeDamage, damageFaults } from '../companies/units/damage.rules';

export interface UnitResultInput {
  unitId: string;
  fate?: Fate;
  crew?: CrewFate;
  rescueRolls?: number[];
  damage?: Partial<ReportedDamage>;
}

const USUAL_CREW: Record<Fate, CrewFate> = {
  survived: 'safe',
  abandoned: 'stranded',
  wrecked: 'stranded',
  annihilated: 'killed',
};

/** What became of a unit, with all that the report leaves unsaid filled in. */
export function completeResult(unit: ForceUnit, given: Partial<UnitResultInput> = {}): UnitResult {
  const { rescueRolls = [], fate = 'survived' } = given;
  const damage = completeDamage(given.damage);
  const { unitId, troopers } = unit;
  if (troopers !== null && (fate === 'annihilated' || damage.troopersLost === troopers)) {
    const allLost = { ...damage, troopersLost: troopers };
    return { unitId, fate: 'annihilated', crew: 'killed', rescueRolls, damage: allLost };
  }
  return { unitId, fate, crew: given.crew ?? USUAL_CREW[fate], rescueRolls, damage };
}

export function resultFaults(unit: ForceUnit, given: UnitResultInput, pointer: string): Fault[] {
  const result = completeResult(unit, given);
  const fault = unit.troopers === null ? crewFault(result) : troopsFault(result, given);
  return [
    ...damageFaults(unit, completeDamage(given.damage), `${pointer}/damage`),
    ...(fault === null ? [] : [{ pointer, detail: `${unit.name}: ${fault}` }]),
  ];
}

function crewFault({ fate, crew }: UnitResult): string | null {
  if (crew === 'safe' && fate !== 'survived') return `the crew of a unit ${fate} is not safe`;
  if (crew === 'stranded' && fate === 'survived') return 'it survived, so its crew is not stranded';
  return null;
}

function troopsFault({ fate, damage }: UnitResult, given: UnitResultInput): string | null {
  if (fate === 'abandoned' || fate === 'wrecked') {
    return `troops are never ${fate}; give troopersLost instead`;
  }
  if (given.crew !== undefined && given.crew !== USUAL_CREW[fate]) {
    return 'troops never need rescue, and their crew is killed only with the last trooper';
  }
  const lost = given.damage?.troopersLost ?? 0;
  return lost > 0 && lost < damage.troopersLost ? 'annihilated troops lose every trooper' : null;
}
