import { isDeepStrictEqual } from 'node:util';
import { type Design, designName, factsOf, isTroops } from '../../core/design';
import { sum } from '../../core/money';
import { definedIn, distinct } from '../../core/records';
import { designFaults, UNSTATED } from '../../leagues/designs/design.rules';
import {
  hasCopyNumber,
  isSameName,
  type Named,
  withModelOnce,
} from '../../leagues/designs/names.rules';
import { givingWay } from '../../store/give-way';
import type { CatalogImportDto } from '../files.dto';
import { onSheet, quoted, quotedList } from '../reading/file-faults';
import { factionsCell, factionsIn } from './catalog-columns';
import { type CatalogIndex, indexed, type IndexedDesign } from './catalog-index';
import { catalogWarnings, isShip, TOO_HEAVY } from './catalog-warnings';
import {
  boundsBroken,
  type CatalogRow,
  type Facts,
  type Listing,
  OUT_OF_BOUNDS,
  skip,
  type Skipped,
} from './listing';

export type Merged = Omit<CatalogImportDto, 'sheets' | 'skipped' | 'skippedByReason'> & {
  skipped: Skipped[];
};

/** What one batch of rows does to the catalog. */
export interface Changes {
  created: Design[];
  updated: { before: Design; after: Design }[];
}

interface Candidates {
  /** The row's name, as a new design would have it. */
  named: Named;
  found: IndexedDesign[];
  isSpelling: boolean;
}

type NewIds = () => Pick<Design, 'id' | 'leagueId'>;

const NEEDED = { type: 'type', tons: 'tons', techBase: 'tech_base' } as const;

/** About a whole real catalog. Listing the most rows that a file may have would take too much memory. */
const MOST_PRICE_CHANGES = 10_000;
const FIRST_ROWS = 5;

/**
 * Merges a file's rows into the catalog, batch by batch. Fields that a row omits keep their stored
 * values.
 */
export class CatalogMerge {
  private readonly counts = { created: 0, updated: 0, unchanged: 0, repriced: 0 };
  private readonly priceChanges: Merged['priceChanges'] = [];
  private readonly skipped: Skipped[] = [];
  private readonly firstRows: Merged['firstRows'] = [];
  private mayBeMixed = 0;

  /** New designs are added to `catalog`'s name index as they are merged. */
  constructor(
    private readonly catalog: CatalogIndex,
    private readonly newIds: NewIds,
  ) {}

  async changesBy(rows: readonly CatalogRow[]): Promise<Changes> {
    const ids: string[] = [];
    for await (const row of givingWay(rows)) {
      const [found] = 'facts' in row ? this.candidatesFor(row).found : [];
      if (found?.listedAt === null) ids.push(found.id);
    }
    const stored = new Map((await this.catalog.load(ids)).map((design) => [design.id, design]));
    const changes: Changes = { created: [], updated: [] };
    for await (const row of givingWay(rows)) {
      const skipped = 'facts' in row ? this.take(row, stored, changes) : row;
      if (skipped) this.skipped.push(skipped);
    }
    this.counts.created += changes.created.length;
    this.counts.updated += changes.updated.length;
    for (const { before, after } of changes.updated) this.notePrice(before, after);
    return changes;
  }

  async finish(): Promise<Merged> {
    const warnings = await catalogWarnings(this.catalog.names, this.mayBeMixed);
    const { counts, priceChanges, firstRows, skipped } = this;
    return { ...counts, priceChanges, firstRows, skipped, warnings };
  }

  private notePrice({ cost: from }: Design, after: Design): void {
    if (from === after.cost) return;
    this.counts.repriced += 1;
    if (this.counts.repriced > MOST_PRICE_CHANGES) return;
    this.priceChanges.push({ designId: after.id, name: designName(after), from, to: after.cost });
  }

  private take(row: Listing, loaded: Map<string, Design>, changes: Changes): Skipped | undefined {
    const { named, found, isSpelling } = this.candidatesFor(row);
    const listing = { ...row, facts: { ...row.facts, ...named } };
    const [known] = found;
    const stored = known && loaded.get(known.id);
    const facts = factsFrom(listing, stored, isSpelling);
    const skipped = this.skipByName(listing, found) ?? skipByFacts(listing, facts, stored);
    if (skipped) return skipped;
    const design = { ...(stored ?? this.newIds()), ...(facts as Facts) };
    // A new design is never loaded by its id, and the ids of a large import would take much memory.
    const entry = known ?? indexed({ ...design, id: '' });
    const { line, sheet } = listing;
    entry.listedAt = sheet === undefined ? line : `${line}${onSheet(sheet)}`;
    if (this.firstRows.length < FIRST_ROWS) this.firstRows.push({ line, ...factsOf(design) });
    if (!stored) {
      this.catalog.names.add(entry);
      changes.created.push(design);
      if (listing.mayBeMixed && design.techBase !== 'mixed') this.mayBeMixed += 1;
    } else if (isDeepStrictEqual(facts, listedFacts(stored))) this.counts.unchanged += 1;
    else changes.updated.push({ before: stored, after: design });
    return undefined;
  }

