import { type Damage, MOST_DAMAGE, type ReportedDamage } from '../../core/damage';
import { LIMITS } from '../../core/limits';
import { Field } from '../../http/input/field';

const upTo = (max: number, about: string): PropertyDecorator =>
  Field.int({ min: 0, max, optional: true, about });

export class DamageInputDto implements Partial<ReportedDamage> {
  @Field.flag({ optional: true }) armorDamaged?: boolean;
  @Field.flag({ optional: true }) internalDamaged?: boolean;
  @upTo(MOST_DAMAGE.locationsLost, 'Not for troops') locationsLost?: number;
  @upTo(MOST_DAMAGE.engineHits, 'Mechs only') engineHits?: number;
  @upTo(MOST_DAMAGE.gyroHits, 'Mechs only') gyroHits?: number;
  @upTo(MOST_DAMAGE.motiveHits, 'Vehicles only') motiveHits?: number;
  @upTo(LIMITS.troopers, 'Troops only') troopersLost?: number;
}

const NONE = { example: 0 };

export class ReportedDamageDto implements ReportedDamage {
  @Field.flag() armorDamaged!: boolean;
  @Field.flag() internalDamaged!: boolean;
  @Field.int(NONE) locationsLost!: number;
  @Field.int(NONE) engineHits!: number;
  @Field.int(NONE) gyroHits!: number;
  @Field.int(NONE) motiveHits!: number;
  @Field.int(NONE) troopersLost!: number;
}

export class DamageDto extends ReportedDamageDto implements Damage {
  @Field.flag() wrecked!: boolean;
}
