import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { type Asset, ASSETS, type Category, type Entry } from '../../core/entry';
import type { StageName } from '../../core/washup';
import { among, AmountColumn, TimeColumn } from './columns';
import { CompanyEntity } from './company.entity';
import { EventEntity } from './event.entity';

@Entity('ledger_entries')
@Check('ledger_entries_asset', among('asset', ASSETS))
@Check('ledger_entries_move_something', 'amount <> 0')
@Check('ledger_entries_look_back', 'seq >= 1 AND (corrects IS NULL OR corrects < seq)')
@Check('ledger_entries_name_a_faction', "(asset = 'faction_points') = (faction IS NOT NULL)")
@Check('ledger_entries_name_a_pilot', "asset <> 'skill_points' OR pilot_id IS NOT NULL")
export class EntryEntity implements Entry {
  @Column('integer') hashVersion!: number;
  @PrimaryColumn('uuid') @ForeignKey(() => CompanyEntity) companyId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') asset!: Asset;
  @AmountColumn() amount!: number;
  @AmountColumn() balance!: number;
  @Column('text') category!: Category;
  @Column('text') explanation!: string;
  @Column('text', { nullable: true }) stage!: StageName | null;
  @Column('uuid', { nullable: true }) missionId!: string | null;
  @Column('uuid', { nullable: true }) unitId!: string | null;
  @Column('uuid', { nullable: true }) pilotId!: string | null;
  @Column('text', { nullable: true }) faction!: string | null;
  @Column('uuid', { nullable: true }) counterpartyId!: string | null;
  @Column('integer', { nullable: true }) corrects!: number | null;
  @Column('integer') rulebookVersion!: number;
  @Column('uuid') actorId!: string;
  @Column('uuid') @ForeignKey(() => EventEntity) eventId!: string;
  @TimeColumn() recordedAt!: string;
  @Column('text') prevHash!: string;
  @Column('text') hash!: string;
}
