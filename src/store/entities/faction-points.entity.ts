import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { FactionPoints } from '../../core/company';
import { AmountColumn } from './columns';
import { CompanyEntity } from './company.entity';

@Entity('faction_points')
export class FactionPointsEntity implements FactionPoints {
  @PrimaryColumn('uuid') @ForeignKey(() => CompanyEntity) companyId!: string;
  @PrimaryColumn('text') faction!: string;
  @AmountColumn() points!: number;
}
