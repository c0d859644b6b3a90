import type { Books } from '../core/books';
import type { EventKind, LeagueEvent } from '../core/event';
import type { Authority } from './authority';
import type { CompanyReceipt } from './receipt';
import type { UnitOfWork } from './unit-of-work';

/** What a command did, for the event log. */
export interface Deed {
  kind: EventKind;
  summary: string;
  /** The books to save. Unless the deed is `undoable`, undo stops here for each company. */
  books?: readonly Books[];
  undoable?: boolean;
  /** Parties whose books are not saved. */
  companyIds?: readonly string[];
  /** Whom the deed concerns without being theirs; they count only for a conflict of interest. */
  opponentIds?: readonly string[];
  /** A conflict that the companies do not show, because the party is no company. */
  conflictOfInterest?: boolean;
  missionId?: string | null;
  subjectIds?: readonly string[];
  reason?: string;
  undoes?: string;
}

/** What the command knows of a deed, and whoever tells it need not. */
interface Circumstances extends Pick<
  LeagueEvent,
  'id' | 'leagueId' | 'seq' | 'actorId' | 'recordedAt'
> {
  authority: Authority;
  work: UnitOfWork;
  companies: CompanyReceipt[];
}

export function eventOf(deed: Deed, circumstances: Circumstances): LeagueEvent {
  const { id, leagueId, seq, actorId, recordedAt, authority, work, companies } = circumstances;
  const saved = companies.map(({ companyId }) => companyId);
  const companyIds = [...new Set([...saved, ...(deed.companyIds ?? [])])];
  const concerned = [...companyIds, ...(deed.opponentIds ?? [])];
  return {
    id,
    leagueId,
    seq,
    kind: deed.kind,
    actorId,
    companyIds,
    missionId: deed.missionId ?? null,
    subjectIds: subjectsOf(deed, circumstances),
    summary: deed.summary,
    reason: deed.reason ?? null,
    conflictOfInterest: deed.conflictOfInterest === true || authority.conflictsWith(concerned),
    undoes: deed.undoes ?? null,
    changes: work.changes(),
    recordedAt,
  };
}

function subjectsOf({ subjectIds }: Deed, { work, companies }: Circumstances): string[] {
  const ids = new Set<string | null>(subjectIds);
  for (const { record, after } of work.edits) {
    if (record === 'unit' || record === 'pilot') ids.add(after.id);
  }
  for (const { entries } of companies) {
    for (const { unitId, pilotId } of entries) ids.add(unitId).add(pilotId);
  }
  return [...ids].filter((id) => id !== null);
}
