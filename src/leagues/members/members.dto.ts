import { type Member, type Role, ROLES, type Scope, SCOPES } from '../../core/league';
import { Field } from '../../http/input/field';

export class NewMemberDto {
  @Field.name({ example: 'Morgan' }) name!: string;
  @Field.oneOf(ROLES, { example: 'player' }) role!: Role;
}

export class MemberChangeDto {
  @Field.name({ optional: true, example: 'Morgan' }) name?: string;
  @Field.oneOf(ROLES, { optional: true, about: 'Only an organizer changes a role' }) role?: Role;
}

export class MemberDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.string({ example: 'Morgan' }) name!: string;
  @Field.oneOf(ROLES, { example: 'player' }) role!: Role;
  @Field.flag({ about: 'The member is signed in on no device' }) revoked!: boolean;
  @Field.time({ nullable: true, about: 'From then on the member has no name', example: null })
  forgottenAt!: string | null;
}

const TOKEN = { nullable: true, example: 'pm_Zk3v9Qw1xY7bN4cL8mR2tH6jD0sA5eUf' };
const SCOPE = { nullable: true, about: "A tool's; null for a device", example: null };

export class MemberWithTokenDto extends MemberDto {
  @Field.string({ ...TOKEN, about: 'Shown this once; null in a replay, except of a join' })
  token!: string | null;
}

export class MeDto extends MemberDto {
  @Field.id({ nullable: true, about: 'The company that the member runs now' })
  companyId!: string | null;

  @Field.id({ nullable: true, about: 'This device, as `DELETE /tokens/{id}` names it' })
  tokenId!: string | null;

  @Field.oneOf(SCOPES, SCOPE) scope!: Scope | null;
}

export class NewToolDto {
  @Field.name({ about: 'What the tool is called', example: 'Roster builder' }) device!: string;
  @Field.oneOf(SCOPES, { example: 'roster' }) scope!: Scope;
}

export class DeviceDto {
  @Field.id() id!: string;
  @Field.id() memberId!: string;
  @Field.string({ nullable: true, example: 'Phone' }) device!: string | null;
  @Field.oneOf(SCOPES, SCOPE) scope!: Scope | null;
  @Field.flag({ about: 'This request came from it', example: true }) current!: boolean;

  @Field.id({ nullable: true, about: 'Null for the admin, and for a token of version 1' })
  issuedBy!: string | null;

  @Field.string({ nullable: true, example: 'Alex' }) issuedByName!: string | null;
  @Field.time() createdAt!: string;
  @Field.time({ nullable: true, example: null }) revokedAt!: string | null;
}

export class ToolWithTokenDto extends DeviceDto {
  @Field.string({ ...TOKEN, about: 'Shown this once; null in a replay' }) token!: string | null;
}

export function memberView({ seq, ...shown }: Member, revoked: boolean): MemberDto {
  return { ...shown, revoked };
}
