import type { ReportedDamage } from '../core/damage';
import { type Design, designName, isTroops } from '../core/design';
import {
  type Battle,
  type Contract,
  type FieldHolder,
  type GuestWreck,
  type Mission,
  type Outcome,
  type Side,
  type SideResult,
  SIDES,
} from '../core/mission';
import { type Fault, refuseFaults } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { designFrom } from '../core/supply';
import { spoken } from '../core/words';
import { completeDamage, damageFaults } from '../companies/units/damage.rules';
import { completeResult, resultFaults, type UnitResultInput } from './unit-result.rules';

export interface GuestWreckInput {
  designId: string;
  name?: string;
  fate?: GuestWreck['fate'];
  damage?: Partial<ReportedDamage>;
}

export interface SideResultInput {
  outcome: Outcome;
  payPercent?: number;
  painted?: boolean;
  units?: UnitResultInput[];
  wrecks?: GuestWreckInput[];
}

export interface ReportInput extends Record<Side, SideResultInput> {
  atClub?: boolean;
  fieldHeldBy?: FieldHolder;
}

export function wreckDesignIds(
  report: Record<Side, { wrecks?: { designId: string }[] }>,
): string[] {
  return SIDES.flatMap((side) => report[side].wrecks ?? []).map(({ designId }) => designId);
}

/** Checks a report against the signed forces and the rules, and fills in all that it leaves out. */
export function readReport(
  rules: Rulebook,
  mission: Mission,
  input: ReportInput,
  designs: readonly Design[],
): Battle {
  refuseFaults('invalid_report', [
    ...fieldFaults(rules, mission, input.fieldHeldBy),
    ...SIDES.flatMap((side) => [
      ...unitFaults(mission[side], input[side], side),
      ...wreckFaults(mission[side], input[side], side, designs),
    ]),
  ]);
  return {
    atClub: input.atClub ?? false,
    fieldHeldBy: input.fieldHeldBy ?? 'defender',
    attacker: completeSide(mission.attacker, input.attacker),
    defender: completeSide(mission.defender, input.defender),
  };
}

function fieldFaults({ missions }: Rulebook, { type }: Mission, holder?: FieldHolder): Fault[] {
  const fault = (detail: string): Fault[] => [{ pointer: '/fieldHeldBy', detail }];
  if (missions.defenderHoldsField.includes(type)) {
    const fits = holder === undefined || holder === 'defender';
    return fits ? [] : fault(`In ${spoken(type)} the defender always holds the field`);
  }
  if (holder !== undefined) return [];
  return fault(`In ${spoken(type)} the report must give fieldHeldBy: attacker, defender or nobody`);
}

function unitFaults({ force }: Contract, { units = [] }: SideResultInput, side: Side): Fault[] {
  return units.flatMap((given, index) => {
    const pointer = `/${side}/units/${index}`;
    const unit = force.find(({ unitId }) => unitId === given.unitId);
    if (unit) return resultFaults(unit, given, pointer);
    const detail = `Unit ${given.unitId} is not in the ${side}'s signed force`;
    return [{ pointer: `${pointer}/unitId`, detail }];
  });
}

function wreckFaults(
  { guest }: Contract,
  { wrecks = [] }: SideResultInput,
  side: Side,
  designs: readonly Design[],
): Fault[] {
  return wrecks.flatMap((wreck, index) => {
    const pointer = `/${side}/wrecks/${index}`;
    if (guest === null) {
      return [{ pointer, detail: `Only a guest lists wrecks by design; the ${side} lists units` }];
    }
    const design = designFrom(designs, wreck.designId);
    const name = designName(design);
    if (isTroops(design)) return [{ pointer, detail: `${name}: troops are never salvage` }];
    return damageFaults({ ...design, name }, completeDamage(wreck.damage), `${pointer}/damage`);
  });
}

function completeSide({ force }: Contract, input: SideResultInput): SideResult {
  const { outcome, payPercent = null, painted = false, units = [], wrecks = [] } = input;
  return {
    outcome,
    payPercent,
    painted,
    units: force.map((unit) =>
      completeResult(
        unit,
        units.find(({ unitId }) => unitId === unit.unitId),
      ),
    ),
    wrecks: wrecks.map(({ designId, name = null, fate = 'wrecked', damage }) => ({
      designId,
      name,
      fate,
      damage: completeDamage(damage),
    })),
  };
}
