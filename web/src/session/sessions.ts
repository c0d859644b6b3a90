import { Api } from '../api/client';
import { useCell } from '../kit/cell';
import { stored } from '../kit/stored';

/** One member of one league, signed in on this device. */
export interface Session {
  token: string;
  leagueId: string;
  leagueName: string;
  memberId: string;
  memberName: string;
}

/** The latest comes first. A league may be there twice, so that no link displaces a token. */
const sessions = stored<Session[]>('sessions');

export const useSessions = (): Session[] => useCell(sessions) ?? [];

const othersThan = ({ memberId }: Session): Session[] =>
  (sessions.value ?? []).filter((each) => each.memberId !== memberId);

export function keepSession(session: Session): void {
  sessions.set([session, ...othersThan(session)]);
}

export function forgetSession(session: Session): void {
  sessions.set(othersThan(session));
}

/** Finds out whose token it is, and keeps it. Throws a `Failure` if it is nobody's. */
export async function signIn(token: string): Promise<Session> {
  const api = new Api(token);
  const { data: me } = await api.call('GET /v1/me', {});
  const { data: league } = await api.call('GET /v1/leagues/{id}', { id: me.leagueId });
  const names = { leagueName: league.name, memberName: me.name };
  const session = { token, leagueId: league.id, memberId: me.id, ...names };
  keepSession(session);
  return session;
}
