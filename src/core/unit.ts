import { type Damage, NO_DAMAGE } from './damage';
import { type Design, type DesignFacts, designName, factsOf } from './design';
import { LIMITS } from './limits';

/** `undone` is a unit whose purchase was taken back; its id may be used again. */
export const UNIT_STATUSES = ['owned', 'on_field', 'sold', 'lost', 'undone'] as const;
export type UnitStatus = (typeof UNIT_STATUSES)[number];

export interface Unit extends DesignFacts {
  id: string;
  leagueId: string;
  /** Its owner or last owner; null for a guest's wreck. */
  companyId: string | null;
  position: number;
  status: UnitStatus;
  designId: string;
  name: string;
  notes: string;
  externalId: string | null;
  damage: Damage;
  /** The game that did the present damage; its repair entries name it. */
  damageMissionId: string | null;
  /**
   * Whether the commander was its crew when it took the present damage, which makes the repair a
   * priority.
   */
  priority: boolean;
  gamesOut: number;
  /** In a signed force, and frozen until the report is confirmed. */
  committed: boolean;
  /** While `on_field`: the company that will salvage it. */
  salvorId: string | null;
  /** Once salvaged: the company that may buy it back. */
  lostById: string | null;
}

export const REPAIRED = { damage: NO_DAMAGE, damageMissionId: null, priority: false } as const;

/** What a unit is called until somebody names it. */
export function defaultName(facts: DesignFacts): string {
  return Array.from(designName(facts)).slice(0, LIMITS.nameLength).join('');
}

/** A factory-fresh unit that belongs to no company yet. */
export function unitFrom(design: Design, id: string, name?: string): Unit {
  return {
    id,
    leagueId: design.leagueId,
    companyId: null,
    position: 0,
    status: 'owned',
    designId: design.id,
    name: name ?? defaultName(design),
    notes: '',
    externalId: null,
    ...factsOf(design),
    ...REPAIRED,
    gamesOut: 0,
    committed: false,
    salvorId: null,
    lostById: null,
  };
}
