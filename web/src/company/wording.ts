import type { Damage, Design, Pilot, Roster, Unit } from 'paymaster/api';
import { amount, counted, listed, titled } from '../kit/wording';

export const designName = ({ chassis, model }: Pick<Design, 'chassis' | 'model'>): string =>
  model ? `${chassis} ${model}` : chassis;

interface Valued {
  battleValue: number | null;
  /** Absent for a design, which has no crew. */
  adjustedBattleValue?: number | null;
}

/** "BV 1,069", and its value for the crews' skills where that differs. */
export function battleValueTold({ battleValue, adjustedBattleValue }: Valued): string | false {
  if (!battleValue) return false;
  const adjusted = adjustedBattleValue ?? battleValue;
  return `BV ${amount(battleValue)}${adjusted === battleValue ? '' : ` (adjusted ${amount(adjusted)})`}`;
}

type Built = Pick<Design, 'type' | 'motive' | 'tons' | 'troopers'> & Valued;

export function buildOf({ type, motive, tons, troopers, ...values }: Built): string {
  const kind = titled(motive ? `${motive} ${type}` : type).replace(/^(Vtol|Wige)/, (name) =>
    name.toUpperCase(),
  );
  return listed(
    kind,
    `${amount(tons)} t`,
    troopers !== null && counted(troopers, 'trooper'),
    battleValueTold(values),
  );
}

export const skillsOf = ({ gunnery, piloting }: Pilot): string => `${gunnery}/${piloting}`;

export const crewTold = (crew: Pilot): string => `${crew.name} (${skillsOf(crew)})`;

export const readyTold = (units: Unit[]): string =>
  `${units.filter(({ deployable }) => deployable).length} of ${units.length}`;

/** Two units of one design have one name, and their crews tell them apart. */
export function sitterIn({ pilots }: Roster, unitId: string): string | undefined {
  const crew = pilots.find((each) => each.unitId === unitId);
  if (crew?.trade === 'troops') return undefined;
  return crew?.name ?? 'no crew';
}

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
