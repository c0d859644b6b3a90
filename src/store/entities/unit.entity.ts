import { Check, Index } from 'typeorm';
import type { Damage } from '../../core/damage';
import { type Unit, UNIT_STATUSES, type UnitStatus } from '../../core/unit';
import * as is from '../tables/checks';
import { LeagueTable } from '../tables/league-table';
import { among, Stored } from '../tables/stored';
import { DesignFactsRecord, SOUND_FACTS } from './design-facts';
import { REPORTED_DAMAGE } from './game-shapes';

@LeagueTable('units', { record: 'unit', order: 'id' })
@Index(['companyId', 'status'])
@Index(['designId'])
@Index(['salvorId'], { where: 'salvor_id IS NOT NULL' })
@Index(['lostById'], { where: 'lost_by_id IS NOT NULL' })
@Check('units_status', among('status', UNIT_STATUSES))
@Check('units_sound_facts', SOUND_FACTS)
@Check('units_games_out', 'games_out >= 0')
@Check('units_owned_by_a_company', "status <> 'owned' OR company_id IS NOT NULL")
@Check('units_on_field_for_a_salvor', "(status = 'on_field') = (salvor_id IS NOT NULL)")
export class UnitEntity extends DesignFactsRecord implements Unit {
  @Stored.ref('companies', { nullable: true }) companyId!: string | null;
  @Stored.int() position!: number;
  @Stored.oneOf(UNIT_STATUSES) status!: UnitStatus;
  @Stored.ref('designs') designId!: string;
  @Stored.text() name!: string;
  @Stored.text() notes!: string;
  @Stored.text({ nullable: true }) externalId!: string | null;
  @Stored.json(is.objectOf<Damage>({ ...REPORTED_DAMAGE, wrecked: is.flag })) damage!: Damage;
  @Stored.link('missions', { nullable: true }) damageMissionId!: string | null;
  @Stored.flag() priority!: boolean;
  @Stored.int() gamesOut!: number;
  @Stored.flag() committed!: boolean;
  @Stored.ref('companies', { nullable: true }) salvorId!: string | null;
  @Stored.ref('companies', { nullable: true }) lostById!: string | null;
}
