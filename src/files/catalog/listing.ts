import type { Design } from '../../core/design';

/** What one row of a catalog file says of a design. A fact that it lacks is undefined. */
export interface Listing {
  line: number;
  facts: Partial<Omit<Design, 'id' | 'leagueId'>> & Pick<Design, 'chassis' | 'model'>;
  /** Battle armor's weight, from a list that gives it for one suit. */
  suitTons?: number;
  /** From a list that knows only Clan and not Clan. */
  mayBeMixed?: boolean;
}

export interface Skipped {
  line: number;
  reason: string;
}

export type CatalogRow = Listing | Skipped;

/** "(Sqd4)" in a name is a squad of four. */
export function squadIn(name: string): number | undefined {
  const size = /\(Sqd ?(\d{1,3})\)/i.exec(name)?.[1];
  return size === undefined ? undefined : Number(size);
}

/** Lists write "Unknown", or an era, where they have no year. */
export function yearIn(text: string | undefined): number | undefined {
  const year = /^(\d)[.,\s']?(\d{3})(?:[.,]0+)?$/.exec(text ?? '');
  return year ? Number(year.slice(1).join('')) : undefined;
}

/** Lists write 0 for a figure that they do not know. */
export function known(figure: number | undefined): number | undefined {
  return figure === 0 ? undefined : figure;
}
