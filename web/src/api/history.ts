import type { LeagueHead, NamedEvent } from 'paymaster/api';
import { Cell } from '../kit/cell';
import { stored } from '../kit/stored';
import type { Api } from './client';

/** The latest point in a league's history that this device has seen. */
interface Seen {
  head: string;
  at: string;
}

export const seenOf = (leagueId: string): Cell<Seen | null> => stored<Seen>(`head:${leagueId}`);

/** The head that this device last saw, once the league's history no longer contains it. Else null. */
export const lostHistory = new Cell<Seen | null>(null);

function see(leagueId: string, head: string): void {
  if (seenOf(leagueId).value?.head === head) return;
  seenOf(leagueId).set({ head, at: new Date().toISOString() });
}

/** Reads the league's head, and remembers it unless the head seen before has gone from the history. */
export async function askHead(api: Api, id: string): Promise<LeagueHead> {
  const last = seenOf(id).value;
  const { data } = await api.call('GET /v1/leagues/{id}/head', { id, head: last?.head });
  lostHistory.set(data.givenHeadSeq === null ? last : null);
  if (!lostHistory.value) see(id, data.head);
  return data;
}

/** An event that is chained to the last one seen needs no request to show that the history holds. */
export function seeEvent(api: Api, id: string, { prevHash, hash }: NamedEvent): void {
  if (lostHistory.value) return;
  const { head = prevHash } = seenOf(id).value ?? {};
  if (head === prevHash || head === hash) see(id, hash);
  else askHead(api, id).catch(() => undefined);
}
