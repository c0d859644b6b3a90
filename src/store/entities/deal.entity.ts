import { Check, Index, Unique } from 'typeorm';
import {
  type Deal,
  DEAL_KINDS,
  DEAL_STATUSES,
  type DealKind,
  type DealStatus,
  LIVE_DEAL_STATUSES,
} from '../../core/deal';
import { LeagueTable } from '../tables/league-table';
import { among, Stored } from '../tables/stored';
import { LeagueRecord } from './league-record';

export const LIVE_DEAL = among('status', LIVE_DEAL_STATUSES);

@LeagueTable('deals', { record: 'deal' })
@Unique(['leagueId', 'seq'])
@Index('deals_live', ['leagueId'], { where: LIVE_DEAL })
@Check('deals_status', among('status', DEAL_STATUSES))
@Check('deals_price', 'price >= 0')
@Check('deals_two_parties', 'payer_id <> payee_id')
@Check(
  'deals_one_subject',
  "(kind = 'ransom') = (pilot_id IS NOT NULL) AND (kind IN ('buy_back', 'sale')) = (unit_id IS NOT NULL)",
)
export class DealEntity extends LeagueRecord implements Deal {
  @Stored.int() seq!: number;
  @Stored.oneOf(DEAL_KINDS) kind!: DealKind;
  @Stored.oneOf(DEAL_STATUSES) status!: DealStatus;
  @Stored.amount() price!: number;
  @Stored.ref('pilots', { nullable: true }) pilotId!: string | null;
  @Stored.ref('units', { nullable: true }) unitId!: string | null;
  @Stored.ref('missions', { nullable: true }) missionId!: string | null;
  @Stored.text({ nullable: true }) note!: string | null;
  @Stored.link('companies', { nullable: true }) proposedBy!: string | null;
  @Stored.ref('companies') payerId!: string;
  @Stored.ref('companies', { nullable: true }) payeeId!: string | null;
  @Stored.time() createdAt!: string;
  @Stored.time({ nullable: true }) closedAt!: string | null;
}
