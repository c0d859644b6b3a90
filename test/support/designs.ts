const mech = {
  type: 'mech',
  techBase: 'inner_sphere',
  factions: ['Inner Sphere General'],
} as const;

/** The campaign's four priced mechs. The "Sample" designs are invented. */
export const DESIGNS = {
  sentry: { ...mech, chassis: 'Sentry', model: 'SNT-04', tons: 40, cost: 3_231_527 },
  sentryW5: { ...mech, chassis: 'Sentry', model: 'SNT-W5', tons: 40, cost: 7_275_380 },
  shockwave: { ...mech, chassis: 'Shockwave', model: 'SKW-2F', tons: 50, cost: 8_493_500 },
  shockwave4G: { ...mech, chassis: 'Shockwave', model: 'SKW-4G', tons: 50, cost: 8_447_000 },
  tank: {
    ...mech,
    type: 'vehicle',
    motive: 'tracked',
    chassis: 'Sample Tank',
    tons: 55,
    cost: 1_200_001,
    factions: ['Davion'],
  },
  platoon: {
    ...mech,
    type: 'infantry',
    troopers: 28,
    chassis: 'Sample Platoon',
    tons: 2.5,
    cost: 1_000_000,
  },
  scout: {
    ...mech,
    chassis: 'Sample Scout',
    model: 'S-1',
    tons: 20,
    cost: 1_000_000,
    activeProbe: true,
  },
  ejector: {
    ...mech,
    chassis: 'Sample Ejector',
    model: 'E-1',
    tons: 30,
    cost: 2_000_000,
    fullHeadEjection: true,
  },
  clanSentry: {
    ...mech,
    techBase: 'clan',
    chassis: 'Sentry',
    model: 'Sample C',
    tons: 40,
    cost: 5_000_000,
  },
  hovercraft: {
    ...mech,
    type: 'vehicle',
    motive: 'hover',
    chassis: 'Sample Hovercraft',
    tons: 25,
    cost: 1_500_000,
  },
  squad: {
    ...mech,
    type: 'battle_armor',
    troopers: 4,
    chassis: 'Sample Squad',
    tons: 4,
    cost: 2_000_000,
  },
  fighter: { ...mech, type: 'aerospace', chassis: 'Sample Fighter', tons: 50, cost: 3_000_000 },
  proto: { ...mech, type: 'protomech', chassis: 'Sample Proto', tons: 7, cost: 800_000 },
} as const;

export type DesignName = keyof typeof DESIGNS;
