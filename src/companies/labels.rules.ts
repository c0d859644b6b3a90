import type { EventKind } from '../core/event';
import { assertExternalIdFree, type Tagged } from '../core/external-ids';

export interface Labels {
  name: string;
  notes: string;
}

export interface LabelChange {
  name?: string;
  notes?: string | null;
  /** Units and crews only. */
  externalId?: string | null;
}

export function relabelled(
  old: Labels,
  { name = old.name, notes = old.notes }: LabelChange,
): Labels {
  return { name, notes: notes ?? '' };
}

/** As `relabelled`, for a unit or a crew among its `peers` on the roster. */
export function retagged(
  peers: readonly (Tagged & Labels)[],
  old: Tagged & Labels,
  change: LabelChange,
): Labels & Pick<Tagged, 'externalId'> {
  const { externalId = old.externalId } = change;
  assertExternalIdFree(peers, { id: old.id, externalId });
  return { ...relabelled(old, change), externalId };
}

/** Chooses the event kind and summary: `renaming`, unless the name stays and something else is given. */
export function labelNews(
  old: Labels,
  { name = old.name, notes, externalId }: LabelChange,
  renaming: [kind: EventKind, did: string],
): [kind: EventKind, did: string] {
  if (name !== old.name || (notes === undefined && externalId === undefined)) return renaming;
  return [
    'notes_changed',
    `changed the ${notes === undefined ? 'external id of' : 'notes on'} ${name}`,
  ];
}
