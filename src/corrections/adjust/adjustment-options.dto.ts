import { PILOT_STATUSES, type PilotStatus } from '../../core/pilot';
import { UNIT_STATUSES, type UnitStatus } from '../../core/unit';
import { Field } from '../../http/input/field';
import { DamageOptionDto } from '../../missions/options/options.dto';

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
