import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { definedIn } from '../../core/records';
import type { Member, Role } from '../../core/league';
import { Refusal } from '../../core/refusal';
import { mapPage, type Page, paged, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { CompanyEntity, MemberEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { enrol } from './enrol';
import {
  type MeDto,
  type MemberChangeDto,
  type MemberDto,
  memberView,
  type MemberWithTokenDto,
  type NewMemberDto,
} from './members.dto';

@Injectable()
export class MembersService {
  constructor(private readonly store: Store) {}

  async me(call: Call): Promise<MeDto> {
    if (!call.actor) throw new Refusal('forbidden', 'The admin token belongs to no member');
    const { id, leagueId, name, role } = call.actor;
    const running = { ownerId: id, status: 'active' } as const;
    const company = await this.store.reader(call).list(CompanyEntity, running).getOne();
    return { id, leagueId, name, role, revoked: false, companyId: company?.id ?? null };
  }

  async list(call: Call, page: PageQuery): Promise<Page<MemberDto>> {
    return mapPage(
      await paged(this.store.reader(call).list(MemberEntity), 'seq', page),
      memberView,
    );
  }

  async get(call: Call, id: string): Promise<MemberDto> {
    return memberView(await this.store.reader(call).get(MemberEntity, id));
  }

  add(call: Call, given: NewMemberDto): Promise<MemberWithTokenDto> {
    return this.store.write(call, (command) => {
      assertMayIssue(call, given.role);
      const member = enrol(command, given);
      command.save({
        kind: 'member_added',
        summary: `${member.name} joined as ${member.role}`,
      });
      return member;
    });
  }

  change(call: Call, id: string, change: MemberChangeDto): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const before = await command.get(MemberEntity, id);
      const member = { ...before, ...definedIn(change) };
      if (member.role !== before.role) command.authority.actAsOrganizer('change a role');
      await keepAnOrganizer(command, before, member);
      command.put(MemberEntity, member);
      const summary = `${before.name}, ${before.role}, is now ${member.name}, ${member.role}`;
      command.save({ kind: 'member_changed', summary });
      return memberView(member);
    });
  }

  replaceToken(call: Call, id: string): Promise<MemberWithTokenDto> {
    return this.store.write(call, async (command) => {
      const before = await command.get(MemberEntity, id);
      assertMayIssue(call, before.role);
      const { token, tokenHash } = command.issueToken();
      const member = { ...before, tokenHash };
      command.put(MemberEntity, member);
      command.save({ kind: 'token_replaced', summary: `${member.name} has a new token` });
      return { ...memberView(member), token };
    });
  }

  revokeToken(call: Call, id: string): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const before = await command.get(MemberEntity, id);
      const member = { ...before, tokenHash: null };
      await keepAnOrganizer(command, before, member);
      command.put(MemberEntity, member);
      command.save({
        kind: 'token_revoked',
        summary: `The token of ${member.name} was revoked`,
      });
      return memberView(member);
    });
  }
}

function assertMayIssue({ actor }: Call, role: Role): void {
  if (!actor && role !== 'organizer') {
    throw new Refusal('forbidden', 'The admin token issues only organizer tokens');
  }
}

/** An organizer without a token is no use to the league, so only those with one count. */
async function keepAnOrganizer(command: Command, before: Member, after: Member): Promise<void> {
  const organizes = ({ role, tokenHash }: Member): boolean =>
    role === 'organizer' && tokenHash !== null;
  if (!organizes(before) || organizes(after)) return;
  const others = { role: 'organizer', tokenHash: Not(IsNull()), id: Not(before.id) } as const;
  if (await command.list(MemberEntity, others).getExists()) return;
  throw new Refusal('last_organizer', `${before.name} is the only organizer; name another first`);
}
