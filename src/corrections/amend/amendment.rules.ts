import { type Books, byId, withCompany, withWashup } from '../../core/books';
import type { Deal } from '../../core/deal';
import type { Category, Entry } from '../../core/entry';
import type { LeagueEvent } from '../../core/event';
import type { Mission, PartyId } from '../../core/mission';
import { figure, sum } from '../../core/money';
import type { Pilot } from '../../core/pilot';
import { type Line, post } from '../../core/posting';
import { distinct, without } from '../../core/records';
import type { Fault } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import type { Remark } from '../../core/timing';
import type { Unit } from '../../core/unit';
import { isDone, STAGE_NAMES, type StageName, type Washup } from '../../core/washup';

export interface Warning {
  code: string;
  detail: string;
}

/** A game as it was confirmed and as it is corrected, with all that has been built on it since. */
export interface Facts {
  before: Mission;
  /** Its state is `voided` if the game never happened. */
  after: Mission;
  /** By version: the mission's, and those that the entries and the other games were made under. */
  rulebooks: ReadonlyMap<number, Rulebook>;
  washups: readonly Washup[];
  /** The game's units and crews as they are now, whoever has them. */
  units: readonly Unit[];
  pilots: readonly Pilot[];
  /** The standing events that name any of those, from the confirmation on. */
  history: readonly LeagueEvent[];
  /** The standing entries of the game, of its units and crews, and of faction points. */
  entries: readonly Entry[];
  /** The settled deals that name its units and crews. */
  deals: readonly Deal[];
  /** The units and crews to leave as they are. */
  leave: readonly string[];
}

/** The books of every company in an amendment or a void, while its steps put them right. */
export class Amendment {
  readonly warnings: Warning[] = [];
  /** The units and crews that would have to move, and cannot. */
  readonly obstacles: Fault[] = [];
  readonly rules: Rulebook;
  readonly isVoid: boolean;
  /** Begins the explanation of each entry that it posts. */
  readonly verb: 'Voided' | 'Amended';
  private readonly books = new Map<string, Books>();
  private readonly washups: Map<string, Washup>;

  /** Each of the game's units and crews is put in one set of books, on the roster or off it. */
  constructor(
    readonly facts: Facts,
    private readonly parties: readonly Books[],
  ) {
    const { units, pilots, before, after, washups } = facts;
    this.rules = this.rulesOf(before.rulebookVersion);
    this.isVoid = after.state === 'voided';
    this.verb = this.isVoid ? 'Voided' : 'Amended';
    this.washups = new Map(washups.map((washup) => [washup.companyId, washup]));
    for (const books of parties) {
      const { id } = books.company;
      this.books.set(id, {
        ...books,
        // What is posted here belongs to this game, and to no other wash-up that is open.
        washup: books.washup?.missionId === before.id ? books.washup : null,
        units: [
          ...without(books.units, units),
          ...units.filter((unit) => this.keeperOf(unit) === id),
        ],
        pilots: [
          ...without(books.pilots, pilots),
          ...pilots.filter(({ companyId }) => companyId === id),
        ],
      });
    }
  }

  rulesOf(version: number | null): Rulebook {
    const rules = this.facts.rulebooks.get(version ?? 0);
    if (!rules) throw new Error(`Rulebook ${String(version)} was not loaded`);
    return rules;
  }

  /** The company whose books hold a unit; a guest's wreck that nobody owns goes in the first. */
  keeperOf({ companyId }: Unit): string {
    return companyId ?? this.facts.before.companyIds[0] ?? '';
  }

  booksOf(companyId: string): Books {
    const books = this.books.get(companyId);
    if (!books) throw new Error(`The books of ${companyId} were not loaded`);
    return books;
  }

  /** One of the game's crews as it is by now. */
  pilot(id: string): Pilot {
    return byId(
      [...this.books.values()].flatMap(({ pilots }) => pilots),
      id,
    );
  }

