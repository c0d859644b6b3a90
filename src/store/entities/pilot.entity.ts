import { Check, Column, Entity, Exclusion, ForeignKey, Index, Unique } from 'typeorm';
import {
  type Pilot,
  PILOT_STATUSES,
  type PilotStatus,
  ROSTER_STATUSES,
  type Trade,
} from '../../core/pilot';
import { among, AmountColumn } from './columns';
import { CompanyEntity } from './company.entity';
import { LeagueRecord } from './league-record';
import { UnitEntity } from './unit.entity';

export const ON_ROSTER = among('status', ROSTER_STATUSES);

/** Judged when the statement ends, so that two crews can swap seats in one. */
const PER_STATEMENT = { deferrable: 'INITIALLY IMMEDIATE' } as const;

@Entity('pilots')
@Index(['companyId', 'status'])
@Index(['captorId'], { where: 'captor_id IS NOT NULL' })
@Unique('pilots_one_to_a_seat', ['unitId'], PER_STATEMENT)
@Exclusion(
  'pilots_one_commander',
  `(company_id WITH =) WHERE (commander AND ${ON_ROSTER})`,
  PER_STATEMENT,
)
@Check('pilots_status', among('status', PILOT_STATUSES))
@Check('pilots_skills', 'gunnery BETWEEN 0 AND 8 AND piloting BETWEEN 0 AND 8')
@Check('pilots_skill_points', 'skill_points >= 0')
@Check('pilots_seated_at_home', "unit_id IS NULL OR status IN ('active', 'stranded')")
@Check(
  'pilots_only_captives_are_held',
  "status = 'captive' OR (captor_id IS NULL AND NOT given_up)",
)
export class PilotEntity extends LeagueRecord implements Pilot {
  @Column('uuid') @ForeignKey(() => CompanyEntity) companyId!: string;
  @Column('integer') position!: number;
  @Column('text') name!: string;
  @Column('integer') gunnery!: number;
  @Column('integer') piloting!: number;
  @AmountColumn() skillPoints!: number;
  @Column('boolean') commander!: boolean;
  @Column('text', { nullable: true }) trade!: Trade | null;
  @Column('text') status!: PilotStatus;
  @Column('uuid', { nullable: true }) @ForeignKey(() => UnitEntity) unitId!: string | null;
  @Column('integer', { nullable: true }) seatlessSince!: number | null;
  @AmountColumn() seatFloor!: number;
  @Column('uuid', { nullable: true }) @ForeignKey(() => CompanyEntity) captorId!: string | null;
  @Column('uuid', { nullable: true }) captureMissionId!: string | null;
  @Column('boolean') givenUp!: boolean;
}
