import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useLiveUpdates } from '../api/live';
import { ApiProvider } from '../api/provider';
import { all, useRead } from '../api/read';
import { Loaded, Loading } from '../kit/loaded';
import { showTimesIn } from '../kit/wording';
import { HistoryWarning } from '../record/history-warning';
import { MembershipContext } from '../session/league';
import { openSession, type Session, useSessions, useSessionsAreKnown } from '../session/sessions';
import { NotSignedIn, SignedOut } from '../session/signed-out';
import { Frame } from './frame';
import { to } from './paths';
import { Routes } from './routes';
import { LEAGUE_SCREENS } from './screens';
import { Tabs } from './tabs';

/** Everything under `/app/leagues/:id`, as the member who is signed in to that league. */
export function LeagueShell({ id }: { id: string }): VNode {
  const session = useSessions().find(({ leagueId }) => leagueId === id);
  const areKnown = useSessionsAreKnown();
  if (!session) return <Frame>{areKnown ? <NotSignedIn leagueId={id} /> : <Loading />}</Frame>;
  return (
    <ApiProvider key={`${session.memberId} ${session.signedInAt ?? 0}`} credentials={session}>
      <SignedIn session={session} />
    </ApiProvider>
  );
}

function SignedIn({ session }: { session: Session }): VNode {
  const isLive = useLiveUpdates(session.leagueId);
  const me = useRead('GET /v1/me', isLive ? {} : null);
  const league = useRead('GET /v1/leagues/{id}', isLive ? { id: session.leagueId } : null);
  const [memberName, leagueName] = [me.data?.name, league.data?.name];
  useEffect(() => {
    if (memberName && leagueName) openSession(session.memberId, { memberName, leagueName });
  }, [memberName, leagueName]);
  // Set while rendering, since the screens below word their times as they render.
  showTimesIn(league.data?.timeZoneChosen ? league.data.timeZone : undefined);
  useLayoutEffect(() => showTimesIn.bind(null, undefined), []);

  if (me.failure?.problem?.status === 401) {
    return (
      <Frame>
        <SignedOut session={session} />
      </Frame>
    );
  }
  if (!me.data || !league.data) {
    return (
      <Frame>
        <Loaded read={all(me, league)}>{() => null}</Loaded>
      </Frame>
    );
  }
  const band = (
    <>
      <a class="brand" href={to.leagues}>
        <bdi>{leagueName}</bdi>
      </a>
      <Tabs />
      <a class="member" href={to.account()}>
        <bdi>{memberName}</bdi>
      </a>
    </>
  );
  return (
    <MembershipContext.Provider value={{ session, me: me.data, league: league.data }}>
      <Frame band={band}>
        <HistoryWarning />
        <Routes screens={LEAGUE_SCREENS} />
      </Frame>
    </MembershipContext.Provider>
  );
}
