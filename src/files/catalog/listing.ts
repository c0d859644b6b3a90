import { type Design, designName } from '../../core/design';
import { readAs } from '../../http/input/validate';
import { DesignChangeDto } from '../../leagues/designs/designs.dto';
import { located } from '../../store/tables/checks';
import { quoted } from '../reading/file-faults';

export type Facts = Omit<Design, 'id' | 'leagueId'>;

export interface Place {
  line: number;
  /** Only where a workbook has several tables. */
  sheet?: string;
}

/** What one row of a catalog file says of a design. A fact that it lacks is undefined. */
export interface Listing extends Place {
  facts: Partial<Facts> & Pick<Design, 'chassis' | 'model'>;
  /** The weight of one battle armor suit, for sources that give that instead of the squad's. */
  suitTons?: number;
  /** True if the source distinguishes only Clan from not Clan. */
  mayBeMixed?: boolean;
  /** True if the source is MegaMek's own data, so the name is spelt as MegaMek expects. */
  fromMegaMek?: boolean;
}

export interface Skipped extends Place {
  /** A generic form of `reason`, used to group skipped rows. */
  cause: string;
  reason: string;
}

export type CatalogRow = Listing | Skipped;

export const OUT_OF_BOUNDS = "a value is outside a design's bounds";

export const PROBE_NAMES = /probe|bloodhound|watchdog|nova ?cews/i;

/** The Alpha Strike abilities that mean an active probe. */
export const PROBE_ABILITIES = /\b(?:PRB|LPRB|BH|WAT|NOVA)\b/i;

export function skip({ line, sheet, facts }: Listing, cause: string, detail = cause): Skipped {
  return { line, sheet, cause, reason: `${quoted(designName(facts))}: ${detail}` };
}

/**
 * Validates a row against the same limits as a design added through the API, and skips it if it
 * fails.
 */
export function validatedRow(row: CatalogRow): CatalogRow {
  if (!('facts' in row)) return row;
  if (row.facts.cost === undefined) return skip(row, 'the cost is unknown');
  const faults = boundsBroken(row.facts);
  return faults === '' ? row : skip(row, OUT_OF_BOUNDS, faults);
}

export function boundsBroken(facts: Partial<Facts>): string {
  const { faults } = readAs(DesignChangeDto, facts);
  return located(faults.slice(0, 5))
    .map(({ detail }) => detail)
    .join('; ');
}

/** "(Sqd4)" in a name is a squad of four. */
export function squadIn({ chassis, model }: Pick<Design, 'chassis' | 'model'>): number | undefined {
  const size = /\(Sqd ?(\d{1,3})\)/i.exec(`${chassis} ${model ?? ''}`)?.[1];
  return size === undefined ? undefined : Number(size);
}
