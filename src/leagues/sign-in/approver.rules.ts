import type { Member } from '../../core/league';

/**
 * Whether a caller may approve a new device for a member. A null approver is the host, who approves
 * only organizers' devices. An organizer cannot approve their own, since one careless tap would
 * give the league away.
 */
export function mayApprove(
  approver: Pick<Member, 'id' | 'role'> | null,
  member: Pick<Member, 'id' | 'role'>,
): boolean {
  if (approver === null) return member.role === 'organizer';
  return approver.role === 'organizer' ? approver.id !== member.id : approver.id === member.id;
}