  change(companyId: string, rule: (books: Books) => Books): void {
    this.books.set(companyId, rule(this.booksOf(companyId)));
  }

  /** A guest has no wash-up, and so nothing left to run. */
  hasRun(companyId: PartyId, stage: StageName): boolean {
    const washup = this.facts.washups.find((each) => each.companyId === companyId);
    return !washup || isDone(washup, stage);
  }

  /** This game's standing entries in one ledger, of some categories. */
  entriesOf(companyId: string, categories: readonly Category[]): Entry[] {
    return this.facts.entries.filter(
      (entry) =>
        entry.companyId === companyId &&
        entry.missionId === this.facts.before.id &&
        categories.includes(entry.category),
    );
  }

  /** The entries, in any ledger, that have named a unit since the game. */
  entriesSince(unitId: string, category: Category): Entry[] {
    const { entries, history } = this.facts;
    return entries.filter(
      (entry) =>
        entry.unitId === unitId &&
        entry.category === category &&
        history.some(({ id }) => id === entry.eventId),
    );
  }

  /** Posts what `line` comes to, less what the `standing` entries have booked for it. */
  postDifference(companyId: string, line: Line, standing: readonly Entry[]): void {
    const was = totalOf(standing);
    const explanation = `${this.verb} from ${figure(was)} to ${figure(line.amount)}. ${line.explanation}`;
    this.post(companyId, {
      corrects: standing[0]?.seq,
      ...line,
      amount: line.amount - was,
      explanation,
    });
  }

  post(companyId: string, line: Line): void {
    const { id: missionId, rulebookVersion } = this.facts.before;
    this.change(companyId, (books) =>
      post(books, {
        ...line,
        stage: null,
        missionId,
        rulebookVersion: rulebookVersion ?? undefined,
      }),
    );
  }

  /** Brings entries back to nothing, with one reversal for each thing that they were for. */
  reverse(entries: readonly Entry[]): void {
    const keyOf = ({ companyId, category, unitId, pilotId }: Entry): string =>
      [companyId, category, unitId, pilotId].join();
    for (const key of distinct(entries.map(keyOf))) {
      const standing = entries.filter((entry) => keyOf(entry) === key);
      const [first] = standing;
      if (first) {
        this.postDifference(
          first.companyId,
          { ...first, amount: 0, corrects: first.seq },
          standing,
        );
      }
    }
  }

  warn(companyId: string, code: string, detail: string): void {
    this.warnings.push({ code, detail: `${this.booksOf(companyId).company.name}: ${detail}` });
  }

  /** Writes on a company's wash-up of this game, open or closed. */
  note(companyId: PartyId, stage: StageName, { code, detail, unitId, pilotId }: Remark): void {
    const washup = this.washups.get(companyId ?? '');
    if (!washup) return;
    const notes = [
      ...washup.notes,
      { stage, code, detail, unitId: unitId ?? null, pilotId: pilotId ?? null },
    ];
    this.washups.set(washup.companyId, { ...washup, notes });
  }

  /** The books and the game's wash-ups as they are left. A void ends a wash-up that is open. */
  outcome(): { books: Books[]; washups: Washup[] } {
    const books = this.parties.map((found): Books => {
      const amended = this.booksOf(found.company.id);
      const { washup, company } = amended;
      if (!washup) return { ...amended, washup: found.washup };
      const noted = withWashup(amended, {
        notes: this.washups.get(company.id)?.notes ?? washup.notes,
      });
      if (!this.isVoid) return noted;
      const ended = withWashup(noted, {
        stagesDone: STAGE_NAMES.length,
        closingTreasury: company.treasury,
      });
      return withCompany(ended, { openWashupId: null });
    });
    return {
      books,
      washups: without([...this.washups.values()], distinct(books.map(({ washup }) => washup))),
    };
  }
}

export function totalOf(entries: readonly Pick<Entry, 'amount'>[]): number {
  return sum(entries.map(({ amount }) => amount));
}
