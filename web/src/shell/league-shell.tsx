import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLiveUpdates } from '../api/live';
import { ApiProvider } from '../api/provider';
import { all, useRead } from '../api/read';
import { Button } from '../kit/buttons';
import { Screen, Stack } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { HistoryWarning } from '../record/history-warning';
import { MembershipContext } from '../session/league';
import { forgetSession, keepSession, type Session, useSessions } from '../session/sessions';
import { Frame } from './frame';
import { to } from './paths';
import { Redirect, Routes } from './routes';
import { LEAGUE_SCREENS } from './screens';
import { Tabs } from './tabs';

/** Everything under `/app/leagues/:id`, as the member who is signed in to that league. */
export function LeagueShell({ id }: { id: string }): VNode {
  const session = useSessions().find(({ leagueId }) => leagueId === id);
  if (!session) return <Redirect to={to.leagues} />;
  return (
    <ApiProvider token={session.token}>
      <SignedIn session={session} />
    </ApiProvider>
  );
}

function SignedIn({ session }: { session: Session }): VNode {
  useLiveUpdates(session.leagueId);
  const me = useRead('GET /v1/me', {});
  const league = useRead('GET /v1/leagues/{id}', { id: session.leagueId });
  const [memberName, leagueName] = [me.data?.name, league.data?.name];
  useEffect(() => {
    if (memberName && leagueName) keepSession({ ...session, memberName, leagueName });
  }, [memberName, leagueName]);

  if (me.failure?.problem?.status === 401) return <SignedOut session={session} />;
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

function SignedOut({ session }: { session: Session }): VNode {
  return (
    <Frame>
      <Screen kind={session.leagueName} title="Signed out">
        <Stack>
          <p>
            This device was signed out. Your company is safe: to get back in, add this device from
            another of yours, or ask your organizer for a link.
          </p>
          <Button onClick={forgetSession.bind(null, session)}>Forget this league here</Button>
        </Stack>
      </Screen>
    </Frame>
  );
}
