import { type Dice, type Roll, rollD6 } from '../../core/dice';
import {
  type ForceUnit,
  type Mission,
  reportOf,
  type Rescue,
  type Side,
  SIDES,
} from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';

/** Fixes every rescue of a game at once, since the prisoner swap depends on both sides' dice. */
export function rollRescues(rules: Rulebook, mission: Mission, dice: Dice): Record<Side, Rescue[]> {
  const rescues = {
    attacker: rescuesOf(rules, mission, 'attacker', dice),
    defender: rescuesOf(rules, mission, 'defender', dice),
  };
  const swap = SIDES.every((side) => rescues[side].some(({ result }) => result === 'captured'));
  if (!swap) return rescues;
  return { attacker: rescues.attacker.map(swapped), defender: rescues.defender.map(swapped) };
}

function swapped(rescue: Rescue): Rescue {
  return rescue.result === 'captured' ? { ...rescue, result: 'swapped' } : rescue;
}

function rescuesOf(rules: Rulebook, mission: Mission, side: Side, dice: Dice): Rescue[] {
  const report = reportOf(mission);
  const { force } = mission[side];
  const hasProbe = force.some((unit) => unit.activeProbe);
  const target = hasProbe ? rules.rescue.targetWithProbe : rules.rescue.target;
  return force.flatMap((unit): Rescue[] => {
    const result = report[side].units.find(({ unitId }) => unitId === unit.unitId);
    if (result?.crew !== 'stranded') return [];
    const { pilotId } = unit;
    if (report.fieldHeldBy === side) {
      return [{ pilotId, target: null, rolls: [], result: 'recovered' }];
    }
    const rolls = rollsFor(unit, target, result.rescueRolls, dice);
    const rescued = rolls.some(({ value }) => value >= target);
    return [{ pilotId, target, rolls, result: rescued ? 'rescued' : 'captured' }];
  });
}

function rollsFor(unit: ForceUnit, target: number, atTable: number[], dice: Dice): Roll[] {
  const first = rollD6(dice, atTable[0]);
  const rollsAgain = first.value < target && unit.type === 'mech' && unit.fullHeadEjection;
  return rollsAgain ? [first, rollD6(dice, atTable[1])] : [first];
}
