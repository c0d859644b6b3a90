/** A `<record>`'s sections, as seen from the side of the player who saved it. */
export const RECORD_SECTIONS = [
  'survivors',
  'allies',
  'salvage',
  'retreated',
  'devastated',
] as const;
export type RecordSection = (typeof RECORD_SECTIONS)[number];

export interface Ids {
  /** As it is written. Other parts of the file may refer to it in another letter case. */
  givenId: string | null;
  /** The same in lower case, for comparing. */
  externalId: string | null;
  /** Our own attribute, which other programs skip. */
  paymasterId: string | null;
}

export interface Person extends Ids {
  line: number;
  name: string | null;
  gunnery: number | null;
  piloting: number | null;
  dead: boolean;
  ejected: boolean;
}

/** A critical slot that took a hit. Slots are numbered from 1. */
export interface Hit {
  slot: number | null;
  type: string;
}

export interface Location {
  index: number;
  destroyed: boolean;
  blownOff: boolean;
  armorDamaged: boolean;
  /** The structure left, or for infantry the troopers; null where it is whole. */
  internal: number | null;
  hits: Hit[];
}

/** A unit, as its differences from a factory-fresh one. */
export interface Entity extends Ids {
  line: number;
  /** Null in a plain list. */
  section: RecordSection | null;
  chassis: string;
  model: string | null;
  /** Our own attribute, which other programs skip. */
  unitName: string | null;
  /** The movement mode, which only hints at the type of unit. */
  movement: string;
  /** Its number in that one game. */
  gameId: string | null;
  commander: boolean;
  neverDeployed: boolean;
  /** Whoever is in the first seat. */
  crew: Person | null;
  locations: Location[];
  motive: { damage: number; penalty: number };
  /** A vehicle's or fighter's critical hits, by system. */
  criticals: [system: string, hits: string][];
  /** A fighter's structural integrity. */
  integrity: number | null;
}

/** Somebody outside any unit. */
export interface OnFoot extends Person {
  pickedUp: boolean;
}

/** An enemy that was destroyed, or that cannot get away. */
export interface Kill {
  line: number;
  /** As MegaMek shows it, such as "Sentry SNT-04 #2 (Ines)". */
  label: string;
  /** The `externalId` of the unit that destroyed it; null where the file has None. */
  killer: string | null;
}

export interface Mul {
  isRecord: boolean;
  fromMekBay: boolean;
  entities: Entity[];
  onFoot: OnFoot[];
  kills: Kill[];
}
