import { Column, ForeignKey, PrimaryColumn } from 'typeorm';
import { LeagueEntity } from './league.entity';

/** Whatever has an id names its league, so that one look-up says who may see it. */
export abstract class LeagueRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => LeagueEntity) leagueId!: string;
}
