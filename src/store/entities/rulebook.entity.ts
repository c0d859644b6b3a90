import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Rulebook, RulebookVersion } from '../../core/rulebook';
import { TimeColumn } from './columns';
import { LeagueEntity } from './league.entity';

@Entity('rulebooks')
export class RulebookEntity implements RulebookVersion {
  @PrimaryColumn('uuid') @ForeignKey(() => LeagueEntity) leagueId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('json') rules!: Rulebook;
  @TimeColumn() createdAt!: string;
}
