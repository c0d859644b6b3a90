import { unitStatus } from './withdrawal.rules';

const codes = (unit: any) => unitStatus(unit).reasons.map(({ code }) => code);
const MACHINES = ['mech', 'protomech', 'vehicle', 'aerospace'];

// The type, the damage at the threshold, what puts it just under, and the reason.
const THRESHOLDS: any[][] = [
  ...MACHINES.flatMap((type) => [
    [type, { weaponRange: 4 }, { weaponRange: 5 }, 'weapon_range'],
    [type, { weaponDamage: 4 }, { weaponDamage: 5 }, 'weapon_damage'],
    [type, { weaponRange: 3, builtWeaponRange: 5 }, { builtWeaponRange: 4 }, 'weapon_range'],
    [type, { weaponDamage: 2, builtWeaponDamage: 5 }, { builtWeaponDamage: 4 }, 'weapon_damage'],
  ]),
  ...['mech', 'protomech'].flatMap((type) => [
    [type, { sideTorsosLost: 1 }, { sideTorsosLost: 0 }, 'side_torso_lost'],
    [type, { limbsWithInternalDamage: 3 }, { limbsWithInternalDamage: 2 }, 'limb_damage'],
    [type, { torsosWithInternalDamage: 2 }, { torsosWithInternalDamage: 1 }, 'torso_damage'],
    [type, { engineHits: 2 }, { engineHits: 1 }, 'engine_hits'],
    [type, { engineHits: 1, gyroHits: 1 }, { gyroHits: 0 }, 'engine_and_gyro_hits'],
    [type, { engineHits: 1, gyroHits: 1 }, { engineHits: 0 }, 'engine_and_gyro_hits'],
    [type, { sensorHits: 2 }, { sensorHits: 1 }, 'sensor_hits'],
    [type, { pilotHits: 4 }, { pilotHits: 3 }, 'pilot_hits'],
  ]),
  ['vehicle', { locationsWithoutArmor: 1 }, { locationsWithoutArmor: 0 }, 'armor_gone'],
  ['aerospace', { fuelTankHits: 1 }, { fuelTankHits: 0 }, 'fuel_tank_hit'],
  ['aerospace', { engineHits: 1 }, { engineHits: 0 }, 'engine_hits'],
  [
    'aerospace',
    { structuralIntegrity: 8, structuralIntegrityLost: 5 },
    { structuralIntegrityLost: 4 },
    'structural_integrity',
  ],
  [
    'aerospace',
    { structuralIntegrity: 7, structuralIntegrityLost: 4 },
    { structuralIntegrityLost: 3 },
    'structural_integrity',
  ],
  ['aerospace', { pilotHits: 4 }, { pilotHits: 3 }, 'pilot_hits'],
  ['infantry', { troopersLost: 21 }, { troopersLost: 20 }, 'troopers_lost'],
  [
    'infantry',
    { formation: 'jump_platoon', troopersLost: 16 },
    { troopersLost: 15 },
    'troopers_lost',
  ],
  ['infantry', { formation: 'squad', troopersLost: 5 }, { troopersLost: 4 }, 'troopers_lost'],
  ['battle_armor', { troopersLost: 2 }, { troopersLost: 1 }, 'troopers_lost'],
];

it.each(THRESHOLDS)('cripples a %s at %j and not at %j', (type, at, under, code) => {
  expect(unitStatus({ type, ...at })).toMatchObject({ crippled: true, reasons: [{ code }] });
  expect(unitStatus({ type, ...at, ...under })).toMatchObject({ crippled: false, reasons: [] });
});

it('gives every reason', () => {
  expect(
    codes({ type: 'mech', weaponRange: 0, weaponDamage: 0, engineHits: 2, gyroHits: 1 }),
  ).toEqual(['weapon_range', 'weapon_damage', 'engine_hits', 'engine_and_gyro_hits']);
});

it.each(['infantry', 'battle_armor'])('does not cripple %s for its weapons', (type) => {
  expect(codes({ type, weaponRange: 0, weaponDamage: 0 })).toEqual([]);
});

it.each([
  [{ immobile: true, weaponRange: 4 }, true],
  [{ immobile: true, weaponDamage: 4 }, true],
  [{ immobile: true, weaponDamage: 4, builtWeaponDamage: 4 }, true],
  [{ immobile: true, weaponRange: 5, weaponDamage: 5 }, false],
  [{ weaponRange: 0, weaponDamage: 0 }, false],
])('judges ejection for %j: %s', (damage, mustEject) => {
  expect(unitStatus({ type: 'vehicle', ...damage }).mustEject).toBe(mustEject);
});
