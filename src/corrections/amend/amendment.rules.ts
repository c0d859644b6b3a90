import { type Books, byId, withCompany, withWashup } from '../../core/books';
import { Effect, EVENT_FORMAT, RecordKind } from '../../core/event';
import { Mission, PartyId } from '../../core/mission';
import { Pilot } from '../../core/pilot';
import { type Line, post } from '../../core/posting';
import { distinct, without } from '../../core/records';
import { Fault } from '../../core/refusal';
import type { Remark } from '../../core/timing';
import { Unit } from '../../core/unit';
import { STAGE_NAMES, StageName, Washup } from '../../core/washup';
import { correctedTo, GameLog, type PlayedGame } from '../../records/accounts/game-log.rules';
import { leftIn } from '../../records/accounts/left.rules';
import type { Subject } from '../../salvage/stories/story.rules';

export interface Warning {
  code: string;
  detail: string;
}

const VERBS = {
  mission_amended: 'Amended',
  mission_voided: 'Voided',
  mission_reconciled: 'Reconciled',
} as const;

export type CorrectionKind = keyof typeof VERBS;

/** The inputs to a correction: the corrected game, and the log before the correction. */
export interface Facts {
  kind: CorrectionKind;
  log: GameLog;
  /** Its state is `voided` if the game never happened. */
  corrected: Mission;
  /** New, unowned units for the guest's wrecks that no earlier report listed. */
  newWrecks: readonly Unit[];
  /** The units and crews that the organizer asks to leave as they are. */
  leave: readonly string[];
}

/**
 * The mutable working state of a game's correction, including the books of every company involved.
 */
export class Amendment {
  readonly was: PlayedGame;
  readonly due: PlayedGame;
  /** The log before the correction, plus the new wrecks. */
  readonly log: GameLog;
  readonly isVoid: boolean;
  /** Begins the explanation of each entry that it posts. */
  readonly verb: string;
  /** The units and crews that earlier corrections left as they were. */
  readonly leftBefore: readonly string[];
  /** The units and crews that remain uncorrected after this correction. */
  readonly left: Set<string>;
  readonly warnings: Warning[] = [];
  /** Descriptions of changes that comparing the rosters would not show. */
  readonly remarks: string[] = [];
  /** The units and crews that would have to move, and cannot. */
  readonly obstacles: Fault[] = [];
  private readonly books = new Map<string, Books>();
  private readonly involved: Set<string>;
  private readonly washups: Map<string, Washup>;

  /**
   * Puts each of the game's units and crews into exactly one company's books, even if it has left
   * the roster.
   */
  constructor(
    readonly facts: Facts,
    private readonly parties: readonly Books[],
  ) {
    const { kind, log, corrected, newWrecks } = facts;
    const found = log.game(corrected.id);
    const { pilots } = log.logged;
    const units = [...log.logged.units, ...newWrecks];
    this.log = new GameLog({ ...log.logged, units });
    this.was = { ...found, wrecks: [...found.wrecks, ...newWrecks] };
    this.due = correctedTo(this.was, corrected);
    this.isVoid = kind === 'mission_voided';
    this.verb = VERBS[kind];
    this.leftBefore = leftIn(log, found);
    this.left = new Set(this.leftBefore);
    this.involved = new Set(corrected.companyIds);
    this.washups = new Map(found.washups.map((washup) => [washup.companyId, washup]));
    for (const books of parties) {
      const { id } = books.company;
      this.books.set(id, {
        ...books,
        // Detach another game's open wash-up, or the correction's entries would be added to it.
        washup: books.washup?.missionId === corrected.id ? books.washup : null,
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

  get missionId(): string {
    return this.facts.corrected.id;
  }

  /**
   * The company whose books hold a unit or a crew. An unowned guest's wreck goes in the game's
   * first company's.
   */
  keeperOf({ companyId }: Subject): string {
    return companyId ?? this.facts.corrected.companyIds[0] ?? '';
  }

  booksOf(companyId: string): Books {
    const books = this.books.get(companyId);
    if (!books) throw new Error(`The books of ${companyId} were not loaded`);
    return books;
  }

  /** One of the game's units, with the changes made so far. */
  unit(id: string): Unit {
    return byId(
      [...this.books.values()].flatMap(({ units }) => units),
      id,
    );
  }

  pilot(id: string): Pilot {
    return byId(
      [...this.books.values()].flatMap(({ pilots }) => pilots),
      id,
    );
  }

  /**
   * Includes a company's books in the save, so that it can no longer undo events that the
   * correction relies on.
   */
  involve(companyId: string): void {
    this.involved.add(companyId);
  }

  change(companyId: string, rule: (books: Books) => Books): void {
    this.involve(companyId);
    this.books.set(companyId, rule(this.booksOf(companyId)));
  }

  post(companyId: string, line: Line): void {
    if (line.amount === 0) return;
    const { id: missionId, rulebookVersion } = this.facts.corrected;
    const ofGame = { stage: null, missionId, rulebookVersion: rulebookVersion ?? undefined };
    this.change(companyId, (books) => post(books, { ...line, ...ofGame }));
  }

  warn(companyId: string, code: string, detail: string): void {
    this.warnings.push({ code, detail: `${this.booksOf(companyId).company.name}: ${detail}` });
  }

  remark(companyId: string, detail: string): void {
    this.remarks.push(`${this.booksOf(companyId).company.name}: ${detail}`);
  }

  /** Adds a note to a company's wash-up of this game, open or closed. */
  note(companyId: PartyId, stage: StageName, { code, detail, unitId, pilotId }: Remark): void {
    const washup = this.washups.get(companyId ?? '');
    if (!washup) return;
    const notes = [
      ...washup.notes,
      { stage, code, detail, unitId: unitId ?? null, pilotId: pilotId ?? null },
    ];
    this.washups.set(washup.companyId, { ...washup, notes });
  }

  /** The log as it will read once the changes so far are saved, which is how the audit will see it. */
  logAsCorrected(): GameLog {
    const { logged } = this.log;
    const units = logged.units.map(({ id }) => this.unit(id));
    const pilots = logged.pilots.map(({ id }) => this.pilot(id));
    const effectsOn = (record: RecordKind, rows: readonly Subject[]): Effect[] =>
      rows.map((row) => {
        const isNew = this.facts.newWrecks.some(({ id }) => id === row.id);
        return { record, id: row.id, before: isNew ? null : { ...row }, after: { ...row } };
      });
    const pending = {
      id: 'pending',
      seq: Number.MAX_SAFE_INTEGER,
      kind: this.facts.kind,
      formatVersion: EVENT_FORMAT,
      missionId: this.missionId,
      dealIds: [],
      effects: [...effectsOn('unit', logged.units), ...effectsOn('pilot', logged.pilots)],
    };
    return new GameLog({ ...logged, units, pilots, events: [...logged.events, pending] });
  }

  /** The books to save, and the game's other wash-ups. A void ends a wash-up that is open. */
  outcome(): { books: Books[]; washups: Washup[] } {
    const involved = this.parties.filter(({ company }) => this.involved.has(company.id));
    const books = involved.map((found): Books => {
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