  private candidatesFor({ facts, fromMegaMek }: Listing): Candidates {
    const { names } = this.catalog;
    const asWritten = names.spelt(facts, facts.type);
    const named = asWritten.length > 0 || fromMegaMek ? facts : withModelOnce(facts);
    const found = isSameName(named, facts) ? asWritten : names.spelt(named, facts.type);
    if (found.length > 0) {
      // "TK-1V 2" may be the TK-1V2, or a second TK-1V from the list of a force.
      const meant = fromMegaMek ? found : names.findNumbered(named, facts.type).found;
      return { named, found: meant, isSpelling: true };
    }
    // Sources disagree on the order of a name's words, and on which of a Clan mech's two names to
    // use. Equal weight confirms that it is the same design.
    const [design, other] = distinct([
      ...names.reordered(named, facts.type),
      ...(facts.type === 'mech' && facts.tons ? names.aliased(named, 'mech') : []),
    ]);
    const fits =
      design && !other && design.tons === (facts.tons ?? design.tons) && design.listedAt === null;
    return { named, found: fits ? [design] : [], isSpelling: false };
  }

  /** Skips a row whose name is ambiguous, or whose design an earlier row already listed. */
  private skipByName(listing: Listing, [design, other]: IndexedDesign[]): Skipped | undefined {
    if (!design) return this.skipNewName(listing);
    if (other && other.type !== design.type) {
      return skip(listing, 'type is required, as the catalog has this name under two');
    }
    if (other) {
      const either = `it could be either of ${quotedList([design, other].map(designName))}`;
      return skip(listing, 'the catalog has it under two other spellings', either);
    }
    if (design.listedAt === null) return undefined;
    const earlier = `line ${design.listedAt} has listed it already`;
    return skip(listing, 'an earlier line has listed it already', earlier);
  }

  /** Skips a row whose name the catalog lacks, but should not gain. */
  private skipNewName(listing: Listing): Skipped | undefined {
    const { names } = this.catalog;
    const { facts, fromMegaMek } = listing;
    const mayBeCopy = !fromMegaMek && hasCopyNumber(facts);
    const [original] = mayBeCopy ? names.findNumbered(facts, facts.type).found : [];
    if (original) {
      const copy = `it is a numbered copy of ${quoted(designName(original))}`;
      return skip(listing, 'it is a numbered copy of another design', copy);
    }
    if (!names.isCrowded(facts)) return undefined;
    return skip(listing, 'too many designs have these letters and digits for a name');
  }
}

function listedFacts(design: Design): Facts {
  const { factions, year, mulId, banned } = design;
  return { ...factsOf(design), factions, year, mulId, banned };
}

function factsFrom(
  listing: Listing,
  stored: Design | undefined,
  isSpelling: boolean,
): Partial<Facts> {
  const facts = { ...(stored ? listedFacts(stored) : UNSTATED), ...definedIn(listing.facts) };
  const { type, troopers, factions } = facts;
  const { suitTons, mayBeMixed, fromMegaMek } = listing;
  // MegaMek drops a unit whose name it does not know, so its spelling replaces any other.
  const keepsName = stored && !(fromMegaMek && isSpelling);
  const keepsFactions =
    stored && isDeepStrictEqual(factionsIn(factionsCell(stored.factions)), factions);
  return {
    ...facts,
    ...(keepsName && { chassis: stored.chassis, model: stored.model }),
    ...(keepsFactions && { factions: stored.factions }),
    ...(mayBeMixed && stored?.techBase === 'mixed' && { techBase: stored.techBase }),
    ...(suitTons && troopers && { tons: sum(Array<number>(troopers).fill(suitTons)) }),
    // Some sources give a mech's movement mode or a vehicle's crew size in these columns, so ignore
    // those.
    motive: type === 'vehicle' ? facts.motive : null,
    troopers: type && isTroops({ type }) ? troopers : null,
  };
}

/**
 * Checks for missing and derived values. The values in the row itself were already checked by
 * `validatedRow`.
 */
function skipByFacts(
  listing: Listing,
  facts: Partial<Facts>,
  stored: Design | undefined,
): Skipped | undefined {
  const { type, tons, motive = null, troopers = null } = facts;
  if (!stored && isShip(facts)) return skip(listing, TOO_HEAVY);
  const misfit = type && designFaults({ type, motive, troopers })[0];
  if (misfit) {
    return skip(listing, 'a vehicle needs its motive, and troops their troopers', misfit.detail);
  }
  const lacking = Object.entries(NEEDED).filter(
    ([fact]) => facts[fact as keyof Facts] === undefined,
  );
  if (lacking.length > 0) {
    return skip(listing, `a new design needs ${lacking.map(([, column]) => column).join(', ')}`);
  }
  const faults = listing.suitTons ? boundsBroken({ tons }) : '';
  return faults === '' ? undefined : skip(listing, OUT_OF_BOUNDS, faults);
}
