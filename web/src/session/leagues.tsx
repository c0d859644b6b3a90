import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { Button } from '../kit/buttons';
import { TextField } from '../kit/fields';
import { More, Screen, Section, Stack } from '../kit/layout';
import { Loading } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { to } from '../shell/paths';
import { Redirect } from '../shell/routes';
import { openSession, type Session, useSessions, useSessionsAreKnown } from './sessions';

/** `/app` opens the league that was open last. */
export function Start(): VNode {
  const [latest] = useSessions();
  if (!useSessionsAreKnown() && !latest) return <Loading />;
  return <Redirect to={latest ? to.league(latest.leagueId) : to.leagues} />;
}

/** The camera opens a link in the browser, so a copy on the home screen needs it pasted. */
function wayIn(linkOrToken: string): string {
  const secrets = new URLSearchParams(linkOrToken.split('#')[1]);
  const code = secrets.get('code');
  return code === null ? to.signIn(secrets.get('token') ?? linkOrToken) : to.join(code);
}

export function Leagues(): VNode {
  const sessions = useSessions();
  const [given, setGiven] = useState('');
  return (
    <Screen kind="Paymaster" title="Your leagues" subtitle="The books of a mercenary campaign.">
      {sessions.length > 0 && <SessionRows sessions={sessions} />}
      <Section title="Join a league">
        <Stack>
          <p>
            Point your camera at your organizer's QR code, or open the link that they sent you. All
            you need is a name. If you are a member already, open it all the same, and say so there.
          </p>
          <More label="Paste a link or a token">
            <form
              class="stack"
              onSubmit={(event) => {
                event.preventDefault();
                location.assign(wayIn(given.trim()));
              }}
            >
              <TextField
                label="Link or token"
                type="password"
                required
                value={given}
                onChange={setGiven}
              />
              <Button submit>Sign in</Button>
            </form>
          </More>
        </Stack>
      </Section>
      <Section title="Elsewhere">
        <Rows>
          <Row href={to.host} title="Host a league" note="For whoever runs this server" />
          <Row href="/" title="Public leagues" note="Standings and rosters, to read and print" />
        </Rows>
      </Section>
    </Screen>
  );
}

export function SessionRows({ sessions }: { sessions: readonly Session[] }): VNode {
  const { route } = useLocation();
  const open = ({ memberId, leagueId }: Session): void => {
    openSession(memberId);
    route(to.league(leagueId));
  };
  return (
    <Rows>
      {sessions.map((session) => (
        <Row
          key={session.tokenId ?? session.memberId}
          title={session.leagueName}
          note={`as ${session.memberName}`}
          onClick={open.bind(null, session)}
        />
      ))}
    </Rows>
  );
}
