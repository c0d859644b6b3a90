import { Refusal } from './refusal';

/** A unit or a crew, with the id that another program knows it by. */
export interface Tagged {
  id: string;
  externalId: string | null;
}

/*
 * No two units on a roster share an `externalId`, and no two crews do. `peers` are those on the roster.
 */

function holderOf<Peer extends Tagged>(
  peers: readonly Peer[],
  { id, externalId }: Tagged,
): Peer | undefined {
  return externalId === null
    ? undefined
    : peers.find((peer) => peer.id !== id && peer.externalId === externalId);
}

/** Refuses a clash, for an `externalId` that a request sets. */
export function assertExternalIdFree(
  peers: readonly (Tagged & { name: string })[],
  wanted: Tagged,
): void {
  const holder = holderOf(peers, wanted);
  if (holder) {
    throw new Refusal(
      'id_taken',
      `${holder.name} has the externalId "${holder.externalId ?? ''}" already`,
    );
  }
}

/**
 * Clears the `externalId` of an arriving unit or crew if the roster already has it. Salvage, a
 * defection or a correction must not be refused over a clash.
 */
export function arriving<Row extends Tagged>(peers: readonly Tagged[], row: Row): Row {
  return holderOf(peers, row) ? { ...row, externalId: null } : row;
}
