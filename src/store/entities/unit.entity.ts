import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Damage } from '../../core/damage';
import { type Unit, UNIT_STATUSES, type UnitStatus } from '../../core/unit';
import { among } from './columns';
import { CompanyEntity } from './company.entity';
import { DesignFactsRecord, SOUND_FACTS } from './design-facts';
import { DesignEntity } from './design.entity';

@Entity('units')
@Index(['companyId', 'status'])
@Index(['salvorId'], { where: 'salvor_id IS NOT NULL' })
@Check('units_status', among('status', UNIT_STATUSES))
@Check('units_sound_facts', SOUND_FACTS)
@Check('units_games_out', 'games_out >= 0')
@Check('units_owned_by_a_company', "status <> 'owned' OR company_id IS NOT NULL")
@Check('units_on_field_for_a_salvor', "(status = 'on_field') = (salvor_id IS NOT NULL)")
export class UnitEntity extends DesignFactsRecord implements Unit {
  @Column('uuid', { nullable: true }) @ForeignKey(() => CompanyEntity) companyId!: string | null;
  @Column('integer') position!: number;
  @Column('text') status!: UnitStatus;
  @Column('uuid') @ForeignKey(() => DesignEntity) designId!: string;
  @Column('text') name!: string;
  @Column('json') damage!: Damage;
  @Column('uuid', { nullable: true }) damageMissionId!: string | null;
  @Column('boolean') priority!: boolean;
  @Column('integer') gamesOut!: number;
  @Column('boolean') committed!: boolean;
  @Column('uuid', { nullable: true }) @ForeignKey(() => CompanyEntity) salvorId!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => CompanyEntity) lostById!: string | null;
}
