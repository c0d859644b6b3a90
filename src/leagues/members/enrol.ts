import { randomUUID } from 'node:crypto';
import type { Command } from '../../store/command';
import { MemberEntity } from '../../store/entities';
import { memberView, type MemberWithTokenDto, type NewMemberDto } from './members.dto';

/** Stages a member with a fresh token. */
export function enrol(command: Command, { name, role }: NewMemberDto): MemberWithTokenDto {
  const { token, tokenHash } = command.issueToken();
  const { leagueId, seq } = command;
  const member = { id: randomUUID(), leagueId, seq, name, role, tokenHash };
  command.put(MemberEntity, member);
  return { ...memberView(member), token };
}
