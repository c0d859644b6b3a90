import type { UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { Field } from '../../http/input/field';
import { Union } from '../../http/input/union';
import {
  type AerospaceCondition,
  type BattleArmorCondition,
  type Condition,
  type Formation,
  FORMATIONS,
  type InfantryCondition,
  type MachineCondition,
  type MechCondition,
  REASON_CODES,
  type ReasonCode,
  type UnitStatus,
  type VehicleCondition,
} from './withdrawal.rules';

/** Beyond any unit's range, damage or structure. */
const PLENTY = 10_000;

const upTo = (max: number, about?: string): PropertyDecorator =>
  Field.int({ min: 0, max, optional: true, about });

class ConditionDto implements Condition {
  @upTo(PLENTY, 'Of its longest working weapon, in hexes; 0 if none works') weaponRange?: number;
  @upTo(PLENTY, 'Of all its working weapons together') weaponDamage?: number;
  @Field.flag({ optional: true, about: 'It can never move again' }) immobile?: boolean;
}

class MachineConditionDto extends ConditionDto implements MachineCondition {
  @upTo(PLENTY, '`weaponRange` when undamaged; it matters if under 5') builtWeaponRange?: number;
  @upTo(PLENTY, '`weaponDamage` when undamaged; it matters if under 5') builtWeaponDamage?: number;
}

class MechConditionDto extends MachineConditionDto implements MechCondition {
  @Field.oneOf(['mech', 'protomech']) type!: 'mech' | 'protomech';
  @upTo(2) sideTorsosLost?: number;
  @upTo(5) limbsWithInternalDamage?: number;
  @upTo(3) torsosWithInternalDamage?: number;
  @upTo(3) engineHits?: number;
  @upTo(3) gyroHits?: number;
  @upTo(3) sensorHits?: number;
  @upTo(6) pilotHits?: number;
}

class VehicleConditionDto extends MachineConditionDto implements VehicleCondition {
  @Field.oneOf(['vehicle']) type!: 'vehicle';
  @upTo(12) locationsWithoutArmor?: number;
}

class AerospaceConditionDto extends MachineConditionDto implements AerospaceCondition {
  @Field.oneOf(['aerospace']) type!: 'aerospace';
  @upTo(3) fuelTankHits?: number;
  @upTo(3) engineHits?: number;

  @Field.int({
    min: 1,
    max: PLENTY,
    requiredIf: ({ structuralIntegrityLost }) => Boolean(structuralIntegrityLost),
    about: 'When undamaged; required if any is lost',
  })
  structuralIntegrity?: number;

  @upTo(PLENTY) structuralIntegrityLost?: number;
  @upTo(6) pilotHits?: number;
}

class InfantryConditionDto extends ConditionDto implements InfantryCondition {
  @Field.oneOf(['infantry']) type!: 'infantry';
  @Field.oneOf(FORMATIONS, { optional: true, about: '`platoon` unless given' })
  formation?: Formation;
  @upTo(LIMITS.troopers) troopersLost?: number;
}

class BattleArmorConditionDto extends ConditionDto implements BattleArmorCondition {
  @Field.oneOf(['battle_armor']) type!: 'battle_armor';
  @upTo(LIMITS.troopers) troopersLost?: number;
}

@Union('type', {
  mech: MechConditionDto,
  protomech: MechConditionDto,
  vehicle: VehicleConditionDto,
  aerospace: AerospaceConditionDto,
  infantry: InfantryConditionDto,
  battle_armor: BattleArmorConditionDto,
})
export class UnitConditionDto {
  type!: UnitType;
}

class CripplingReasonDto {
  @Field.oneOf(REASON_CODES, { example: 'side_torso_lost' }) code!: ReasonCode;
  @Field.string({ example: 'A side torso is lost' }) detail!: string;
}

export class UnitStatusDto implements UnitStatus {
  @Field.flag({ about: 'It must make for its table edge', example: true }) crippled!: boolean;
  @Field.object(() => CripplingReasonDto, { list: true }) reasons!: CripplingReasonDto[];
  @Field.flag() mustEject!: boolean;
}
