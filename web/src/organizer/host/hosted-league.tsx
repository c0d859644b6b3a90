import type { Member } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { Action } from '../../kit/action';
import { Button } from '../../kit/buttons';
import { DownloadButton } from '../../kit/download-button';
import { Buttons, Columns, Screen, Section } from '../../kit/layout';
import { Listed, Loaded } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { InviteButton } from '../../session/invite-button';
import { useMembers } from '../../session/league-reads';
import { useSessions } from '../../session/sessions';
import { to } from '../../shell/paths';

export function HostedLeague({ id }: { id: string }): VNode {
  const league = useRead('GET /v1/leagues/{id}', { id });
  const members = useMembers(id);
  const organizers = members.data?.filter(({ role }) => role === 'organizer');
  return (
    <Loaded read={league}>
      {({ name }) => (
        <Screen kind="Host" title={name} up={{ href: to.host, label: 'This server' }}>
          <Columns>
            <Section title="Backup">
              <p>The whole league in one file. Keep it private, and off this computer.</p>
              <Buttons>
                <DownloadButton route="GET /v1/leagues/{id}/backup" input={{ id }} look="primary">
                  Download a backup
                </DownloadButton>
              </Buttons>
            </Section>
            <Section title="Organizers">
              <Listed list={{ ...members, data: organizers }} empty="None is listed so far.">
                {(member) => <Organizer key={member.id} member={member} />}
              </Listed>
            </Section>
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
        {isHere ? (
          <Button href={to.league(leagueId)}>Open the league</Button>
        ) : (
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
        )}
        <InviteButton {...{ leagueId, body }} label={`Sign a phone in as ${name}`}>
          Sign a phone in
        </InviteButton>
      </Buttons>
    </Row>
  );
}
