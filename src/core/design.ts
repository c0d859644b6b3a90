import { sum } from './money';
import { matchKey } from './words';

export const UNIT_TYPES = [
  'mech',
  'vehicle',
  'battle_armor',
  'infantry',
  'aerospace',
  'protomech',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const MOTIVES = ['tracked', 'wheeled', 'hover', 'vtol', 'naval', 'wige'] as const;
export type Motive = (typeof MOTIVES)[number];

export const TECH_BASES = ['inner_sphere', 'clan', 'mixed'] as const;
export type TechBase = (typeof TECH_BASES)[number];

/** What a unit copies from its design on the day it is bought or upgraded. */
export interface DesignFacts {
  chassis: string;
  model: string | null;
  type: UnitType;
  motive: Motive | null;
  techBase: TechBase;
  tons: number;
  cost: number;
  /** The number of troopers at full strength; null unless the unit is troops. */
  troopers: number | null;
  activeProbe: boolean;
  fullHeadEjection: boolean;
  battleValue: number | null;
}

export interface Design extends DesignFacts {
  id: string;
  leagueId: string;
  factions: string[];
  year: number | null;
  /** Its id in the Master Unit List, which several designs may share. */
  mulId: number | null;
  /** An organizer has taken it off the market. */
  banned: boolean;
}

export function factsOf(design: DesignFacts): DesignFacts {
  const { chassis, model, type, motive, techBase, tons, cost, troopers } = design;
  const { activeProbe, fullHeadEjection, battleValue } = design;
  return {
    chassis,
    model,
    type,
    motive,
    techBase,
    tons,
    cost,
    troopers,
    activeProbe,
    fullHeadEjection,
    battleValue,
  };
}

export function isTroops({ type }: { type: UnitType }): boolean {
  return type === 'infantry' || type === 'battle_armor';
}

export function designName({ chassis, model }: Pick<DesignFacts, 'chassis' | 'model'>): string {
  return model === null ? chassis : `${chassis} ${model}`;
}

/** Sorts below every printable character, so that "Atlas" comes before "Atlas II". */
const KEY_SEPARATOR = '\u0001';

/** The prefix shared by the keys of all models of one chassis. */
export function chassisKey(chassis: string): string {
  return matchKey(chassis) + KEY_SEPARATOR;
}

/** What makes a design unique in a league, and the order in which the catalog lists them. */
export function designKey(design: Pick<DesignFacts, 'type' | 'chassis' | 'model'>): string {
  return chassisKey(design.chassis) + matchKey(design.model ?? '') + KEY_SEPARATOR + design.type;
}

/** Total tons and battle value. A unit with no battle value counts as 0. */
export function strengthOf(units: readonly Pick<DesignFacts, 'tons' | 'battleValue'>[]): {
  tons: number;
  battleValue: number;
} {
  return {
    tons: sum(units.map(({ tons }) => tons)),
    battleValue: sum(units.map(({ battleValue }) => battleValue ?? 0)),
  };
}
