import type { InvitationWithCode, NewInvitation } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../kit/action';
import type { ButtonProps } from '../kit/buttons';
import { Dialog } from '../kit/dialog';
import { counted, day } from '../kit/wording';
import { InvitationLink } from './invitation-link';

interface InviteProps extends Pick<ButtonProps, 'look' | 'label'> {
  leagueId: string;
  body: NewInvitation;
  children: ComponentChildren;
}

/** Makes an invitation, and shows it to be scanned. */
export function InviteButton({ leagueId, body, ...button }: InviteProps): VNode {
  const [made, setMade] = useState<InvitationWithCode>();
  return (
    <>
      <Action
        {...button}
        route="POST /v1/leagues/{id}/invitations"
        input={{ id: leagueId, body }}
        onDone={setMade}
      />
      {made && (
        <Dialog title="Scan to join" onClose={setMade.bind(null, undefined)}>
          <InvitationLink code={made.code}>
            {made.memberName === null
              ? `It lets in ${counted(made.usesLeft, made.role)}`
              : `Whoever uses it is signed in as ${made.memberName}. It works once`}
            , until {day(made.expiresAt)}. It is shown only now, so copy the link to pass it on
            later.
          </InvitationLink>
        </Dialog>
      )}
    </>
  );
}
