import type { Books } from './books';
import type { Design } from './design';
import { Refusal } from './refusal';

/** What a rule needs from outside the books, to add a unit or a crew. */
export interface Lookups {
  /** The catalog designs that the request refers to. */
  designs: readonly Design[];
  /** The ids that the request chose for new units or crews, and that are already in use. */
  takenIds: readonly string[];
  newId: () => string;
}

/** For books that will never be stored, whose new ids need only differ from each other. */
export function scratchLookups(designs: readonly Design[]): Lookups {
  let issued = 0;
  return { designs, takenIds: [], newId: () => `scratch-${++issued}` };
}

export function designFrom(designs: readonly Design[], designId: string): Design {
  const design = designs.find(({ id }) => id === designId);
  if (!design) throw new Refusal('unknown_design', "That design is not in this league's catalog");
  return design;
}

function assertIdFree(books: Books, lookups: Lookups, chosen: string): void {
  const inUse = (record: { id: string; status: string }): boolean =>
    record.id === chosen && record.status !== 'undone';
  if (lookups.takenIds.includes(chosen) || books.units.some(inUse) || books.pilots.some(inUse)) {
    throw new Refusal('id_taken', `The id ${chosen} is in use already`);
  }
}

/** The id that the client chose, if it is free, or a fresh one. */
export function claimId(books: Books, lookups: Lookups, chosen?: string): string {
  if (chosen === undefined) return lookups.newId();
  assertIdFree(books, lookups, chosen);
  return chosen;
}
