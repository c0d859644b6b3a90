import { ArrayContains, In, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import type { Member, Token } from '../../core/league';
import {
  IdempotencyKeyEntity,
  MemberEntity,
  SignInRequestEntity,
  TokenEntity,
} from '../../store/entities';
import { Reader } from '../../store/reader';
import { MemberDto, memberView } from './members.dto';

export function liveTokens(
  reader: Reader,
  memberIds: readonly string[],
): SelectQueryBuilder<TokenEntity> {
  return reader.list(TokenEntity, { memberId: In(memberIds), hash: Not(IsNull()) });
}

/** The tokens of these members that still work, oldest first. */
export function tokensOf(reader: Reader, memberIds: readonly string[]): Promise<Token[]> {
  return liveTokens(reader, memberIds).orderBy('row.seq').getMany();
}

/**
 * As `tokensOf`, but without tools' tokens, which cannot sign a browser in or act as an organizer.
 */
export async function devicesOf(reader: Reader, memberIds: readonly string[]): Promise<Token[]> {
  return (await tokensOf(reader, memberIds)).filter(({ scope }) => scope === null);
}

export function presentMembers(reader: Reader): SelectQueryBuilder<MemberEntity> {
  return reader.list(MemberEntity, { forgottenAt: IsNull() });
}

/** The members as the API shows them: one with no token is revoked. */
export async function memberViewer(
  reader: Reader,
  members: readonly Member[],
): Promise<(member: Member) => MemberDto> {
  const tokens = await devicesOf(
    reader,
    members.map(({ id }) => id),
  );
  return (member) => memberView(member, !tokens.some(({ memberId }) => memberId === member.id));
}

/** A member's stored answers and sign-in requests, which may hold their name. */
export async function dropUnloggedTraces({ manager }: Reader, memberId: string): Promise<void> {
  await manager.delete(IdempotencyKeyEntity, { callerId: memberId });
  await manager.delete(SignInRequestEntity, { memberIds: ArrayContains([memberId]) });
}
