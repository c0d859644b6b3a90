import { invalid } from '../../core/refusal';

export const FORMATIONS = ['platoon', 'jump_platoon', 'squad'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** A field that is left out counts as undamaged. */
export interface Condition {
  weaponRange?: number;
  weaponDamage?: number;
  immobile?: boolean;
}

export interface MachineCondition extends Condition {
  builtWeaponRange?: number;
  builtWeaponDamage?: number;
}

export interface MechCondition extends MachineCondition {
  type: 'mech' | 'protomech';
  sideTorsosLost?: number;
  limbsWithInternalDamage?: number;
  torsosWithInternalDamage?: number;
  engineHits?: number;
  gyroHits?: number;
  sensorHits?: number;
  pilotHits?: number;
}

export interface VehicleCondition extends MachineCondition {
  type: 'vehicle';
  locationsWithoutArmor?: number;
}

export interface AerospaceCondition extends MachineCondition {
  type: 'aerospace';
  fuelTankHits?: number;
  engineHits?: number;
  structuralIntegrity?: number;
  structuralIntegrityLost?: number;
  pilotHits?: number;
}

export interface InfantryCondition extends Condition {
  type: 'infantry';
  formation?: Formation;
  troopersLost?: number;
}

export interface BattleArmorCondition extends Condition {
  type: 'battle_armor';
  troopersLost?: number;
}

export type UnitCondition =
  MechCondition | VehicleCondition | AerospaceCondition | InfantryCondition | BattleArmorCondition;

const REASONS = {
  weapon_range: 'No working weapon has a range of 5 or more',
  weapon_damage: 'Its weapons together do less than 5 damage',
  side_torso_lost: 'A side torso is lost',
  limb_damage: '3 or more limbs have internal damage',
  torso_damage: '2 or more torso locations have internal damage',
  engine_hits: 'The engine is crippled by critical hits',
  engine_and_gyro_hits: 'Both the engine and the gyro are hit',
  sensor_hits: 'The sensors have 2 or more hits',
  pilot_hits: 'The pilot has 4 or more hits',
  armor_gone: 'A location has no armor left',
  fuel_tank_hit: 'The fuel tank is hit',
  structural_integrity: 'More than half its structural integrity is lost',
  troopers_lost: 'It has lost too many troopers',
} as const;

export type ReasonCode = keyof typeof REASONS;
export const REASON_CODES = Object.keys(REASONS) as ReasonCode[];

export interface UnitStatus {
  crippled: boolean;
  reasons: { code: ReasonCode; detail: string }[];
  mustEject: boolean;
}

type ReasonFlags = Partial<Record<ReasonCode, boolean>>;

const MIN_RANGE_OR_DAMAGE = 5;
const CRIPPLING_PILOT_HITS = 4;
const CRIPPLING_LOSSES = { platoon: 21, jump_platoon: 16, squad: 5, battle_armor: 2 };

const isTooWeak = (rangeOrDamage = MIN_RANGE_OR_DAMAGE): boolean =>
  rangeOrDamage < MIN_RANGE_OR_DAMAGE;

export function unitStatus(unit: UnitCondition): UnitStatus {
  const found = reasonsFor(unit);
  const reasons = REASON_CODES.filter((code) => found[code]).map((code) => ({
    code,
    detail: REASONS[code],
  }));
  const disarmed = isTooWeak(unit.weaponRange) || isTooWeak(unit.weaponDamage);
  return { crippled: reasons.length > 0, reasons, mustEject: unit.immobile === true && disarmed };
}

function reasonsFor(unit: UnitCondition): ReasonFlags {
  switch (unit.type) {
    case 'mech':
    case 'protomech':
      return { ...weaponReasons(unit), ...mechReasons(unit) };
    case 'vehicle':
      return { ...weaponReasons(unit), armor_gone: (unit.locationsWithoutArmor ?? 0) >= 1 };
    case 'aerospace':
      return { ...weaponReasons(unit), ...aerospaceReasons(unit) };
    case 'infantry':
    case 'battle_armor': {
      const formation = unit.type === 'infantry' ? (unit.formation ?? 'platoon') : unit.type;
      return { troopers_lost: (unit.troopersLost ?? 0) >= CRIPPLING_LOSSES[formation] };
    }
  }
}

/** Ruling: weak weapons do not cripple a unit whose weapons were weak when it was built. */
function weaponReasons(unit: MachineCondition): ReasonFlags {
  return {
    weapon_range: isTooWeak(unit.weaponRange) && !isTooWeak(unit.builtWeaponRange),
    weapon_damage: isTooWeak(unit.weaponDamage) && !isTooWeak(unit.builtWeaponDamage),
  };
}

function mechReasons({ engineHits = 0, gyroHits = 0, ...mech }: MechCondition): ReasonFlags {
  return {
    side_torso_lost: (mech.sideTorsosLost ?? 0) >= 1,
    limb_damage: (mech.limbsWithInternalDamage ?? 0) >= 3,
    torso_damage: (mech.torsosWithInternalDamage ?? 0) >= 2,
    engine_hits: engineHits >= 2,
    engine_and_gyro_hits: engineHits >= 1 && gyroHits >= 1,
    sensor_hits: (mech.sensorHits ?? 0) >= 2,
    pilot_hits: (mech.pilotHits ?? 0) >= CRIPPLING_PILOT_HITS,
  };
}

function aerospaceReasons(fighter: AerospaceCondition): ReasonFlags {
  const { structuralIntegrity: built = 0, structuralIntegrityLost: lost = 0 } = fighter;
  if (lost > built) {
    throw invalid(
      '/structuralIntegrityLost',
      `The unit cannot lose ${lost} structural integrity, as it had only ${built}`,
    );
  }
  return {
    fuel_tank_hit: (fighter.fuelTankHits ?? 0) >= 1,
    engine_hits: (fighter.engineHits ?? 0) >= 1,
    structural_integrity: lost * 2 > built,
    pilot_hits: (fighter.pilotHits ?? 0) >= CRIPPLING_PILOT_HITS,
  };
}
