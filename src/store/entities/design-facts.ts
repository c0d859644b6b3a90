import { Column } from 'typeorm';
import type { DesignFacts, Motive, TechBase, UnitType } from '../../core/design';
import { AmountColumn, TonsColumn } from './columns';
import { LeagueRecord } from './league-record';

export const SOUND_FACTS = [
  'cost > 0',
  'tons > 0',
  "(motive IS NOT NULL) = (type = 'vehicle')",
  "(troopers IS NOT NULL) = (type IN ('infantry', 'battle_armor'))",
].join(' AND ');

export abstract class DesignFactsRecord extends LeagueRecord implements DesignFacts {
  @Column('text') chassis!: string;
  @Column('text', { nullable: true }) model!: string | null;
  @Column('text') type!: UnitType;
  @Column('text', { nullable: true }) motive!: Motive | null;
  @Column('text') techBase!: TechBase;
  @TonsColumn() tons!: number;
  @AmountColumn() cost!: number;
  @Column('integer', { nullable: true }) troopers!: number | null;
  @Column('boolean') activeProbe!: boolean;
  @Column('boolean') fullHeadEjection!: boolean;
}
