import type { Invitation } from '../../core/league';
import { Command } from '../../store/command';
import { InvitationEntity } from '../../store/entities';
import { openInvitationsNaming } from './invitations.queries';

export function withdraw(command: Command, invitation: Invitation): Invitation {
  const withdrawn = { ...invitation, withdrawnAt: command.now };
  command.put(InvitationEntity, withdrawn);
  return withdrawn;
}

/** Whoever loses a token or a role must not get back in by an invitation from before. */
export async function withdrawInvitationsOf(
  command: Command,
  memberId: string,
  which: (invitation: Invitation) => boolean = () => true,
): Promise<void> {
  const open = await openInvitationsNaming(command, memberId);
  for (const invitation of open.filter(which)) withdraw(command, invitation);
}
