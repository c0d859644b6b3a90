import { randomUUID } from 'node:crypto';
import type { Token } from '../../core/league';
import { Command } from '../../store/command';
import { MemberEntity, TokenEntity } from '../../store/entities';
import { memberView, MemberWithTokenDto, NewMemberDto } from './members.dto';

/** Stages a member with a first token. */
export function enrol(command: Command, { name, role }: NewMemberDto): MemberWithTokenDto {
  const { leagueId, seq } = command;
  const member = { id: randomUUID(), leagueId, seq, name, role };
  command.put(MemberEntity, member);
  return { ...memberView(member, false), token: addToken(command, member.id) };
}

/** Stages one more token for a member, and gives its secret. */
export function addToken(command: Command, memberId: string, device: string | null = null): string {
  const { token, tokenHash: hash } = command.issueToken();
  const { leagueId, seq, now: createdAt, actorId: issuedBy } = command;
  const place = { id: randomUUID(), leagueId, seq };
  command.put(TokenEntity, {
    ...place,
    memberId,
    hash,
    device,
    issuedBy,
    createdAt,
    revokedAt: null,
  });
  return token;
}

export function revokeTokens(command: Command, tokens: readonly Token[]): void {
  for (const token of tokens)
    command.put(TokenEntity, { ...token, hash: null, revokedAt: command.now });
}
