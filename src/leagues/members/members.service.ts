import { Injectable } from '@nestjs/common';
import { mention } from '../../core/mentions';
import { definedIn } from '../../core/records';
import { Refusal } from '../../core/refusal';
import { andList } from '../../core/words';
import { mapPage, type Page, paged, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity, MemberEntity } from '../../store/entities';
import { presentMember } from '../../store/members';
import { Store } from '../../store/store';
import { withdrawInvitationsOf } from '../invitations/validity';
import {
  addToken,
  assertAnotherOrganizer,
  assertMayIssue,
  enrol,
  makeNameless,
  shutOut,
  signOutEverywhere,
} from './enrol';
import {
  type MeDto,
  type MemberChangeDto,
  type MemberDto,
  memberView,
  type MemberWithTokenDto,
  type NewMemberDto,
} from './members.dto';
import { dropUnloggedTraces, memberViewer, presentMembers } from './members.queries';

@Injectable()
export class MembersService {
  constructor(private readonly store: Store) {}

  async me(call: Call): Promise<MeDto> {
    if (!call.actor) throw new Refusal('forbidden', 'The admin token belongs to no member');
    const { id, leagueId, name, role, device } = call.actor;
    const running = { ownerId: id, status: 'active' } as const;
    const company = await this.store.reader(call).list(CompanyEntity, running).getOne();
    const tokenId = device?.tokenId ?? null;
    return {
      id,
      leagueId,
      name,
      role,
      revoked: false,
      forgottenAt: null,
      companyId: company?.id ?? null,
      tokenId,
      scope: device?.scope ?? null,
    };
  }

  async list(call: Call, page: PageQuery): Promise<Page<MemberDto>> {
    const reader = this.store.reader(call);
    const found = await paged(presentMembers(reader), 'seq', page);
    return mapPage(found, await memberViewer(reader, found.items));
  }

  async get(call: Call, id: string): Promise<MemberDto> {
    const reader = this.store.reader(call);
    const member = await reader.get(MemberEntity, id);
    return (await memberViewer(reader, [member]))(member);
  }

  add(call: Call, given: NewMemberDto): Promise<MemberWithTokenDto> {
    return this.store.write(call, async (command) => {
      assertMayIssue(call, given.role);
      const member = enrol(command, given);
      await command.save({
        kind: 'member_added',
        summary: `${mention(member.id)} joined as ${member.role}`,
      });
      return member;
    });
  }

  change(call: Call, id: string, change: MemberChangeDto): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const before = await presentMember(command, id);
      const member = { ...before, ...definedIn(change) };
      if (member.role !== before.role) {
        command.authority.actAsOrganizer('change a role');
        await assertAnotherOrganizer(command, before);
        await withdrawInvitationsOf(command, id, ({ memberId }) => memberId !== id);
      }
      command.put(MemberEntity, member);
      const changes = [
        member.name !== before.name && 'has a new name',
        member.role !== before.role && `went from ${before.role} to ${member.role}`,
      ].filter((each) => each !== false);
      const summary = `${mention(id)} ${andList(changes) || 'is unchanged'}`;
      await command.save({ kind: 'member_changed', summary });
      return (await memberViewer(command, [member]))(member);
    });
  }

  replaceToken(call: Call, id: string): Promise<MemberWithTokenDto> {
    return this.store.write(call, async (command) => {
      const member = await presentMember(command, id);
      assertMayIssue(call, member.role);
      await signOutEverywhere(command, id);
      const token = addToken(command, id);
      await command.save({ kind: 'token_replaced', summary: `${mention(id)} has a new token` });
      return { ...memberView(member, false), token };
    });
  }

  revokeToken(call: Call, id: string): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const member = await command.get(MemberEntity, id);
      await shutOut(command, member);
      await command.save({
        kind: 'token_revoked',
        summary: `The token of ${mention(id)} was revoked`,
      });
      return memberView(member, true);
    });
  }

  forget(call: Call, id: string, reason: string): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const member = await command.get(MemberEntity, id);
      if (member.forgottenAt !== null) return memberView(member, true);
      await shutOut(command, member);
      await dropUnloggedTraces(command, id);
      const forgotten = makeNameless(command, member);
      await command.save({ kind: 'member_forgotten', summary: 'A member was forgotten', reason });
      return memberView(forgotten, true);
    });
  }
}
