import { NO_HASH } from '../../core/entry-hash';
import {
  type Effect,
  EVENT_FORMAT,
  type LeagueEvent,
  predatesChain,
  type RecordKind,
  UNCHAINED_FORMAT,
} from '../../core/event';
import { hashingOf, stepsOf } from '../../core/event-hash';
import { upgradeEffect } from '../../core/older-rows';
import { type Fields, isRecord, pick } from '../../core/records';
import { Replay } from '../../core/replay';
import { bare, differences, labelOf, type LeagueFinding, quoted } from './findings.rules';
import { LedgersProof } from './ledgers-proof.rules';

export const MOST_FINDINGS = 100;

/** The only design fields whose changes a catalog import logs. */
const LOGGED_BY_IMPORTS = ['cost', 'banned'];

export interface LeagueVerdict {
  ok: boolean;
  events: number;
  entries: number;
  head: string;
  givenHeadSeq: number | null;
  findings: LeagueFinding[];
}

/**
 * Verifies a league's untrusted event log and ledgers. Stored rows are compared with a replay of
 * the events added so far.
 */
export class LeagueProof {
  private readonly findings: LeagueFinding[] = [];
  private readonly replay = new Replay();
  private readonly ledgers = new LedgersProof(this.replay, (finding) => {
    this.report(finding.code, finding.detail);
  });
  /** The designs for which the log has more fields than `LOGGED_BY_IMPORTS`. */
  private readonly describedDesigns = new Set<string>();
  private readonly sought: string | null;
  private soughtSeq: number | null = null;
  private last = { seq: 0, hash: NO_HASH, formatVersion: UNCHAINED_FORMAT };
  private events = 0;
  private isChainSound = true;

  constructor(
    private readonly leagueId: string,
    sought: string | null = null,
  ) {
    this.sought = sought?.toLowerCase() ?? null;
  }

  private report(code: LeagueFinding['code'], detail: string): void {
    if (this.findings.length < MOST_FINDINGS) this.findings.push({ code, detail });
  }

  /**
   * A bad event is still applied, so that one edit does not cause findings for every later event.
   * The generator yields between batches of a large event, and must be run to completion.
   */
  *addEvent(event: unknown): Generator<void, void> {
    this.events += 1;
    if (!isEvent(event)) {
      this.breakChain('event_malformed', `Event ${this.last.seq + 1} is not an event`);
      const { hash } = isRecord(event) ? event : {};
      this.last = {
        ...this.last,
        seq: this.last.seq + 1,
        hash: typeof hash === 'string' ? hash : '',
      };
      return;
    }
    this.checkLink(event, yield* matchesHash(event));
    if (this.isChainSound && event.hash === this.sought) this.soughtSeq = event.seq;
    if (!predatesChain(event)) {
      for (const step of stepsOf(event.effects)) {
        for (const effect of step) this.apply(event.seq, upgradeEffect(effect));
        if (step.length < event.effects.length) yield;
      }
    }
    this.last = event;
  }

  addEntry(entry: unknown): void {
    this.ledgers.add(entry);
  }

  /**
   * Call this once all entries up to the last added event are in. Later events are not checked
   * against the ledgers.
   */
  closeLedgers(): void {
    this.ledgers.close();
  }

  /**
   * Checks the stored ids of one kind of record against the log, reporting missing and unlogged
   * rows. Returns the ids that the log knows.
   */
  checkIds(record: RecordKind, ids: readonly string[]): Set<string> {
    const logged = this.replay.rowsOf(record);
    const stored = new Set(ids);
    for (const [id, row] of logged) {
      if (!stored.has(id)) this.report('record_missing', `The ${labelOf(record, id, row)} is gone`);
    }
    for (const id of ids) {
      if (logged.has(id) || isPartlyLogged(record)) continue;
      this.report('record_unlogged', `No event made the ${labelOf(record, id, null)}`);
    }
    return new Set(logged.keys());
  }

  checkRow(record: RecordKind, id: string, row: Fields): void {
    const logged = this.replay.rowsOf(record).get(id) ?? {};
    const fields = Object.keys(isPartlyLogged(record) ? logged : row);
    for (const each of differences(pick(row, fields), pick(logged, fields))) {
      const has = `has ${bare(each.path)} ${quoted(each.found)}; the log says ${quoted(each.logged)}`;
      this.report('record_altered', `The ${labelOf(record, id, logged)} ${has}`);
    }
  }

