import { Injectable } from '@nestjs/common';
import type { Token } from '../../core/league';
import { LIMITS } from '../../core/limits';
import { mention } from '../../core/mentions';
import { distinct, nameOf } from '../../core/records';
import { Refusal } from '../../core/refusal';
import { mapPage, type Page, paged, PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { MemberEntity, TokenEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { hashToken } from '../../store/tokens';
import { withdrawInvitationsOf } from '../invitations/validity';
import { putToken, assertAnotherOrganizer, newDevice, revoke, signOutEverywhere } from './enrol';
import { DeviceDto, NewToolDto, ToolWithTokenDto } from './members.dto';
import { devicesOf, liveTokens, tokensOf } from './members.queries';

@Injectable()
export class DevicesService {
  constructor(private readonly store: Store) {}

  async list(call: Call, memberId: string, page: PageQuery): Promise<Page<DeviceDto>> {
    const reader = this.store.reader(call);
    const found = await paged(liveTokens(reader, [memberId]), 'seq', page);
    return mapPage(found, await deviceViewer(reader, call, found.items));
  }

  connect(call: Call, memberId: string, { device, scope }: NewToolDto): Promise<ToolWithTokenDto> {
    return this.store.write(call, async (command) => {
      if (memberId !== command.actor.id) {
        throw new Refusal('forbidden', 'A member connects only their own tools');
      }
      const tools = (await tokensOf(command, [memberId])).filter((each) => each.scope !== null);
      if (tools.length >= LIMITS.tools) {
        throw new Refusal('too_many_tools', `You have ${LIMITS.tools} tools; sign one out first`);
      }
      const { id, token } = newDevice();
      const given = { id, memberId, hash: hashToken(token), device, issuedBy: memberId };
      const issuedFrom = command.actor.device?.tokenId ?? null;
      const tool = putToken(command, given, { scope, issuedFrom });
      const summary = `${mention(memberId)} connected a tool with the scope ${scope}`;
      await command.save({ kind: 'tool_connected', summary });
      const view = await deviceViewer(command, call, [tool]);
      return { ...view(tool), token: command.keepSecret(token) };
    });
  }

  signOut(call: Call, id: string): Promise<DeviceDto> {
    return this.store.write(call, async (command) => {
      const token = await command.get(TokenEntity, id);
      if (token.memberId !== command.actor.id) {
        command.authority.actAsOrganizer("sign out somebody else's device");
      }
      const view = await deviceViewer(command, call, [token]);
      return view(token.hash === null ? token : await endDevice(command, token));
    });
  }
}

async function endDevice(command: Command, token: Token): Promise<Token> {
  const member = await command.get(MemberEntity, token.memberId);
  const isLast = token.scope === null && (await devicesOf(command, [member.id])).length === 1;
  if (isLast) {
    await assertAnotherOrganizer(command, member);
    await signOutEverywhere(command, member.id);
  } else if (token.id !== command.actor.device?.tokenId) {
    // A device that is signed out remotely may be stolen, so end the invitations and tools made from it.
    const isFromIt = ({ issuedFrom }: Pick<Token, 'issuedFrom'>): boolean =>
      issuedFrom === token.id;
    await withdrawInvitationsOf(command, member.id, isFromIt);
    for (const tool of (await tokensOf(command, [member.id])).filter(isFromIt)) {
      revoke(command, tool);
    }
  }
  const revoked = revoke(command, token);
  const summary = `A ${token.scope === null ? 'device' : 'tool'} of ${mention(member.id)} was signed out`;
  await command.save({ kind: 'token_revoked', summary });
  return revoked;
}

async function deviceViewer(
  reader: Reader,
  { actor }: Call,
  tokens: readonly Token[],
): Promise<(token: Token) => DeviceDto> {
  const issuerIds = distinct(tokens.map(({ issuedBy }) => issuedBy));
  const issuers = await reader.findByIds(MemberEntity, issuerIds);
  return ({ leagueId, seq, hash, issuedFrom, ...shown }) => ({
    ...shown,
    issuedByName: nameOf(issuers, shown.issuedBy),
    current: shown.id === actor?.device?.tokenId,
  });
}
