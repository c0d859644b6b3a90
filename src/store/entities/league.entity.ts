import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';
import type { League } from '../../core/league';
import { TimeColumn } from './columns';

@Entity('leagues')
@Unique(['seq'])
export class LeagueEntity implements League {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') seq!: number;
  @Column('text') name!: string;
  @Column('boolean') public!: boolean;
  @Column('integer') rulebookVersion!: number;
  @Column('integer') eventCount!: number;
  @TimeColumn() createdAt!: string;
  @TimeColumn() lastEventAt!: string;
}
