import type { NewDesignDto } from '../../leagues/designs/designs.dto';

const COMMON = {
  techBase: 'inner_sphere',
  factions: ['Inner Sphere General'],
} satisfies Partial<NewDesignDto>;
const MECH = { ...COMMON, type: 'mech' } as const;

/** The campaign's four priced mechs. The "Sample" designs are invented. */
export const DEMO_DESIGNS = {
  sentry: { ...MECH, chassis: 'Sentry', model: 'SNT-04', tons: 40, cost: 3_231_527 },
  sentryW5: { ...MECH, chassis: 'Sentry', model: 'SNT-W5', tons: 40, cost: 7_275_380 },
  shockwave: { ...MECH, chassis: 'Shockwave', model: 'SKW-2F', tons: 50, cost: 8_493_500 },
  shockwave4G: { ...MECH, chassis: 'Shockwave', model: 'SKW-4G', tons: 50, cost: 8_447_000 },
  scout: { ...MECH, chassis: 'Sample Scout', tons: 25, cost: 1_800_000, activeProbe: true },
  tank: {
    ...COMMON,
    type: 'vehicle',
    motive: 'tracked',
    chassis: 'Sample Tank',
    tons: 55,
    cost: 1_200_001,
  },
  platoon: {
    ...COMMON,
    type: 'infantry',
    troopers: 28,
    chassis: 'Sample Platoon',
    tons: 2.5,
    cost: 1_000_000,
  },
} satisfies Record<string, NewDesignDto>;

export type DemoDesign = keyof typeof DEMO_DESIGNS;
