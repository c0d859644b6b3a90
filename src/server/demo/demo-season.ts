import type { FieldHolder, MissionType, SalvageRights, Size } from '../../core/mission';
import type { UnitResultInput } from '../../missions/reports/unit-result.rules';
import type { DemoDesign } from './demo-designs';

export interface DemoCompany {
  name: string;
  player: string;
  employer: string;
  /** Each unit by its name. They take the founding crews in order. */
  units: Record<string, DemoDesign>;
  crews: string[];
}

export interface DemoGame {
  type: MissionType;
  size: Size;
  attacker: DemoCompany;
  defender: DemoCompany;
  winner: 'attacker' | 'defender';
  fieldHeldBy: FieldHolder;
  salvageRights: SalvageRights;
  /** What became of each unit that did not come home unharmed, by its name. */
  casualties: Record<string, Omit<UnitResultInput, 'unitId'>>;
}

const MAGPIES: DemoCompany = {
  name: 'Iron Magpies',
  player: 'Demo player 1',
  employer: 'Federated Suns',
  units: {
    Tollkeeper: 'shockwave',
    'Bright Penny': 'sentry',
    Lookout: 'scout',
    Doorstop: 'tank',
    'First Foot': 'platoon',
  },
  crews: ['Magpie Actual', 'Sixpence', 'Rook', 'Tinker', 'Latch', 'Wren', 'Cobble', 'Pip'],
};

const DEVILS: DemoCompany = {
  name: 'Dust Devils',
  player: 'Demo player 2',
  employer: 'Draconis Combine',
  units: { Sirocco: 'sentryW5', Haboob: 'shockwave', Zephyr: 'sentry', Tumbleweed: 'tank' },
  crews: ['Devil Actual', 'Grit', 'Mirage', 'Dune', 'Flint', 'Sidewinder', 'Thistle', 'Ember'],
};

const LANTERNS: DemoCompany = {
  name: 'Paper Lanterns',
  player: 'Demo player 3',
  employer: 'Capellan Confederation',
  units: { Nightwatch: 'shockwave4G', Wick: 'sentry', Firefly: 'scout', Lamplighters: 'platoon' },
  crews: ['Lantern Actual', 'Moth', 'Taper', 'Glim', 'Soot', 'Tallow', 'Spark', 'Vesper'],
};

export const DEMO_COMPANIES = [MAGPIES, DEVILS, LANTERNS];

const DENTED = { damage: { armorDamaged: true } };
const HOLED = { damage: { internalDamaged: true } };

export const DEMO_GAMES: DemoGame[] = [
  {
    type: 'open_engagement',
    size: 'medium',
    attacker: MAGPIES,
    defender: DEVILS,
    winner: 'attacker',
    fieldHeldBy: 'attacker',
    salvageRights: 50,
    casualties: {
      Tollkeeper: { damage: { locationsLost: 1, engineHits: 1 } },
      Doorstop: { damage: { armorDamaged: true, motiveHits: 2 } },
      'First Foot': { damage: { troopersLost: 3 } },
      Sirocco: DENTED,
      Zephyr: { fate: 'wrecked', rescueRolls: [3], damage: { gyroHits: 2 } },
    },
  },
  {
    type: 'escort',
    size: 'small',
    attacker: LANTERNS,
    defender: MAGPIES,
    winner: 'attacker',
    fieldHeldBy: 'defender',
    salvageRights: 0,
    casualties: { Wick: HOLED, 'Bright Penny': HOLED, Lookout: DENTED },
  },
  {
    type: 'take_the_position',
    size: 'large',
    attacker: DEVILS,
    defender: LANTERNS,
    winner: 'attacker',
    fieldHeldBy: 'attacker',
    salvageRights: 100,
    casualties: {
      Haboob: HOLED,
      Firefly: { fate: 'abandoned', rescueRolls: [5], damage: { locationsLost: 1 } },
      Lamplighters: { damage: { troopersLost: 9 } },
    },
  },
  {
    type: 'sabotage',
    size: 'medium',
    attacker: LANTERNS,
    defender: MAGPIES,
    winner: 'defender',
    fieldHeldBy: 'defender',
    salvageRights: 50,
    casualties: {
      Nightwatch: HOLED,
      Tollkeeper: DENTED,
      Lookout: { damage: { locationsLost: 2 } },
    },
  },
  {
    type: 'open_engagement',
    size: 'medium',
    attacker: MAGPIES,
    defender: DEVILS,
    winner: 'attacker',
    fieldHeldBy: 'nobody',
    salvageRights: 50,
    casualties: {
      'Bright Penny': HOLED,
      Doorstop: DENTED,
      Sirocco: { damage: { internalDamaged: true, gyroHits: 1 } },
    },
  },
];
