import { Api, type Credentials } from '../api/client';
import { Cell, useCell } from '../kit/cell';
import { stored } from '../kit/stored';

/**
 * One member of one league, signed in on this device. The server's cookie is the sign-in, and this only
 * remembers the order and the names. A `token` is kept just until its cookie is known to work.
 */
export interface Session extends Credentials {
  leagueId: string;
  leagueName: string;
  memberId: string;
  memberName: string;
  /** Tells one sign-in of a member from the next. */
  signedInAt?: number;
}

/** The latest comes first. Two members of one league may both be here, so opening a link signs nobody out. */
const sessions = stored<Session[]>('sessions');
const hasAsked = new Cell(false);

export const useSessions = (): Session[] => useCell(sessions) ?? [];

/** Until this is true, a browser that has lost its storage may be signed in to more. */
export const useSessionsAreKnown = (): boolean => useCell(hasAsked);

const othersThan = ({ memberId }: Session): Session[] =>
  (sessions.value ?? []).filter((each) => each.memberId !== memberId);

function keepSession(session: Session): void {
  sessions.set([session, ...othersThan(session)]);
}

/** Makes it the latest, with its names as they are now. */
export function openSession(memberId: string, names: Partial<Session> = {}): void {
  const session = sessions.value?.find((each) => each.memberId === memberId);
  if (session) keepSession({ ...session, ...names });
}

export function forgetSession(session: Session): void {
  sessions.set(othersThan(session));
}

export function startSession(session: Session & { token: string }): void {
  keepSession({ ...session, signedInAt: Date.now() });
  void syncSessions();
}

/** Finds out whose token it is, and signs in with it. Throws a `Failure` if it is nobody's. */
export async function signIn(token: string): Promise<Session> {
  const { data } = await new Api({ token }).call('POST /v1/sessions', {});
  startSession({ ...data, token });
  await syncing;
  return data;
}

let syncing: Promise<Session[]> = Promise.resolve([]);

/** Trades each token for a cookie, and adds any session that only a cookie remembers. Gives those that work now. */
export function syncSessions(): Promise<Session[]> {
  syncing = syncing
    .then(sync)
    .catch(() => [])
    .finally(hasAsked.set.bind(hasAsked, true));
  return syncing;
}

async function sync(): Promise<Session[]> {
  const idsByToken = new Map<string | undefined, string | undefined>();
  for (const { token } of sessions.value ?? []) {
    if (token === undefined) continue;
    const reply = await new Api({ token }).call('POST /v1/sessions', {}).catch(() => null);
    idsByToken.set(token, reply?.data.tokenId);
  }
  const { items: held } = (await new Api().call('GET /v1/sessions', {})).data;
  const merged = (sessions.value ?? []).map(({ token, ...session }): Session => {
    const ownId = idsByToken.get(token) ?? session.tokenId;
    const own = held.find(({ tokenId }) => tokenId === ownId);
    if (token !== undefined && !own) return { ...session, token };
    return { ...session, ...(own ?? held.find(({ memberId }) => memberId === session.memberId)) };
  });
  for (const session of held) {
    if (!merged.some(({ memberId }) => memberId === session.memberId)) merged.push(session);
  }
  sessions.set(merged);
  return held;
}