  /** Checks that the log ends at the event count and head hash that the league claims. */
  checkEnd(claimed: { eventCount: unknown; head?: string }): void {
    const { seq, hash } = this.last;
    if (claimed.eventCount !== seq || seq === 0) {
      const detail = `The league counts ${quoted(claimed.eventCount)} events; its log ends at ${seq}`;
      this.report('log_end_mismatch', detail);
    } else if (claimed.head !== undefined && claimed.head !== hash) {
      this.report('log_end_mismatch', `Event ${seq} is not the head that the league holds`);
    }
  }

  verdict(): LeagueVerdict {
    const { sought, soughtSeq, events } = this;
    const findings = [...this.findings];
    if (sought !== null && soughtSeq === null) {
      findings.push({ code: 'head_not_found', detail: `No sound event has the hash ${sought}` });
    }
    const { entries } = this.ledgers;
    const ok = findings.length === 0;
    return { ok, events, entries, head: this.last.hash, givenHeadSeq: soughtSeq, findings };
  }

  private checkLink(event: LeagueEvent, isIntact: boolean): void {
    const { seq } = event;
    const due = this.last.seq + 1;
    if (seq !== due) {
      this.breakChain('event_missing', `Event ${due} is missing: event ${seq} is in its place`);
    } else if (!isIntact) {
      this.breakChain('event_altered', `Event ${seq} does not match its hash`);
    } else if (event.prevHash !== this.last.hash || event.leagueId !== this.leagueId) {
      this.breakChain('event_unlinked', `Event ${seq} does not follow from the event before it`);
    } else if (event.formatVersion < this.last.formatVersion) {
      this.breakChain(
        'event_malformed',
        `Event ${seq} claims to be of version 1, after later ones`,
      );
    }
  }

  private breakChain(code: LeagueFinding['code'], detail: string): void {
    this.isChainSound = false;
    this.report(code, detail);
  }

  private apply(seq: number, effect: Effect): void {
    this.checkStart(seq, effect);
    this.replay.applyEffect(effect);
    const { record, id, after } = effect;
    if (record === 'company') this.ledgers.expectHeadOf(id, seq);
    if (record === 'catalog' && after?.updated !== 0) this.forgetDesigns();
    if (record === 'design') this.describedDesigns.add(id);
  }

  /**
   * Checks an effect's `before` against the replayed state. That is the only trace of a row that
   * was tampered with and then updated normally.
   */
  private checkStart(seq: number, { record, id, before }: Effect): void {
    if (record === 'catalog') return;
    const known = this.replay.rowsOf(record).get(id);
    const say = (fault: string): void => {
      this.report('change_unlogged', `Event ${seq} ${fault}`);
    };
    const label = (): string => labelOf(record, id, known);
    if (before === null) {
      if (known) say(`makes the ${label()}, which was there already`);
    } else if (known) {
      const fields = Object.keys(before).filter(
        (field) => field in known || !isPartlyLogged(record),
      );
      for (const { path, found, logged } of differences(
        pick(before, fields),
        pick(known, fields),
      )) {
        say(
          `found the ${label()} with ${bare(path)} ${quoted(found)}; the log left it ${quoted(logged)}`,
        );
      }
    } else if (!isPartlyLogged(record)) say(`changes the ${label()}, which no event made`);
  }

  /** An import may have changed any design without logging how, so keep only what it does log. */
  private forgetDesigns(): void {
    const designs = this.replay.rowsOf('design');
    for (const id of this.describedDesigns) {
      const known = designs.get(id);
      if (!known) continue;
      const kept = LOGGED_BY_IMPORTS.filter((field) => field in known);
      designs.set(id, pick(known, kept));
    }
    this.describedDesigns.clear();
  }
}

/**
 * An import logs only a count of the designs that it adds, so the log's record of designs is
 * incomplete.
 */
function isPartlyLogged(record: RecordKind): boolean {
  return record === 'design';
}

function* matchesHash(event: LeagueEvent): Generator<void, boolean> {
  try {
    return (yield* hashingOf(event)) === event.hash;
  } catch {
    // The event cannot be serialized as canonical JSON, so the server cannot have hashed it.
    return false;
  }
}

function isEffect(value: unknown): boolean {
  return (
    isRecord(value) &&
    [value.record, value.id].every((each) => typeof each === 'string') &&
    [value.before, value.after].every((each) => each === null || isRecord(each))
  );
}

function isEvent(value: unknown): value is LeagueEvent {
  return (
    isRecord(value) &&
    Number.isSafeInteger(value.seq) &&
    (value.formatVersion === UNCHAINED_FORMAT || value.formatVersion === EVENT_FORMAT) &&
    [value.leagueId, value.hash].every((each) => typeof each === 'string') &&
    Array.isArray(value.effects) &&
    value.effects.every(isEffect)
  );
}
