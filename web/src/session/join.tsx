import type { Joined } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { usePreview } from '../api/read';
import type { Attempt } from '../api/write';
import { Form } from '../kit/action';
import { TextField } from '../kit/fields';
import { Notice, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { stored, useDraft } from '../kit/stored';
import { to } from '../shell/paths';
import { dropFromFragment, takeFromFragment } from './fragment';
import { keepSession } from './sessions';

/** A join whose answer was lost has used the invitation up, so its key must outlive a reload. */
const attempt = stored<Attempt>('joining');

const DEVICE = /iPhone|iPad|Android|Windows|Mac|Linux/.exec(
  navigator.userAgent.replace('Linux;', ''),
)?.[0];

/** Where an invitation leads: a new member's, or one that adds a device. */
export function JoinScreen(): VNode {
  const [code] = useState(() => takeFromFragment('code') ?? '');
  const [isRetry] = useState(
    () => code !== '' && attempt.value?.fingerprint.includes(code) === true,
  );
  // Only a new member's invitation refuses to be tried without a name.
  const known = usePreview('POST /v1/join', isRetry ? null : { body: { code } });
  const needsName = known.failure?.faults.some(({ pointer }) => pointer === '/name') === true;
  const named = usePreview(
    'POST /v1/join',
    needsName ? { body: { code, name: 'Somebody' } } : null,
  );
  const trial = needsName ? named : known;
  const kind = 'Invitation';
  if (isRetry || trial.data) {
    return (
      <Screen kind={kind} title={trial.data ? `Join ${trial.data.leagueName}` : 'Finish joining'}>
        <JoinForm code={code} member={known.data?.name} isRetry={isRetry} />
      </Screen>
    );
  }
  const isDead = trial.failure !== null && [400, 422].includes(trial.failure.problem?.status ?? 0);
  return (
    <Screen kind={kind} title="Join a league" up={{ href: to.leagues, label: 'Your leagues' }}>
      {isDead ? (
        <Notice tone="bad">
          This invitation no longer works: it was used, withdrawn or is too old. Ask for a new one.
        </Notice>
      ) : (
        <Loaded read={trial}>{() => null}</Loaded>
      )}
    </Screen>
  );
}

function JoinForm({
  code,
  member,
  isRetry,
}: {
  code: string;
  member?: string;
  isRetry: boolean;
}): VNode {
  const { route } = useLocation();
  const [name, setName, discard] = useDraft('joining', '');
  const enter = ({ id, leagueId, leagueName, name: memberName, token }: Joined): void => {
    keepSession({ token: token ?? '', leagueId, leagueName, memberId: id, memberName });
    discard();
    dropFromFragment('code');
    route(to.league(leagueId), true);
  };
  const body = { code, name: member === undefined && name ? name : undefined, device: DEVICE };
  return (
    <Form route="POST /v1/join" input={{ body }} kept={attempt} submit="Join" onDone={enter}>
      {isRetry && <p>The last try got no answer. Joining again uses no second place.</p>}
      {member !== undefined && (
        <p>
          This signs this device in as <b>{member}</b>.
        </p>
      )}
      {!isRetry && member === undefined && (
        <TextField
          label="Your name"
          hint="As the other players know you. Your company gets its own name next."
          required
          value={name}
          onChange={setName}
        />
      )}
    </Form>
  );
}
