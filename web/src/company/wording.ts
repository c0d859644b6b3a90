import type { Damage, Design, Pilot } from 'paymaster/api';
import { amount, counted, listed, titled } from '../kit/wording';

export const designName = ({ chassis, model }: Pick<Design, 'chassis' | 'model'>): string =>
  model ? `${chassis} ${model}` : chassis;

type Built = Pick<Design, 'type' | 'motive' | 'tons' | 'troopers' | 'battleValue'>;

export function buildOf({ type, motive, tons, troopers, battleValue }: Built): string {
  const kind = titled(motive ? `${motive} ${type}` : type).replace(/^(Vtol|Wige)/, (name) =>
    name.toUpperCase(),
  );
  return listed(
    kind,
    `${amount(tons)} t`,
    troopers !== null && counted(troopers, 'trooper'),
    battleValue !== null && `BV ${amount(battleValue)}`,
  );
}

export const skillsOf = ({ gunnery, piloting }: Pilot): string => `${gunnery}/${piloting}`;

export const crewTold = (crew: Pilot): string => `${crew.name} (${skillsOf(crew)})`;

export function damageTold(damage: Partial<Damage>): string {
  const { locationsLost, engineHits, gyroHits, motiveHits, troopersLost } = damage;
  return listed(
    damage.wrecked && 'a wreck',
    damage.armorDamaged && 'armor damage',
    damage.internalDamaged && 'internal damage',
    !!locationsLost && `${counted(locationsLost, 'location')} lost`,
    !!engineHits && counted(engineHits, 'engine hit'),
    !!gyroHits && counted(gyroHits, 'gyro hit'),
    !!motiveHits && counted(motiveHits, 'motive hit'),
    !!troopersLost && `${counted(troopersLost, 'trooper')} lost`,
  );
}
