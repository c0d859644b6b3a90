import { Check, Column, Entity, Unique } from 'typeorm';
import { type Member, type Role, ROLES } from '../../core/league';
import { among } from './columns';
import { LeagueRecord } from './league-record';

@Entity('members')
@Unique(['leagueId', 'seq'])
@Unique(['tokenHash'])
@Check('members_role', among('role', ROLES))
export class MemberEntity extends LeagueRecord implements Member {
  @Column('integer') seq!: number;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('text', { nullable: true }) tokenHash!: string | null;
}
