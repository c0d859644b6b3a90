import { byId } from '../../core/books';
import type { Invitation } from '../../core/league';
import { nameOf } from '../../core/name-of';
import { distinct } from '../../core/records';
import { MemberEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { InvitationDto } from './invitations.dto';

/** Loads the members that the invitations name. */
export async function invitationViewer(
  reader: Reader,
  invitations: readonly Invitation[],
): Promise<(invitation: Invitation) => InvitationDto> {
  const ids = distinct(invitations.flatMap(({ memberId, issuedBy }) => [memberId, issuedBy]));
  const members = await reader.findByIds(MemberEntity, ids);
  return ({ seq, hash, salt, issuedFrom, role, ...shown }) => ({
    ...shown,
    role: role ?? byId(members, shown.memberId ?? '').role,
    memberName: nameOf(members, shown.memberId),
    issuedByName: nameOf(members, shown.issuedBy),
  });
}
