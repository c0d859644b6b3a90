import type { UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';

/** Beyond any unit's range, damage or structure. */
const MAX_VALUE = 10_000;

/** The numbers that a unit's condition is made of, each with the most that it can be. */
export const MAX_DAMAGE = {
  sideTorsosLost: 2,
  limbsWithInternalDamage: 5,
  torsosWithInternalDamage: 3,
  engineHits: 3,
  gyroHits: 3,
  sensorHits: 3,
  pilotHits: 6,
  locationsWithoutArmor: 12,
  fuelTankHits: 3,
  troopersLost: LIMITS.troopers,
  structuralIntegrity: MAX_VALUE,
  structuralIntegrityLost: MAX_VALUE,
  weaponRange: MAX_VALUE,
  weaponDamage: MAX_VALUE,
  builtWeaponRange: MAX_VALUE,
  builtWeaponDamage: MAX_VALUE,
} as const;

export type DamageField = keyof typeof MAX_DAMAGE;

const WEAPONS = ['weaponRange', 'weaponDamage'] as const;
const MACHINE = [...WEAPONS, 'builtWeaponRange', 'builtWeaponDamage'] as const;
const MECH = [
  'sideTorsosLost',
  'limbsWithInternalDamage',
  'torsosWithInternalDamage',
  'engineHits',
  'gyroHits',
  'sensorHits',
  'pilotHits',
  ...MACHINE,
] as const;

export const DAMAGE_FIELDS: Record<UnitType, readonly DamageField[]> = {
  mech: MECH,
  protomech: MECH,
  vehicle: ['locationsWithoutArmor', ...MACHINE],
  aerospace: [
    'fuelTankHits',
    'engineHits',
    'pilotHits',
    'structuralIntegrity',
    'structuralIntegrityLost',
    ...MACHINE,
  ],
  infantry: ['troopersLost', ...WEAPONS],
  battle_armor: ['troopersLost', ...WEAPONS],
};
