import type { Books } from '../core/books';
import type { Entry } from '../core/entry';
import { HASH_VERSION, hashOf } from '../core/entry-hash';
import { type Effect, EVENT_FORMAT, type EventKind, type LeagueEvent } from '../core/event';
import { chained } from '../core/event-hash';
import { jsonLine } from '../core/json-line';
import { LIMITS } from '../core/limits';
import { figure } from '../core/money';
import { distinct } from '../core/records';
import { Refusal } from '../core/refusal';
import type { Actor, Authority } from './call';
import {
  CompanyEntity,
  DealEntity,
  MissionEntity,
  PilotEntity,
  ScenarioEntity,
  UnitEntity,
} from './entities';
import type { Table } from './table-sql';
import { UnitOfWork } from './unit-of-work';

/** What a command says of its event. The store works out the rest from what was staged. */
export interface EventDraft {
  kind: EventKind;
  summary: string;
  /**
   * The books to save. Unless the event is `undoable`, these companies cannot undo it or anything
   * before it.
   */
  books?: readonly Books[];
  undoable?: boolean;
  /**
   * Companies that the event affects without changing their records. They count for a conflict of
   * interest.
   */
  opponentIds?: readonly string[];
  /** Marks a conflict of interest where the party is a member and not a company. */
  conflictOfInterest?: boolean;
  /** The game that it belongs to; otherwise the first mission that it changed. */
  missionId?: string | null;
  /** The actor, when the caller has no token yet. */
  joiner?: Pick<LeagueEvent, 'actorId' | 'tokenId'>;
  reason?: string;
  undoes?: string;
  rewinds?: readonly string[];
  /** For a catalog import, which writes its designs itself, as they are too many to stage. */
  catalog?: { created: number; updated: number; effects: readonly Effect[] };
}

interface Circumstances extends Pick<
  LeagueEvent,
  'id' | 'leagueId' | 'seq' | 'recordedAt' | 'prevHash'
> {
  actor: Actor | null;
  authority: Authority;
  work: UnitOfWork;
  entries: readonly Entry[];
}

export function eventOf(draft: EventDraft, circumstances: Circumstances): LeagueEvent {
  const { actor, authority, work, entries, prevHash, ...place } = circumstances;
  const idsOf = (table: Table): string[] => work.editsOf(table).map(({ id }) => id);
  const companyIds = companiesIn(work);
  const missionIds = distinct([draft.missionId, ...idsOf(MissionEntity)]);
  const named = [...entries, ...work.editsOf(DealEntity).map(({ after }) => after)];
  const event = {
    formatVersion: EVENT_FORMAT,
    kind: draft.kind,
    actorId: actor?.id ?? null,
    tokenId: actor?.device?.tokenId ?? null,
    ...draft.joiner,
    companyIds,
    missionId: missionIds[0] ?? null,
    missionIds,
    dealIds: idsOf(DealEntity),
    scenarioId: idsOf(ScenarioEntity)[0] ?? null,
    subjectIds: distinct([
      ...idsOf(UnitEntity),
      ...idsOf(PilotEntity),
      ...named.flatMap(({ unitId, pilotId }) => [unitId, pilotId]),
    ]),
    summary: draft.summary,
    reason: draft.reason ?? null,
    conflictOfInterest:
      draft.conflictOfInterest === true ||
      authority.conflictsWith([...companyIds, ...(draft.opponentIds ?? [])]),
    undoes: draft.undoes ?? null,
    rewinds: [...(draft.rewinds ?? [])],
    effects: [...catalogEffects(draft, place.leagueId), ...withinLimit(work.effects())],
    ...place,
  };
  return chained(event, prevHash);
}

/** Even with the longest notes, this many effects fit in one line of a backup. */
const FEW_EFFECTS = 200;

function withinLimit(effects: Effect[]): Effect[] {
  if (effects.length <= FEW_EFFECTS) return effects;
  if (Buffer.byteLength(jsonLine(effects)) <= LIMITS.eventBytes) return effects;
  const most = figure(LIMITS.eventBytes);
  throw new Refusal('too_large', `One change may log ${most} bytes; shorten the notes in it`);
}

function catalogEffects({ catalog }: EventDraft, leagueId: string): Effect[] {
  if (!catalog) return [];
  const { effects, ...counts } = catalog;
  return [{ record: 'catalog', id: leagueId, before: null, after: counts }, ...effects];
}

/**
 * The companies that an event concerns. Units and crews need no check, since changing one also
 * changes its company's revision.
 */
function companiesIn(work: UnitOfWork): string[] {
  return distinct([
    ...work.editsOf(CompanyEntity).map(({ id }) => id),
    ...work
      .editsOf(MissionEntity)
      .flatMap(({ before, after }) => [...after.companyIds, ...(before?.companyIds ?? [])]),
    ...work.editsOf(DealEntity).flatMap(({ after }) => [after.payerId, after.payeeId]),
  ]);
}

/** Chains the books' new movements onto the company's ledger. */
export function seal(
  { company, movements }: Books,
  { actorId, eventId, recordedAt }: Pick<Entry, 'actorId' | 'eventId' | 'recordedAt'>,
): Entry[] {
  let prevHash = company.ledgerHead;
  return movements.map((movement) => {
    const entry: Entry = {
      hashVersion: HASH_VERSION,
      companyId: company.id,
      ...movement,
      actorId,
      eventId,
      recordedAt,
      prevHash,
      hash: '',
    };
    entry.hash = prevHash = hashOf(entry);
    return entry;
  });
}
