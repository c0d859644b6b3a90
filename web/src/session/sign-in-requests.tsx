import type { Member, SignInRequest } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Action, ConfirmedAction } from '../kit/action';
import { DialogButton } from '../kit/dialog';
import { Buttons, Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { listed, titled } from '../kit/wording';
import { LARGEST_PAGE, useMembers } from './league-reads';

/** A stranger can ask, so asking is no event, and no live update tells of it. */
const LOOK_EVERY_MS = 5000;

interface RequestsProps {
  leagueId: string;
  /** An organizer may give a device to any other member, since its name may have been mistyped. */
  organizerId?: string;
}

/** The devices that the caller could let back in. It shows nothing while none is waiting. */
export function SignInRequests({
  leagueId: id,
  organizerId,
  everyMs = LOOK_EVERY_MS,
}: RequestsProps & { everyMs?: number }): VNode | null {
  const waiting =
    useRead('GET /v1/leagues/{id}/sign-in-requests', { id, limit: LARGEST_PAGE }, { everyMs }).data
      ?.items ?? [];
  if (waiting.length === 0) return null;
  return (
    <Section title="Waiting to sign in">
      <p>Approve a device only if you can see this code on it, or its owner reads it to you.</p>
      <Rows>
        {waiting.map((request) => (
          <Request key={request.id} {...{ request, organizerId }} leagueId={id} />
        ))}
      </Rows>
    </Section>
  );
}

function Request({
  request,
  leagueId,
  organizerId,
}: RequestsProps & { request: SignInRequest }): VNode {
  const { id, name, device, code, members } = request;
  const [member, twin] = members;
  return (
    <Row
      title={<b>{name}</b>}
      note={listed(
        device ?? 'A device',
        member?.role === 'organizer' && !twin && 'as an organizer',
        member?.revoked === true && !twin && 'signed in nowhere else',
      )}
      figure={<span class="sign-in-code">{code}</span>}
    >
      {!member && (
        <p>
          Nobody whom you may approve has that name. An organizer's own device takes another
          organizer, or the host.
        </p>
      )}
      <Buttons>
        {member && !twin ? (
          <Action
            route="POST /v1/sign-in-requests/{id}/approve"
            input={{ id, body: { memberId: member.id } }}
            look="primary"
            label={`Approve ${code}`}
            done="Approved"
          >
            Approve
          </Action>
        ) : (
          <DialogButton text="Say who it is" title={`Whose device shows ${code}?`}>
            {() => (
              <WhoItIs
                {...{ id, leagueId }}
                among={(each) =>
                  member ? members.some((named) => named.id === each.id) : each.id !== organizerId
                }
              />
            )}
          </DialogButton>
        )}
        <Action
          route="DELETE /v1/sign-in-requests/{id}"
          input={{ id }}
          label={`Turn away ${code}`}
          done="Turned away"
        >
          Turn away
        </Action>
      </Buttons>
    </Row>
  );
}

function WhoItIs({
  id,
  leagueId,
  among,
}: {
  id: string;
  leagueId: string;
  among: (member: Member) => boolean;
}): VNode {
  const members = useMembers(leagueId);
  // The host reads no companies, and so is shown none.
  const companies = useRead('GET /v1/leagues/{id}/companies', {
    id: leagueId,
    status: 'active',
    limit: LARGEST_PAGE,
  }).data?.items;
  return (
    <Listed list={{ ...members, data: members.data?.filter(among) }} empty="There is nobody else.">
      {(member) => (
        <Row
          key={member.id}
          title={member.name}
          note={listed(
            titled(member.role),
            companies?.find(({ ownerId }) => ownerId === member.id)?.name,
          )}
          figure={
            <ConfirmedAction
              route="POST /v1/sign-in-requests/{id}/approve"
              input={{ id, body: { memberId: member.id } }}
              text="Choose"
              label={`Choose ${member.name}`}
              title={`Is it ${member.name}?`}
              submit={`Approve as ${member.name}`}
              done="Approved"
            >
              <p>The device can then do all that {member.name} can.</p>
            </ConfirmedAction>
          }
        />
      )}
    </Listed>
  );
}
