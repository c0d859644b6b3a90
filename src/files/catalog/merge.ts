import { isDeepStrictEqual } from 'node:util';
import {
  type Design,
  designKey,
  designName,
  factsOf,
  isTroops,
  UNIT_TYPES,
} from '../../core/design';
import { sum } from '../../core/money';
import { definedIn } from '../../core/records';
import { designFaults, UNSTATED } from '../../leagues/designs/design.rules';
import { NewDesignDto } from '../../leagues/designs/designs.dto';
import { located, readAs } from '../../http/input/validate';
import { quoted } from '../reading/file-faults';
import type { CatalogRow, Listing, Skipped } from './listing';

export interface Merged {
  created: Design[];
  updated: Design[];
  unchanged: number;
  skipped: Skipped[];
}

type Facts = Omit<Design, 'id' | 'leagueId'>;

/** Lays a file's rows over the catalog. What a row does not say stays as it is stored. */
export function mergeCatalog(
  catalog: readonly Design[],
  rows: readonly CatalogRow[],
  newPlace: () => Pick<Design, 'id' | 'leagueId'>,
): Merged {
  const byKey = new Map(catalog.map((design) => [designKey(design), design]));
  const lineOf = new Map<string, number>();
  const merged: Merged = { created: [], updated: [], unchanged: 0, skipped: [] };

  /** Gives the reason if the row is skipped. */
  const take = (listing: Listing): string | undefined => {
    if (listing.facts.cost === undefined) return 'the cost is unknown';
    const [stored, namesake] = storedAs(listing, byKey);
    if (namesake) return 'type is required, as the catalog has this name under two';
    const facts = factsFrom(listing, stored);
    const same = stored && isDeepStrictEqual(facts, listedFacts(stored));
    const faults = same ? [] : faultsOf(facts);
    if (faults.length > 0) return faults.join('; ');
    const key = designKey(facts as Facts);
    const first = lineOf.get(key);
    if (first !== undefined) return `line ${first} has listed it already`;
    lineOf.set(key, listing.line);
    if (same) merged.unchanged += 1;
    else if (stored) merged.updated.push({ ...stored, ...facts });
    else merged.created.push({ ...(facts as Facts), ...newPlace() });
    return undefined;
  };

  for (const row of rows) {
    const reason = 'facts' in row ? named(row, take(row)) : row.reason;
    if (reason !== undefined) merged.skipped.push({ line: row.line, reason });
  }
  return merged;
}

function named({ facts }: Listing, reason: string | undefined): string | undefined {
  return reason && `${quoted(designName(facts))}: ${reason}`;
}

/** A plain price list has no types, and goes by name alone. */
function storedAs({ facts }: Listing, byKey: Map<string, Design>): Design[] {
  const types = facts.type ? [facts.type] : UNIT_TYPES;
  return types.flatMap((type) => byKey.get(designKey({ ...facts, type })) ?? []);
}

function listedFacts(design: Design): Facts {
  const { factions, year, banned } = design;
  return { ...factsOf(design), factions, year, banned };
}

function factsFrom(listing: Listing, stored: Design | undefined): Partial<Facts> {
  const facts = { ...(stored ? listedFacts(stored) : UNSTATED), ...definedIn(listing.facts) };
  const { type, troopers } = facts;
  const { suitTons, mayBeMixed } = listing;
  return {
    ...facts,
    ...(stored && { chassis: stored.chassis, model: stored.model }),
    ...(mayBeMixed && stored?.techBase === 'mixed' && { techBase: stored.techBase }),
    ...(suitTons && troopers && { tons: sum(Array<number>(troopers).fill(suitTons)) }),
    // Lists give mechs a movement mode and vehicles a crew, which are not these facts.
    motive: type === 'vehicle' ? facts.motive : null,
    troopers: type && isTroops({ type }) ? troopers : null,
  };
}

/** The same bounds as for a design that is added by itself. */
function faultsOf(facts: Partial<Facts>): string[] {
  const { type, motive = null, troopers = null } = facts;
  return [
    ...located(readAs(NewDesignDto, facts).faults),
    ...(type ? designFaults({ type, motive, troopers }) : []),
  ].map(({ detail }) => detail);
}
