import { type Role, ROLES, type Scope } from '../../core/league';
import { notFound, Refusal } from '../../core/refusal';
import { unknownToken } from '../../store/actors';
import { nounFor } from '../../store/reader';
import type { Identity, Subject } from './identities';

/** Who may call a route, in the words that the OpenAPI document uses. */
export const ACCESS = {
  anyone: 'Anyone, with no token',
  invited: "Anyone with an invitation's code; a token is ignored",
  stranger: 'Anyone, within the rate limit of their address; a token is ignored',
  token: 'Any valid token',
  admin: 'The admin token',
  reader: 'Any member of the league, or anyone if the league is public',
  member: 'A member of the league, for themselves, or an organizer',
  self: 'That member, or an organizer',
  player: 'A player, for their own company or game, or an organizer',
  organizer: 'An organizer',
} as const;
export type Access = keyof typeof ACCESS;

export interface Permission {
  access: Access;
  /** The admin token may call it as well. */
  adminToo?: boolean;
  /** The least scope with which a tool may call it. `reader` implies `read`; any other route is closed without one. */
  scope?: Scope;
}

export function scopeOf({ access, scope }: Permission): Scope | null {
  return scope ?? (access === 'reader' ? 'read' : null);
}

const ROLES_ALLOWED: Partial<Record<Access, readonly Role[]>> = {
  reader: ROLES,
  member: ROLES,
  self: ['organizer'],
  player: ['organizer', 'player'],
  organizer: ['organizer'],
};

/** A phone that comes back to a league may still hold a token that was revoked. */
export function ignoresToken({ access }: Permission): boolean {
  return access === 'invited' || access === 'stranger';
}

function needsNoToken(permission: Permission, { league }: Identity): boolean {
  return ignoresToken(permission) || (permission.access === 'reader' && league?.public === true);
}

/** Without a token, a private league and one that does not exist look the same. */
export function authenticate(permission: Permission, identity: Identity): void {
  if (identity.token === 'unknown') throw unknownToken();
  if (identity.token === 'none' && !needsNoToken(permission, identity)) {
    throw new Refusal('unauthenticated', 'Send a token as "Authorization: Bearer TOKEN"');
  }
}

/** Whether the caller is neither an organizer nor a party to the record that the route acts on. */
export function isOutsider({ access }: Permission, { member, partyIds }: Identity): boolean {
  const isPersonal = access === 'player' || access === 'member';
  if (!isPersonal || !member || member.role === 'organizer' || !partyIds) return false;
  return ![member.id, ...member.companyIds].some((id) => partyIds.includes(id));
}

function assertInScope(permission: Permission, held: Scope | null): void {
  const needed = scopeOf(permission);
  if (held === null || needed === 'read' || needed === held) return;
  const takes = needed === null ? "a member's own device" : `the scope ${needed}`;
  throw new Refusal(
    'forbidden',
    `This is a tool's token with the scope ${held}, and that takes ${takes}`,
  );
}

/** Checks the league, the scope, the role and the parties. A command checks them again, more finely, under the lock. */
export function authorize(
  permission: Permission,
  identity: Identity,
  subject: Subject | null,
): void {
  const { token, member, league } = identity;
  if (subject && !league) throw notFound(nounFor(subject.table), subject.id);
  if (needsNoToken(permission, identity)) return;
  if (subject && member && member.leagueId !== league?.id) {
    throw notFound(nounFor(subject.table), subject.id);
  }
  assertInScope(permission, member?.device?.scope ?? null);
  if (permission.access === 'token') return;
  if (isOutsider(permission, identity)) {
    throw new Refusal('forbidden', "Only an organizer may act on what is somebody else's");
  }
  if (token === 'admin' && (permission.access === 'admin' || permission.adminToo)) return;
  if (member && ROLES_ALLOWED[permission.access]?.includes(member.role)) return;
  if (member && permission.access === 'self' && member.id === subject?.id) return;
  const who = member ? `The role ${member.role}` : 'The admin token';
  throw new Refusal('forbidden', `${who} may not do this. Who may: ${ACCESS[permission.access]}`);
}
