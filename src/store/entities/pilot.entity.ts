import { Check, Exclusion, Index, Unique } from 'typeorm';
import {
  type Persuasion,
  type Pilot,
  PILOT_STATUSES,
  type PilotStatus,
  ROSTER_STATUSES,
  type Trade,
  TRADES,
} from '../../core/pilot';
import * as is from '../tables/checks';
import { LeagueTable } from '../tables/league-table';
import { among, Stored } from '../tables/stored';
import { ROLL } from './game-shapes';
import { LeagueRecord } from './league-record';

const persuasion = is.objectOf<Persuasion>({ ...ROLL, missionId: is.orNull(is.ref('missions')) });

export const ON_ROSTER = among('status', ROSTER_STATUSES);

/** Checked at the end of the statement, so that two crews can swap seats in one update. */
const PER_STATEMENT = { deferrable: 'INITIALLY IMMEDIATE' } as const;

export const HELD_BY_GUEST = "status = 'captive' AND captor_id IS NULL";

@LeagueTable('pilots', { record: 'pilot', order: 'id' })
@Index(['companyId', 'status'])
@Index(['captorId'], { where: 'captor_id IS NOT NULL' })
@Index('pilots_held_by_guests', ['leagueId'], { where: HELD_BY_GUEST })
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
  @Stored.ref('companies') companyId!: string;
  @Stored.int() position!: number;
  @Stored.text() name!: string;
  @Stored.text() notes!: string;
  @Stored.text({ nullable: true }) externalId!: string | null;
  @Stored.int() gunnery!: number;
  @Stored.int() piloting!: number;
  @Stored.amount({ forwardOnly: true }) skillPoints!: number;
  @Stored.flag() commander!: boolean;
  @Stored.oneOf(TRADES, { nullable: true }) trade!: Trade | null;
  @Stored.oneOf(PILOT_STATUSES) status!: PilotStatus;
  @Stored.ref('units', { nullable: true }) unitId!: string | null;
  @Stored.flag() hadSeat!: boolean;
  @Stored.int({ nullable: true }) seatlessSince!: number | null;
  @Stored.amount() seatFloor!: number;
  @Stored.ref('companies', { nullable: true }) captorId!: string | null;
  @Stored.link('missions', { nullable: true }) captureMissionId!: string | null;
  @Stored.flag() givenUp!: boolean;
  @Stored.json(persuasion, { nullable: true, forwardOnly: true }) persuasion!: Persuasion | null;
}
