import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { ReasonDto } from '../../http/common.dto';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf, PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { LeagueEntity, MemberEntity, TokenEntity } from '../../store/entities';
import { DevicesService } from './devices.service';
import {
  DeviceDto,
  MeDto,
  MemberChangeDto,
  MemberDto,
  MemberWithTokenDto,
  NewMemberDto,
  NewToolDto,
  ToolWithTokenDto,
} from './members.dto';
import { MembersService } from './members.service';

@ApiTags('Members')
@Controller()
export class MembersController {
  constructor(
    private readonly members: MembersService,
    private readonly devices: DevicesService,
  ) {}

  @Get('me')
  @Endpoint({
    summary: 'See whose token this is',
    access: 'token',
    scope: 'read',
    returns: MeDto,
    refuses: ['forbidden'],
  })
  getMe(@Caller() call: Call): Promise<MeDto> {
    return this.members.me(call);
  }

  @Post('leagues/:id/members')
  @Endpoint({
    summary: 'Add a member and issue their token',
    about: LeagueEntity,
    description: 'The admin token adds only organizers.',
    access: 'organizer',
    adminToo: true,
    creates: true,
    dryRun: false,
    returns: MemberWithTokenDto,
    refuses: ['name_taken'],
  })
  addMember(@Caller() call: Call, @Body() member: NewMemberDto): Promise<MemberWithTokenDto> {
    return this.members.add(call, member);
  }

  @Get('leagues/:id/members')
  @Endpoint({
    summary: "List a league's members, but for those who are forgotten",
    about: LeagueEntity,
    access: 'reader',
    adminToo: true,
    returns: pageOf(MemberDto),
  })
  listMembers(@Caller() call: Call, @Query() page: PageQuery): Promise<Page<MemberDto>> {
    return this.members.list(call, page);
  }

  @Get('members/:id')
  @Endpoint({ summary: 'Read a member', about: MemberEntity, access: 'reader', returns: MemberDto })
  getMember(@Caller() call: Call, @Param('id') id: string): Promise<MemberDto> {
    return this.members.get(call, id);
  }

  @Patch('members/:id')
  @Endpoint({
    summary: "Change a member's name or role",
    about: MemberEntity,
    access: 'self',
    returns: MemberDto,
    refuses: ['last_organizer', 'name_taken', 'member_forgotten'],
  })
  changeMember(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: MemberChangeDto,
  ): Promise<MemberDto> {
    return this.members.change(call, id, change);
  }

  @Post('members/:id/token')
  @Endpoint({
    summary: "Replace a member's token",
    about: MemberEntity,
    description:
      "Signs out all the member's devices and withdraws their invitations, even if the answer is lost: inviting a device is the safe way to a new token. " +
      "The admin token replaces only an organizer's.",
    access: 'self',
    adminToo: true,
    dryRun: false,
    returns: MemberWithTokenDto,
    refuses: ['member_forgotten'],
  })
  replaceToken(@Caller() call: Call, @Param('id') id: string): Promise<MemberWithTokenDto> {
    return this.members.replaceToken(call, id);
  }

  @Delete('members/:id/token')
  @Endpoint({
    summary: "Revoke all of a member's tokens",
    description:
      'Also withdraws the invitations that they made, and those for their devices. ' +
      'Shutting somebody else out withdraws every shared invitation too.',
    about: MemberEntity,
    access: 'self',
    returns: MemberDto,
    refuses: ['last_organizer'],
  })
  revokeToken(@Caller() call: Call, @Param('id') id: string): Promise<MemberDto> {
    return this.members.revokeToken(call, id);
  }

  @Post('members/:id/forget')
  @Endpoint({
    summary: 'Shut a member out, and erase their name for good',
    about: MemberEntity,
    description:
      'Their companies and results stay, with no name. Events from before version 3, free text such ' +
      'as this `reason`, and earlier backups keep whatever names they hold.',
    access: 'organizer',
    returns: MemberDto,
    refuses: ['last_organizer'],
  })
  forgetMember(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { reason }: ReasonDto,
  ): Promise<MemberDto> {
    return this.members.forget(call, id, reason);
  }

  @Post('members/:id/tokens')
  @Endpoint({
    summary: "Connect a tool, with a token that has only some of a member's rights",
    about: MemberEntity,
    description:
      "For one's own member alone. `read` only reads. `roster` also shops, repairs, trains, seats and " +
      "renames for the member's own company. Neither has an organizer's rights.",
    access: 'self',
    creates: true,
    dryRun: false,
    returns: ToolWithTokenDto,
    refuses: ['too_many_tools'],
  })
  connectTool(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() tool: NewToolDto,
  ): Promise<ToolWithTokenDto> {
    return this.devices.connect(call, id, tool);
  }

  @Get('members/:id/tokens')
  @Endpoint({
    summary: "List a member's devices and tools",
    about: MemberEntity,
    access: 'self',
    returns: pageOf(DeviceDto),
  })
  listDevices(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() page: PageQuery,
  ): Promise<Page<DeviceDto>> {
    return this.devices.list(call, id, page);
  }

  @Delete('tokens/:id')
  @Endpoint({
    summary: 'Sign one device or tool out',
    about: TokenEntity,
    description:
      "For the device's member, or an organizer. Signing out another device withdraws the " +
      "invitations made on it, and signing out a member's last withdraws all of theirs.",
    access: 'member',
    returns: DeviceDto,
    refuses: ['last_organizer'],
  })
  signOutDevice(@Caller() call: Call, @Param('id') id: string): Promise<DeviceDto> {
    return this.devices.signOut(call, id);
  }
}
