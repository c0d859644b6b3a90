import type { LeagueEvent } from '../../core/event';
import { isId } from '../../http/input/field';
import { changesBetween } from '../../leagues/rulebook/values.rules';
import { Reader } from '../../store/reader';
import { eventViewer } from '../events/event.view';
import { eventsAt, rulebookAfter } from '../events/log.queries';
import { namesById } from '../events/names.queries';
import {
  candidateSeqs,
  shoppingSeqs,
  TERMS_KINDS,
  termsSeqsAfter,
  usedRulebooks,
} from './acts.queries';
import { type Change, changesBack, changesIn, isOrganizerAct } from './acts.rules';
import { MOST_CHANGES, OrganizerActDto } from './audit.dto';
import type { Scope } from './audit.queries';

/** A change of a rule or a price, and the event that made it. */
interface LoggedChange {
  change: Change;
  event: Pick<LeagueEvent, 'id' | 'seq'>;
}

/** Collects the changes of rules and prices seen so far while reading the log backwards. */
class LaterChanges {
  private readonly byValue = new Map<string, LoggedChange[]>();

  add({ id, seq }: LeagueEvent, changes: readonly Change[]): void {
    for (const change of changes) {
      const later = this.byValue.get(keyOf(change)) ?? [];
      later.push({ change, event: { id, seq } });
      this.byValue.set(keyOf(change), later);
    }
  }

  /** Each of `changes` that was later reversed, with the first event that reversed it. */
  reversalsOf(changes: readonly Change[]): LoggedChange[] {
    return changes.flatMap((change) => {
      const back = this.byValue
        .get(keyOf(change))
        ?.findLast((later) => changesBack(change, later.change));
      return back ? { change, event: back.event } : [];
    });
  }
}

function keyOf({ record, id, field }: Change): string {
  return record === 'rulebook' ? field : `${id} ${field}`;
}

/** Newest first. A change is flagged as reversed even if the reversal came after the period. */
export async function organizerActs(
  reader: Reader,
  [, from, to, limit]: Scope,
): Promise<OrganizerActDto[]> {
  const later = new LaterChanges();
  for await (const event of eventsAt(reader, await termsSeqsAfter(reader, to))) {
    later.add(event, await changesBy(reader, event));
  }
  const acts = [];
  for await (const event of eventsAt(reader, await candidateSeqs(reader, from, to))) {
    if (!isOrganizerAct(event)) continue;
    const changes = await changesBy(reader, event);
    const terms = TERMS_KINDS.includes(event.kind)
      ? changes.filter(({ record }) => record !== 'catalog')
      : [];
    const back = await usedBeforeReversal(reader, event, later.reversalsOf(terms));
    later.add(event, terms);
    acts.push({
      event: { ...event, effects: [] },
      changes: changes.slice(0, MOST_CHANGES),
      moreChanges: Math.max(changes.length - MOST_CHANGES, 0),
      usedThenChangedBack: back !== undefined,
      changedBackBy: back?.event.id ?? null,
    });
    if (acts.length === limit) break;
  }
  const view = await eventViewer(
    reader,
    acts.map(({ event }) => event),
  );
  const names = await namesById(
    reader,
    acts.flatMap(({ changes }) => changes.map(({ id }) => id)).filter(isId),
  );
  return acts.map(({ event, changes, ...marks }) => ({
    ...view(event),
    changes: changes.map((change) => ({ ...change, name: names.get(change.id) ?? null })),
    ...marks,
  }));
}

async function changesBy(reader: Reader, { kind, seq, effects }: LeagueEvent): Promise<Change[]> {
  if (kind !== 'rulebook_changed') return changesIn(effects);
  const version = await rulebookAfter(reader, seq);
  return changesBetween(await reader.rules(version - 1), await reader.rules(version)).map(
    ({ path: field, from: before, to: after }) => ({
      record: 'rulebook',
      id: String(version),
      field,
      before,
      after,
    }),
  );
}

/** Finds a reversal that came after the actor's own company had made use of the change. */
async function usedBeforeReversal(
  reader: Reader,
  { kind, seq, actorId }: LeagueEvent,
  reversals: readonly LoggedChange[],
): Promise<LoggedChange | undefined> {
  const last = reversals.toSorted((one, other) => one.event.seq - other.event.seq).at(-1);
  if (!last) return undefined;
  if (kind === 'rulebook_changed') {
    const replacedBy = await rulebookAfter(reader, last.event.seq);
    const used = await usedRulebooks(reader, { actorId, seq }, [
      Number(last.change.id),
      replacedBy - 1,
    ]);
    return used ? last : undefined;
  }
  for await (const bought of eventsAt(
    reader,
    await shoppingSeqs(reader, actorId, [seq, last.event.seq]),
  )) {
    const designIds = new Set(bought.effects.map(({ after }) => after?.designId));
    const used = reversals.find(
      ({ change, event }) => designIds.has(change.id) && bought.seq < event.seq,
    );
    if (used) return used;
  }
  return undefined;
}
