import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import type { Change, EventKind, LeagueEvent } from '../../core/event';
import { TimeColumn } from './columns';
import { LeagueRecord } from './league-record';
import { MemberEntity } from './member.entity';

@Entity('events')
@Unique(['leagueId', 'seq'])
@Index('events_undone_once', ['undoes'], { unique: true, where: 'undoes IS NOT NULL' })
export class EventEntity extends LeagueRecord implements LeagueEvent {
  @Column('integer') seq!: number;
  @Column('text') kind!: EventKind;
  @Column('uuid', { nullable: true }) @ForeignKey(() => MemberEntity) actorId!: string | null;
  @Column('uuid', { array: true }) companyIds!: string[];
  @Column('uuid', { nullable: true }) missionId!: string | null;
  @Column('uuid', { array: true }) subjectIds!: string[];
  @Column('text') summary!: string;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('boolean') conflictOfInterest!: boolean;
  @Column('uuid', { nullable: true }) undoes!: string | null;
  @Column('json') changes!: Change[];
  @TimeColumn() recordedAt!: string;
}
