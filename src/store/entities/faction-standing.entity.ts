import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { FactionStanding } from '../../core/company';
import { AmountColumn } from './columns';
import { CompanyEntity } from './company.entity';

@Entity('faction_points')
export class FactionStandingEntity implements FactionStanding {
  @PrimaryColumn('uuid') @ForeignKey(() => CompanyEntity) companyId!: string;
  @PrimaryColumn('text') faction!: string;
  @AmountColumn() points!: number;
}
