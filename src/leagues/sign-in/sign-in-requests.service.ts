import { Injectable } from '@nestjs/common';
import { randomInt, randomUUID } from 'node:crypto';
import { DataSource, LessThan, MoreThan } from 'typeorm';
import { mention } from '../../core/mentions';
import { distinct } from '../../core/records';
import { invalid, Refusal } from '../../core/refusal';
import { lookAlikeKey } from '../../core/words';
import { type Page, pagedList, PageQuery } from '../../http/paging';
import type { Actor, Call } from '../../store/call';
import { Command } from '../../store/command';
import { MemberEntity, SignInRequestEntity } from '../../store/entities';
import { presentMember } from '../../store/members';
import { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { hashToken, newToken } from '../../store/tokens';
import { putToken } from '../members/enrol';
import { MemberDto, memberView } from '../members/members.dto';
import { memberViewer, presentMembers } from '../members/members.queries';
import { mayApprove } from './approver.rules';
import { REQUEST_MINUTES } from './asking-limiter';
import {
  ApprovalDto,
  NewSignInRequestDto,
  SignInRequestDto,
  SignInTicketDto,
} from './sign-in-requests.dto';

/** "I am already a member": a device names a member, and waits for somebody who can vouch for it. */
@Injectable()
export class SignInRequestsService {
  constructor(
    private readonly store: Store,
    private readonly dataSource: DataSource,
  ) {}

  /** The answer is the same whether or not the league and the member exist. */
  async ask({ leagueId, name, device }: NewSignInRequestDto): Promise<SignInTicketDto> {
    const { manager } = this.dataSource;
    const ticket = {
      id: randomUUID(),
      code: [0, 1].map(() => String(randomInt(1000)).padStart(3, '0')).join(' '),
      token: newToken(),
      expiresAt: new Date(Date.now() + REQUEST_MINUTES * 60_000).toISOString(),
    };
    const members = await presentMembers(this.store.reader({ leagueId, actor: null }))
      .orderBy('row.seq')
      .getMany();
    const memberIds = members
      .filter((each) => lookAlikeKey(each.name) === lookAlikeKey(name))
      .map(({ id }) => id);
    const { token, ...shown } = ticket;
    await manager.delete(SignInRequestEntity, { expiresAt: LessThan(new Date().toISOString()) });
    await manager.insert(SignInRequestEntity, {
      ...shown,
      leagueId,
      name,
      answered: false,
      memberIds,
      device: device ?? null,
      tokenHash: hashToken(token),
    });
    return ticket;
  }

  /** An organizer also sees those that match nobody, since a player may have mistyped their name. */
  async list(call: Call, page: PageQuery): Promise<Page<SignInRequestDto>> {
    const reader = this.store.reader(call);
    const open = await reader
      .list(SignInRequestEntity, { answered: false, expiresAt: MoreThan(new Date().toISOString()) })
      .orderBy('row.expiresAt')
      .getMany();
    const views = open.map(await requestViewer(reader, call, open));
    const seesAll = call.actor?.role === 'organizer';
    return pagedList(
      views.filter(({ members }) => seesAll || members.length > 0),
      page,
    );
  }

  approve(call: Call, id: string, { memberId }: ApprovalDto): Promise<MemberDto> {
    return this.store.write(call, async (command) => {
      const request = await take(command, id);
      if (request.answered || request.expiresAt <= command.now) {
        throw new Refusal(
          'sign_in_expired',
          'That request has been answered, or is too old. Have them ask again',
        );
      }
      const approver = command.actorId === null ? null : command.actor;
      const member = await presentMember(command, memberId ?? soleMember(request, approver));
      if (!mayApprove(approver, member)) {
        throw new Refusal(
          'forbidden',
          member.role === 'organizer'
            ? "An organizer's device is approved by another organizer, or by the host"
            : "A member's device is approved by an organizer, or by another device of theirs",
        );
      }
      const { tokenHash: hash, device } = request;
      putToken(command, { id, memberId: member.id, hash, device, issuedBy: command.actorId });
      const by = approver ? mention(approver.id) : 'The host';
      const summary = `${by} approved a new device for ${mention(member.id)}`;
      await command.save({ kind: 'sign_in_approved', summary });
      return memberView(member, false);
    });
  }

  decline(call: Call, id: string): Promise<SignInRequestDto> {
    return this.store.write(call, async (command) => {
      const request = await take(command, id);
      return (await requestViewer(command, call, [request]))(request);
    });
  }
}

/**
 * Marks a request as answered, and returns it as it was before. The row stays until it expires, so
 * that a retried approval is replayed.
 */
async function take(command: Command, id: string): Promise<SignInRequestEntity> {
  const request = await command.get(SignInRequestEntity, id);
  await command.manager.update(SignInRequestEntity, { id }, { answered: true });
  return request;
}

function soleMember({ memberIds, name }: SignInRequestEntity, approver: Actor | null): string {
  if (approver && approver.role !== 'organizer') return approver.id;
  const [memberId, twinId] = memberIds;
  if (memberId !== undefined && twinId === undefined) return memberId;
  const fault = memberId === undefined ? 'No member is' : 'Several members are';
  throw invalid('/memberId', `${fault} called ${name}; say whose device it is`);
}

async function requestViewer(
  reader: Reader,
  { actor }: Call,
  requests: readonly SignInRequestEntity[],
): Promise<(request: SignInRequestEntity) => SignInRequestDto> {
  const named = await reader.findByIds(
    MemberEntity,
    distinct(requests.flatMap(({ memberIds }) => memberIds)),
  );
  const approvable = named
    .filter((member) => mayApprove(actor, member))
    .sort((a, b) => a.seq - b.seq);
  const view = await memberViewer(reader, approvable);
  return ({ id, name, device, code, memberIds, expiresAt }) => {
    const members = approvable.filter((member) => memberIds.includes(member.id)).map(view);
    return { id, name, device, code, members, expiresAt };
  };
}
