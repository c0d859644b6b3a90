import { Column, Entity, Unique } from 'typeorm';
import { TimeColumn } from './columns';
import { LeagueRecord } from './league-record';

/** `state` and `moves` hold sealed choices, and are shown only through a scenario's view. */
@Entity('scenarios')
@Unique(['leagueId', 'seq'])
export class ScenarioEntity extends LeagueRecord {
  @Column('integer') seq!: number;
  @Column('text') kind!: string;
  @Column('text') status!: string;
  @Column('uuid', { array: true }) memberIds!: string[];
  @Column('json') state!: object;
  @Column('json') moves!: object[];
  @TimeColumn() createdAt!: string;
}
