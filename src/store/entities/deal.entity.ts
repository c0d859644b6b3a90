import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import {
  type Deal,
  DEAL_STATUSES,
  type DealKind,
  type DealStatus,
  LIVE_DEAL_STATUSES,
} from '../../core/deal';
import { among, AmountColumn, TimeColumn } from './columns';
import { CompanyEntity } from './company.entity';
import { LeagueRecord } from './league-record';
import { PilotEntity } from './pilot.entity';
import { UnitEntity } from './unit.entity';

export const LIVE_DEAL = among('status', LIVE_DEAL_STATUSES);

@Entity('deals')
@Unique(['leagueId', 'seq'])
@Index('deals_live', ['leagueId'], { where: LIVE_DEAL })
@Check('deals_status', among('status', DEAL_STATUSES))
@Check('deals_price', 'price >= 0')
@Check('deals_two_parties', 'payer_id <> payee_id')
@Check(
  'deals_one_subject',
  "(kind = 'ransom') = (pilot_id IS NOT NULL) AND (kind = 'buy_back') = (unit_id IS NOT NULL)",
)
export class DealEntity extends LeagueRecord implements Deal {
  @Column('integer') seq!: number;
  @Column('text') kind!: DealKind;
  @Column('text') status!: DealStatus;
  @AmountColumn() price!: number;
  @Column('uuid', { nullable: true }) @ForeignKey(() => PilotEntity) pilotId!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => UnitEntity) unitId!: string | null;
  @Column('uuid', { nullable: true }) proposedBy!: string | null;
  @Column('uuid') @ForeignKey(() => CompanyEntity) payerId!: string;
  @Column('uuid', { nullable: true }) @ForeignKey(() => CompanyEntity) payeeId!: string | null;
  @TimeColumn() createdAt!: string;
  @TimeColumn({ nullable: true }) closedAt!: string | null;
}
