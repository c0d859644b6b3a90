import type { Damage } from '../../core/damage';
import type { Design } from '../../core/design';
import type { Skills, Trade } from '../../core/pilot';
import type { FileWarning } from '../reading/warning';

/** What a file says to tell one unit or crew from another. */
export interface Identity {
  /** Ours, which only our own `.mul` export gives. */
  id?: string;
  externalId?: string;
}

export interface ListedUnit extends Identity {
  design: Design;
  name?: string;
  notes?: string;
  /** Its list price on the day it was bought, where that is not today's. */
  cost?: number;
  damage: Damage;
  gamesOut?: number;
}

export interface ListedCrew extends Skills, Identity {
  name?: string;
  notes?: string;
  commander: boolean;
  skillPoints?: number;
  /** Its place among the crews, where that is not its row's. */
  number?: number;
  /** This field and those below apply only to a crew with no seat. */
  trade?: Trade;
  seatFloor?: number;
  gamesWaited?: number;
}

/** A unit with its crew, or either alone. */
export interface RosterLine {
  line: number;
  unit?: ListedUnit;
  crew?: ListedCrew;
}

/**
 * A company as read from a file. If the file omits the treasury, points or notes, the current ones
 * are kept.
 */
export interface RosterFile {
  lines: RosterLine[];
  /** A MegaMek list, in which our export has no place for a crew with no seat. */
  isUnitList?: boolean;
  notes?: string;
  treasury?: number;
  factionPoints?: Map<string, number>;
  warnings: FileWarning[];
}
