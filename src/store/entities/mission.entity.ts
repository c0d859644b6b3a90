import { Check, Column, Entity, Unique } from 'typeorm';
import {
  type Contract,
  type Mission,
  MISSION_STATES,
  type MissionState,
  type MissionType,
  type Report,
  type Size,
} from '../../core/mission';
import { among, TimeColumn, TonsColumn } from './columns';
import { LeagueRecord } from './league-record';

@Entity('missions')
@Unique(['leagueId', 'seq'])
@Check('missions_state', among('state', MISSION_STATES))
@Check('missions_confirmed_on_a_report', "state <> 'confirmed' OR report IS NOT NULL")
export class MissionEntity extends LeagueRecord implements Mission {
  @Column('integer') seq!: number;
  @Column('text') state!: MissionState;
  @Column('text') type!: MissionType;
  @Column('text') size!: Size;
  @TonsColumn({ nullable: true }) maxTons!: number | null;
  @Column('date', { nullable: true }) playedOn!: string | null;
  @Column('integer', { nullable: true }) rulebookVersion!: number | null;
  @Column('uuid', { array: true }) companyIds!: string[];
  @Column('json') attacker!: Contract;
  @Column('json') defender!: Contract;
  @Column('json', { nullable: true }) report!: Report | null;
  @Column('json', { nullable: true }) dispute!: Mission['dispute'];
  @Column('json', { nullable: true }) cancellation!: Mission['cancellation'];
  @TimeColumn() createdAt!: string;
}
