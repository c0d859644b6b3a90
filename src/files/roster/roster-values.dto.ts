import { DamageInputDto } from '../../companies/units/damage.dto';
import { LIMITS } from '../../core/limits';
import { MAX_BALANCE } from '../../core/money';
import { BEST_SKILL, WORST_SKILL } from '../../core/pilot';
import { Field } from '../../http/input/field';
import { readAs } from '../../http/input/validate';
import { located } from '../../store/tables/checks';

const optional = true;

/** The bounds on a roster file's values, which are those of the same values in a request. */
class RosterValuesDto extends DamageInputDto {
  @Field.name({ optional }) unitName?: string;
  @Field.externalId({ optional }) unitExternalId?: string;
  @Field.externalId({ optional }) crewExternalId?: string;
  @Field.notes({ optional }) unitNotes?: string;
  @Field.notes({ optional }) crewNotes?: string;
  @Field.notes({ optional }) companyNotes?: string;
  @Field.amount({ optional, min: 1 }) cost?: number;
  @Field.int({ optional, min: 0, max: LIMITS.games }) gamesOut?: number;
  @Field.name({ optional }) pilot?: string;
  @Field.int({ optional, min: BEST_SKILL, max: WORST_SKILL }) gunnery?: number;
  @Field.int({ optional, min: BEST_SKILL, max: WORST_SKILL }) piloting?: number;
  @Field.int({ optional, min: 0, max: LIMITS.points }) skillPoints?: number;
  @Field.amount({ optional }) seatFloor?: number;
  @Field.int({ optional, min: 0, max: LIMITS.games }) gamesWaited?: number;
  @Field.int({ optional, min: -MAX_BALANCE, max: MAX_BALANCE }) treasury?: number;
  @Field.int({ optional, min: -LIMITS.points, max: LIMITS.points }) factionPoints?: number;
}

/** "skillPoints" is the column `skill_points`. */
export function inColumnNames(detail: string): string {
  return detail.replace(/^\w+/, (name) => name.replace(/[A-Z]/g, '_$&').toLowerCase());
}

export function outOfBounds(values: RosterValuesDto): string[] {
  return located(readAs(RosterValuesDto, values).faults).map(({ detail }) => inColumnNames(detail));
}
