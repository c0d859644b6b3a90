import { randomUUID } from 'node:crypto';
import { NAMELESS, type Member, type Role, type Token } from '../../core/league';
import { Refusal } from '../../core/refusal';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { MemberEntity, TokenEntity } from '../../store/entities';
import { hashToken, newToken } from '../../store/tokens';
import { sharedInvitations } from '../invitations/invitations.queries';
import { withdraw, withdrawInvitationsOf } from '../invitations/validity';
import { memberView, MemberWithTokenDto, NewMemberDto } from './members.dto';
import { devicesOf, tokensOf } from './members.queries';

export interface NewDevice {
  id: string;
  token: string;
  device?: string;
  /** Defaults to the caller. */
  issuedBy?: string | null;
}

export function newDevice(): NewDevice {
  return { id: randomUUID(), token: newToken() };
}

export function assertMayIssue({ actor }: Call, role: Role): void {
  if (!actor && role !== 'organizer') {
    throw new Refusal('forbidden', 'The admin token issues only organizer tokens');
  }
}

export function addMember(command: Command, { name, role }: NewMemberDto): Member {
  const { leagueId, seq } = command;
  const member = { id: randomUUID(), leagueId, seq, name, role, forgottenAt: null };
  command.put(MemberEntity, member);
  return member;
}

/** Stages a member with a first token. */
export function enrol(command: Command, given: NewMemberDto): MemberWithTokenDto {
  const member = addMember(command, given);
  return { ...memberView(member, false), token: addToken(command, member.id) };
}

/** Stages a new token for a member, and returns its secret. */
export function addToken(command: Command, memberId: string, given = newDevice()): string {
  const { id, token, device = null, issuedBy = command.actorId } = given;
  putToken(command, { id, memberId, hash: hashToken(token), device, issuedBy });
  return command.keepSecret(token);
}

/** Stages the row of a device's or a tool's token, of which only the hash is known. */
export function putToken(
  command: Command,
  given: Pick<Token, 'id' | 'memberId' | 'hash' | 'device' | 'issuedBy'>,
  tool: Pick<Token, 'scope' | 'issuedFrom'> = { scope: null, issuedFrom: null },
): Token {
  const { leagueId, seq, now: createdAt } = command;
  const token = { ...given, ...tool, leagueId, seq, createdAt, revokedAt: null };
  command.put(TokenEntity, token);
  return token;
}

export function makeNameless(command: Command, member: Member): Member {
  const forgotten = { ...member, name: NAMELESS, forgottenAt: command.now };
  command.put(MemberEntity, forgotten);
  return forgotten;
}

export function revoke(command: Command, token: Token): Token {
  const revoked = { ...token, hash: null, revokedAt: command.now };
  command.put(TokenEntity, revoked);
  return revoked;
}

/** Revokes all of a member's tokens, and withdraws the invitations made for or by them. */
export async function signOutEverywhere(command: Command, memberId: string): Promise<void> {
  for (const token of await tokensOf(command, [memberId])) revoke(command, token);
  await withdrawInvitationsOf(command, memberId);
}

/**
 * Signs a member out everywhere. If someone else shuts them out, shared invitations are withdrawn
 * too, or they could rejoin by one under another name.
 */
export async function shutOut(command: Command, member: Member): Promise<void> {
  await assertAnotherOrganizer(command, member);
  await signOutEverywhere(command, member.id);
  if (member.id === command.actorId) return;
  for (const invitation of await sharedInvitations(command)) withdraw(command, invitation);
}

/** Refuses to remove the last organizer. Only organizers with a working device count. */
export async function assertAnotherOrganizer(command: Command, leaving: Member): Promise<void> {
  if (leaving.role !== 'organizer') return;
  const organizers = await command.list(MemberEntity, { role: 'organizer' }).getMany();
  const tokens = await devicesOf(
    command,
    organizers.map(({ id }) => id),
  );
  if (tokens.length === 0 || tokens.some(({ memberId }) => memberId !== leaving.id)) return;
  throw new Refusal('last_organizer', `${leaving.name} is the only organizer; name another first`);
}
