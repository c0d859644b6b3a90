import type { Invitation, NewInvitation } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList } from '../../api/read';
import { Action } from '../../kit/action';
import { binder } from '../../kit/binder';
import { NumberField } from '../../kit/number-field';
import { Columns, Section, Stack } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { Segmented } from '../../kit/taps';
import { counted, day, listed } from '../../kit/wording';
import { InviteButton } from '../../session/invite-button';
import { useLeague } from '../../session/league';
import { SignInRequests } from '../../session/sign-in-requests';
import { DeskScreen } from '../desk-screen';
import { ROLE_HINTS, ROLES } from '../league/roles';

export const FOR_THE_HALL = { role: 'player', uses: 20, days: 7 } as const;

export function Invite(): VNode {
  const {
    league: { id },
    me,
  } = useLeague();
  const open = useList('GET /v1/leagues/{id}/invitations', { id });
  const [body, setBody] = useState<NewInvitation>(FOR_THE_HALL);
  const field = binder(body, setBody);
  const { role = 'player' } = body;
  return (
    <DeskScreen title="Invitations">
      <SignInRequests leagueId={id} organizerId={me.id} />
      <Columns>
        <Section title="A new invitation">
          <Stack>
            <Segmented
              label="Join as"
              hint={ROLE_HINTS[role]}
              choices={ROLES}
              value={role}
              onChange={(next) => {
                setBody(next === 'player' ? FOR_THE_HALL : { ...body, role: next, uses: 1 });
              }}
            />
            <div class="pair">
              <NumberField label="How many may join" placeholder="1" {...field('uses')} />
              <NumberField label="Days that it works" {...field('days')} />
            </div>
            <InviteButton look="primary" leagueId={id} body={body}>
              Show the QR code
            </InviteButton>
          </Stack>
        </Section>
        <Section title="Still open">
          <Listed list={open} empty="No invitation is open.">
            {(invitation) => <OpenInvitation key={invitation.id} {...invitation} />}
          </Listed>
        </Section>
      </Columns>
    </DeskScreen>
  );
}

function OpenInvitation(invitation: Invitation): VNode {
  const { id, role, usesLeft, memberName, issuedByName, expiresAt } = invitation;
  const whom =
    memberName === null ? counted(usesLeft, `more ${role}`) : `a device of ${memberName}`;
  return (
    <Row
      title={<b>For {whom}</b>}
      note={listed(`From ${issuedByName ?? 'the host'}`, `until ${day(expiresAt)}`)}
      figure={
        <Action
          route="DELETE /v1/invitations/{id}"
          input={{ id }}
          label={`Withdraw the invitation for ${whom}`}
          done="Withdrawn"
        >
          Withdraw
        </Action>
      }
    />
  );
}
