import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { type Company, COMPANY_STATUSES } from '../../core/company';
import { MAX_BALANCE } from '../../core/money';
import { among, AmountColumn, TimeColumn } from './columns';
import { LeagueRecord } from './league-record';
import { MemberEntity } from './member.entity';

@Entity('companies')
@Unique(['leagueId', 'seq'])
@Index(['ownerId'])
@Index('companies_one_at_a_time', ['ownerId'], { unique: true, where: "status = 'active'" })
@Check('companies_status', among('status', COMPANY_STATUSES))
@Check('companies_treasury_in_range', `abs(treasury) <= ${MAX_BALANCE}`)
@Check('companies_one_game_at_a_time', 'open_mission_id IS NULL OR open_washup_id IS NULL')
export class CompanyEntity extends LeagueRecord implements Company {
  @Column('integer') seq!: number;
  @Column('uuid') @ForeignKey(() => MemberEntity) ownerId!: string;
  @Column('text') name!: string;
  @Column('text') status!: Company['status'];
  @AmountColumn() treasury!: number;
  @Column('integer') gamesPlayed!: number;
  @Column('uuid', { nullable: true }) openMissionId!: string | null;
  @Column('uuid', { nullable: true }) openWashupId!: string | null;
  @Column('integer') arrivals!: number;
  @Column('integer') ledgerLength!: number;
  @Column('text') ledgerHead!: string;
  @Column('integer') revision!: number;
  @Column('uuid', { nullable: true }) undoEventId!: string | null;
  @TimeColumn() foundedAt!: string;
  @TimeColumn({ nullable: true }) foldedAt!: string | null;
}
