import { completeDamage, damageFaults } from '../../companies/units/damage.rules';
import type { ReportedDamage } from '../../core/damage';
import {
  contractsOn,
  type Credit,
  type CrewFate,
  enemyOf,
  type Fate,
  forceOf,
  type ForceUnit,
  type Mission,
  type Side,
  type UnitResult,
} from '../../core/mission';
import type { Fault } from '../../core/refusal';

export type CreditInput = Partial<Credit>;

export interface UnitResultInput extends CreditInput {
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

/** A unit's result, with defaults filled in for whatever the report omits. */
export function completeResult(unit: ForceUnit, given: Partial<UnitResultInput> = {}): UnitResult {
  const { rescueRolls = [], fate = 'survived', claimedBy = null, destroyedBy = null } = given;
  const damage = completeDamage(given.damage);
  const { unitId, troopers } = unit;
  if (troopers !== null && (fate === 'annihilated' || damage.troopersLost === troopers)) {
    const allLost = { ...damage, troopersLost: troopers };
    return {
      unitId,
      fate: 'annihilated',
      crew: 'killed',
      rescueRolls,
      damage: allLost,
      claimedBy,
      destroyedBy,
    };
  }
  return {
    unitId,
    fate,
    crew: given.crew ?? USUAL_CREW[fate],
    rescueRolls,
    damage,
    claimedBy,
    destroyedBy,
  };
}

export function resultFaults(unit: ForceUnit, given: UnitResultInput, pointer: string): Fault[] {
  const result = completeResult(unit, given);
  const fault =
    (unit.troopers === null ? crewFault(result) : troopsFault(result, given)) ??
    survivorFault(result);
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
    return `troops are never ${fate}; give the troopers lost instead`;
  }
  if (given.crew !== undefined && given.crew !== USUAL_CREW[fate]) {
    return 'troops never need rescue, and their crew is killed only with the last trooper';
  }
  const lost = given.damage?.troopersLost ?? 0;
  return lost > 0 && lost < damage.troopersLost ? 'annihilated troops lose every trooper' : null;
}

function survivorFault({ fate, claimedBy, destroyedBy }: UnitResult): string | null {
  if (fate !== 'survived' || (claimedBy ?? destroyedBy) === null) return null;
  return 'it survived, so nobody claims or destroyed it';
}

/** A loss is credited only to a company and a crew of the other side. */
export function creditFaults(
  mission: Mission,
  loser: Side,
  { claimedBy, destroyedBy }: Partial<Credit>,
): { field: keyof Credit; detail: string }[] {
  const enemy = enemyOf(loser);
  const claims =
    !claimedBy || contractsOn(mission, enemy).some(({ companyId }) => companyId === claimedBy);
  const shot =
    !destroyedBy || forceOf(mission, enemy).some(({ pilotId }) => pilotId === destroyedBy);
  const faults: { field: keyof Credit; detail: string }[] = [];
  if (!claims) {
    faults.push({ field: 'claimedBy', detail: `Only a company of the ${enemy} can claim it` });
  }
  if (!shot) {
    const detail = `Only a crew that the ${enemy} signed can have destroyed it`;
    faults.push({ field: 'destroyedBy', detail });
  }
  return faults;
}
