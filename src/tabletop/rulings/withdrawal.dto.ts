import type { UnitType } from '../../core/design';
import { Field } from '../../http/input/field';
import { Union } from '../../http/input/union';
import { MAX_DAMAGE } from './damage-fields.rules';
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

const upTo = (max: number, about?: string): PropertyDecorator =>
  Field.int({ min: 0, max, optional: true, about });

class ConditionDto implements Condition {
  @upTo(MAX_DAMAGE.weaponRange, 'Of its longest working weapon, in hexes; 0 if none works')
  weaponRange?: number;
  @upTo(MAX_DAMAGE.weaponDamage, 'Of all its working weapons together') weaponDamage?: number;
  @Field.flag({ optional: true, about: 'It can never move again' }) immobile?: boolean;
}

class MachineConditionDto extends ConditionDto implements MachineCondition {
  @upTo(MAX_DAMAGE.builtWeaponRange, '`weaponRange` when undamaged; it matters if under 5')
  builtWeaponRange?: number;
  @upTo(MAX_DAMAGE.builtWeaponDamage, '`weaponDamage` when undamaged; it matters if under 5')
  builtWeaponDamage?: number;
}

class MechConditionDto extends MachineConditionDto implements MechCondition {
  @Field.oneOf(['mech', 'protomech']) type!: 'mech' | 'protomech';
  @upTo(MAX_DAMAGE.sideTorsosLost) sideTorsosLost?: number;
  @upTo(MAX_DAMAGE.limbsWithInternalDamage) limbsWithInternalDamage?: number;
  @upTo(MAX_DAMAGE.torsosWithInternalDamage) torsosWithInternalDamage?: number;
  @upTo(MAX_DAMAGE.engineHits) engineHits?: number;
  @upTo(MAX_DAMAGE.gyroHits) gyroHits?: number;
  @upTo(MAX_DAMAGE.sensorHits) sensorHits?: number;
  @upTo(MAX_DAMAGE.pilotHits) pilotHits?: number;
}

class VehicleConditionDto extends MachineConditionDto implements VehicleCondition {
  @Field.oneOf(['vehicle']) type!: 'vehicle';
  @upTo(MAX_DAMAGE.locationsWithoutArmor) locationsWithoutArmor?: number;
}

class AerospaceConditionDto extends MachineConditionDto implements AerospaceCondition {
  @Field.oneOf(['aerospace']) type!: 'aerospace';
  @upTo(MAX_DAMAGE.fuelTankHits) fuelTankHits?: number;
  @upTo(MAX_DAMAGE.engineHits) engineHits?: number;

  @Field.int({
    min: 1,
    max: MAX_DAMAGE.structuralIntegrity,
    requiredIf: ({ structuralIntegrityLost }) => Boolean(structuralIntegrityLost),
    about: 'When undamaged; required if any is lost',
  })
  structuralIntegrity?: number;

  @upTo(MAX_DAMAGE.structuralIntegrityLost) structuralIntegrityLost?: number;
  @upTo(MAX_DAMAGE.pilotHits) pilotHits?: number;
}

class InfantryConditionDto extends ConditionDto implements InfantryCondition {
  @Field.oneOf(['infantry']) type!: 'infantry';
  @Field.oneOf(FORMATIONS, { optional: true, about: '`platoon` unless given' })
  formation?: Formation;
  @upTo(MAX_DAMAGE.troopersLost) troopersLost?: number;
}

class BattleArmorConditionDto extends ConditionDto implements BattleArmorCondition {
  @Field.oneOf(['battle_armor']) type!: 'battle_armor';
  @upTo(MAX_DAMAGE.troopersLost) troopersLost?: number;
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
