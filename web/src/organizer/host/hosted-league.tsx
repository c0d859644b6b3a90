import type { Member } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { useRead } from '../../api/read';
import { Action, ConfirmedAction } from '../../kit/action';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Buttons, Columns, Screen, Section } from '../../kit/layout';
import { Listed, Loaded } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { InviteButton } from '../../session/invite-button';
import { useMembers } from '../../session/league-reads';
import { useSessions } from '../../session/sessions';
import { SignInRequests } from '../../session/sign-in-requests';
import { to } from '../../shell/paths';
import { AddMember } from '../add-member';
import { BackupAlarm, BackupSection } from '../backups';
import { StoredBackups } from './stored-backups';

export function HostedLeague({ id }: { id: string }): VNode {
  const league = useRead('GET /v1/leagues/{id}', { id });
  const members = useMembers(id);
  const organizers = members.data?.filter(({ role }) => role === 'organizer');
  return (
    <Loaded read={league}>
      {({ name }) => (
        <Screen kind="Host" title={name} up={{ href: to.host, label: 'This server' }}>
          <BackupAlarm leagueId={id} />
          <SignInRequests leagueId={id} />
          <Columns>
            <div class="sections">
              <BackupSection leagueId={id} />
              <Section title="Organizers">
                <Listed
                  list={{ ...members, data: organizers }}
                  empty="The league has no organizer."
                >
                  {(member) => <Organizer key={member.id} member={member} />}
                </Listed>
                {/* Going back to a backup leaves none, if all its organizers have since been demoted or forgotten. */}
                {organizers?.length === 0 && (
                  <AddMember leagueId={id} role="organizer" submit="Add an organizer" />
                )}
              </Section>
            </div>
            <div class="sections">
              <StoredBackups leagueId={id} isHere />
              <Deletion {...{ id, name }} />
            </div>
          </Columns>
        </Screen>
      )}
    </Loaded>
  );
}

/** The way back in for an organizer who has no device left. */
function Organizer({ member: { id, leagueId, name } }: { member: Member }): VNode {
  const isHere = useSessions().some(({ memberId }) => memberId === id);
  const body = { memberId: id, days: 1 };
  return (
    <Row title={<b>{name}</b>}>
      <Buttons>
        {isHere && <Button href={to.league(leagueId)}>Open the league</Button>}
        {/* Always offered: this browser's own sign-in may have gone with a restore. */}
        <Action
          route="POST /v1/leagues/{id}/invitations"
          input={{ id: leagueId, body }}
          label={`Sign in here as ${name}`}
          onDone={({ code }) => {
            location.assign(to.join(code ?? ''));
          }}
        >
          Sign in here
        </Action>
        <InviteButton {...{ leagueId, body }} label={`Sign a phone in as ${name}`}>
          Sign a phone in
        </InviteButton>
      </Buttons>
    </Row>
  );
}

function Deletion({ id, name }: { id: string; name: string }): VNode {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  return (
    <Section title="Delete">
      <Buttons>
        <ConfirmedAction
          route="DELETE /v1/leagues/{id}"
          input={{ id, name: typed.trim() }}
          look="danger"
          text="Delete the league"
          submit="Delete it"
          done="Deleted"
          onDone={() => {
            route(to.host, true);
          }}
        >
          <p>
            This removes <b>{name}</b> and all its history from the server. A last backup is written
            first, and stays in the backup folder with the others.
          </p>
          <TextField
            label="The league's name"
            hint="Exactly as it is written above."
            required
            value={typed}
            onChange={setTyped}
          />
        </ConfirmedAction>
      </Buttons>
    </Section>
  );
}
