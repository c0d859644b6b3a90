import type { ConditionField, InfantryCondition, UnitTypeOption } from 'paymaster/api';
import type { VNode } from 'preact';
import { type Bound, binder } from '../../kit/binder';
import { choicesOf } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { More } from '../../kit/layout';
import { Segmented, Stepper, Toggle } from '../../kit/taps';

type Name = ConditionField['field'];
type Labels = Partial<Record<Name, string>>;

export type Condition = Partial<Record<Name, number>> &
  Pick<InfantryCondition, 'formation' | 'immobile'>;

const COUNTS = {
  sideTorsosLost: 'Side torsos lost',
  limbsWithInternalDamage: 'Limbs with internal damage',
  torsosWithInternalDamage: 'Torsos with internal damage',
  engineHits: 'Engine hits',
  gyroHits: 'Gyro hits',
  sensorHits: 'Sensor hits',
  pilotHits: 'Pilot hits',
  locationsWithoutArmor: 'Locations with no armor',
  fuelTankHits: 'Fuel tank hits',
} satisfies Labels;

/** These run too high to tap in one at a time. */
const FIGURES = {
  troopersLost: 'Troopers lost',
  structuralIntegrity: 'Structural integrity as built',
  structuralIntegrityLost: 'Structural integrity lost',
} satisfies Labels;

/** The type makes the compiler check that no field of the API is left without a label. */
const WEAPONS: Record<Exclude<Name, keyof typeof COUNTS | keyof typeof FIGURES>, string> = {
  weaponRange: 'Longest range left',
  weaponDamage: 'Total damage left',
  builtWeaponRange: 'Longest range as built',
  builtWeaponDamage: 'Total damage as built',
};

export function ConditionFields(props: Bound<Condition> & { kinds: UnitTypeOption }): VNode {
  const { damage, formations } = props.kinds;
  const field = binder(props.value, props.onChange);
  const among = (labels: Labels): (ConditionField & { label: string })[] =>
    damage.flatMap((each) => {
      const label = labels[each.field];
      return label ? [{ ...each, label }] : [];
    });
  const figures = (labels: Labels): VNode | false =>
    among(labels).length > 0 && (
      <div class="pair">
        {among(labels).map(({ field: name, ...rest }) => (
          <NumberField key={name} min={0} {...rest} {...field(name)} />
        ))}
      </div>
    );
  return (
    <div class="tally">
      {formations[0] && (
        <Segmented
          label="Formation"
          choices={choicesOf(formations)}
          {...field('formation', formations[0])}
        />
      )}
      {among(COUNTS).map(({ field: name, ...rest }) => (
        <Stepper key={name} {...rest} {...field(name, 0)} />
      ))}
      {figures(FIGURES)}
      <More label="Weapons and movement">
        {figures(WEAPONS)}
        <Toggle label="It can never move again" {...field('immobile', false)} />
      </More>
    </div>
  );
}
