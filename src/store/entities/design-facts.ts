import {
  type DesignFacts,
  type Motive,
  MOTIVES,
  TECH_BASES,
  type TechBase,
  UNIT_TYPES,
  type UnitType,
} from '../../core/design';
import { Stored } from '../tables/stored';
import { LeagueRecord } from './league-record';

export const SOUND_FACTS = [
  'cost > 0',
  'tons > 0',
  "(motive IS NOT NULL) = (type = 'vehicle')",
  "(troopers IS NOT NULL) = (type IN ('infantry', 'battle_armor'))",
].join(' AND ');

export abstract class DesignFactsRecord extends LeagueRecord implements DesignFacts {
  @Stored.text() chassis!: string;
  @Stored.text({ nullable: true }) model!: string | null;
  @Stored.oneOf(UNIT_TYPES) type!: UnitType;
  @Stored.oneOf(MOTIVES, { nullable: true }) motive!: Motive | null;
  @Stored.oneOf(TECH_BASES) techBase!: TechBase;
  @Stored.tons() tons!: number;
  @Stored.amount() cost!: number;
  @Stored.int({ nullable: true }) troopers!: number | null;
  @Stored.flag() activeProbe!: boolean;
  @Stored.flag() fullHeadEjection!: boolean;
  @Stored.int({ nullable: true }) battleValue!: number | null;
}
