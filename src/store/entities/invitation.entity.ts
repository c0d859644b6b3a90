import { Check, Unique } from 'typeorm';
import { type Invitation, type Role, ROLES } from '../../core/league';
import { LeagueTable } from '../tables/league-table';
import { Stored } from '../tables/stored';
import { LeagueRecord } from './league-record';

@LeagueTable('invitations', { record: 'invitation' })
@Unique(['hash'])
@Unique(['leagueId', 'seq'])
@Check('invitations_role_or_member', '(role IS NULL) <> (member_id IS NULL)')
@Check('invitations_uses_left', 'uses_left >= 0')
export class InvitationEntity extends LeagueRecord implements Invitation {
  @Stored.int() seq!: number;
  @Stored.hash({ unlogged: true }) hash!: string;
  @Stored.hash({ unlogged: true }) salt!: string;
  @Stored.oneOf(ROLES, { nullable: true }) role!: Role | null;
  @Stored.ref('members', { nullable: true }) memberId!: string | null;
  @Stored.int() usesLeft!: number;
  @Stored.ref('members', { nullable: true }) issuedBy!: string | null;
  @Stored.ref('tokens', { nullable: true }) issuedFrom!: string | null;
  @Stored.time() createdAt!: string;
  @Stored.time() expiresAt!: string;
  @Stored.time({ nullable: true }) withdrawnAt!: string | null;
}
