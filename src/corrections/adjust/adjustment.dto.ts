import { DamageInputDto } from '../../companies/units/damage.dto';
import { LIMITS } from '../../core/limits';
import { MAX_AMOUNT } from '../../core/money';
import { BEST_SKILL, PILOT_STATUSES, type PilotStatus, WORST_SKILL } from '../../core/pilot';
import { UNIT_STATUSES, type UnitStatus } from '../../core/unit';
import { CHANGED_EXTERNAL_ID, EXTERNAL_ID, ReasonDto } from '../../http/common.dto';
import type { FieldOptions } from '../../http/input/declare-field';
import { Field } from '../../http/input/field';
import { DamageOptionDto } from '../../missions/options/options.dto';
import {
  ADJUSTED_STATUSES,
  type PilotAdjustment,
  type UnitAdjustment,
} from './adjust-roster.rules';
import type { Adjustment, PilotGrant, PointsAdjustment, UnitGrant } from './adjust.rules';

const CHANGE = { min: -LIMITS.points, max: LIMITS.points, about: 'The change, up or down' };
const SKILL = { optional: true, min: BEST_SKILL, max: WORST_SKILL, example: 4 };

class PointsAdjustmentDto implements PointsAdjustment {
  @Field.name({ example: 'Federated Suns' }) faction!: string;
  @Field.int(CHANGE) points!: number;
}

class PilotAdjustmentDto implements PilotAdjustment {
  @Field.id() pilotId!: string;
  @Field.externalId(CHANGED_EXTERNAL_ID) externalId?: string | null;
  @Field.int({ ...CHANGE, optional: true }) skillPoints?: number;
  @Field.int(SKILL) gunnery?: number;
  @Field.int(SKILL) piloting?: number;

  @Field.oneOf(ADJUSTED_STATUSES, {
    optional: true,
    about: '`active` frees a captive or brings a crew back; `departed` removes one',
  })
  status?: PilotAdjustment['status'];

  @Field.id({
    requiredIf: ({ status }) => status === 'captive',
    about: 'With the status `captive`',
  })
  captorId?: string;
}

class AdjustedDamageDto extends DamageInputDto {
  @Field.flag({ optional: true }) wrecked?: boolean;
}

class UnitAdjustmentDto implements UnitAdjustment {
  @Field.id() unitId!: string;

  @Field.object(() => AdjustedDamageDto, {
    optional: true,
    about: 'Replaces all its damage; `{}` is none',
  })
  damage?: AdjustedDamageDto;

  @Field.int({ optional: true, min: 0, max: LIMITS.games }) gamesOut?: number;
  @Field.externalId(CHANGED_EXTERNAL_ID) externalId?: string | null;
}

class UnitGrantDto implements UnitGrant {
  @Field.id({ optional: true }) id?: string;
  @Field.id() designId!: string;
  @Field.name({ optional: true, example: 'Old Faithful' }) name?: string;
  @Field.externalId(EXTERNAL_ID) externalId?: string;
  @Field.object(() => AdjustedDamageDto, { optional: true }) damage?: AdjustedDamageDto;
}

class PilotGrantDto implements PilotGrant {
  @Field.id({ optional: true }) id?: string;
  @Field.name({ example: 'Ines Okafor' }) name!: string;
  @Field.externalId(EXTERNAL_ID) externalId?: string;
  @Field.int(SKILL) gunnery?: number;
  @Field.int(SKILL) piloting?: number;
}

const uniqueBy = (key: string): FieldOptions => ({ optional: true, list: { unique: [key] } });

export class AdjustmentDto extends ReasonDto implements Adjustment {
  @Field.amount({ ...CHANGE, optional: true, min: -MAX_AMOUNT, max: MAX_AMOUNT }) cbills?: number;
  @Field.int({
    ...CHANGE,
    optional: true,
    about: "The change to its player's points in the current season's standings",
  })
  leaguePoints?: number;
  @Field.object(() => PointsAdjustmentDto, uniqueBy('faction'))
  factionPoints?: PointsAdjustmentDto[];
  @Field.object(() => PilotAdjustmentDto, uniqueBy('pilotId')) pilots?: PilotAdjustmentDto[];
  @Field.object(() => UnitAdjustmentDto, uniqueBy('unitId')) units?: UnitAdjustmentDto[];
  @Field.id({
    optional: true,
    list: { unique: true },
    about: 'Lost or sold units to bring back; `units` can then set their damage',
  })
  restoreUnits?: string[];

  @Field.id({ optional: true, list: { unique: true } }) removeUnits?: string[];
  @Field.object(() => UnitGrantDto, uniqueBy('id')) grantUnits?: UnitGrantDto[];
  @Field.object(() => PilotGrantDto, uniqueBy('id')) grantPilots?: PilotGrantDto[];
}

class UnitAdjustmentOptionsDto {
  @Field.id() unitId!: string;
  @Field.object(() => DamageOptionDto, { list: true }) damage!: DamageOptionDto[];
  @Field.flag({ about: 'Its damage may say `wrecked`', example: true }) wreckable!: boolean;
}

class GoneUnitDto {
  @Field.id() id!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.oneOf(UNIT_STATUSES, { example: 'lost' }) status!: UnitStatus;
}

class GoneCrewDto {
  @Field.id() id!: string;
  @Field.string({ example: 'Ines Okafor' }) name!: string;
  @Field.oneOf(PILOT_STATUSES, { example: 'killed' }) status!: PilotStatus;
}

export class AdjustmentOptionsDto {
  @Field.object(() => UnitAdjustmentOptionsDto, { list: true, about: 'Those on the roster' })
  units!: UnitAdjustmentOptionsDto[];
  @Field.object(() => GoneUnitDto, { list: true, about: 'For `restoreUnits`' })
  goneUnits!: GoneUnitDto[];
  @Field.object(() => GoneCrewDto, { list: true, about: 'The status `active` brings one back' })
  goneCrews!: GoneCrewDto[];
}
