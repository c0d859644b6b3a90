import { Check, Column, Entity, ForeignKey, Unique } from 'typeorm';
import type { Side } from '../../core/mission';
import type { Note, Washup } from '../../core/washup';
import { AmountColumn, TimeColumn } from './columns';
import { CompanyEntity } from './company.entity';
import { LeagueRecord } from './league-record';
import { MissionEntity } from './mission.entity';

@Entity('washups')
@Unique(['missionId', 'side'])
@Unique(['companyId', 'game'])
@Check('washups_twelve_stages', 'stages_done BETWEEN 0 AND 12')
@Check('washups_closed_when_done', '(stages_done = 12) = (closing_treasury IS NOT NULL)')
export class WashupEntity extends LeagueRecord implements Washup {
  @Column('uuid') @ForeignKey(() => MissionEntity) missionId!: string;
  @Column('uuid') @ForeignKey(() => CompanyEntity) companyId!: string;
  @Column('text') side!: Side;
  @Column('integer') game!: number;
  @Column('integer') rulebookVersion!: number;
  @Column('integer') stagesDone!: number;
  @AmountColumn() openingTreasury!: number;
  @AmountColumn({ nullable: true }) closingTreasury!: number | null;
  @AmountColumn({ nullable: true }) employerPoints!: number | null;
  @Column('integer', { array: true }) entrySeqs!: number[];
  @Column('json') notes!: Note[];
  @TimeColumn() openedAt!: string;
}
