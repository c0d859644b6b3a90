import type {
  AdjustedDamage,
  Design,
  Pilot,
  PilotAdjustment,
  PilotGrant,
  Unit,
  UnitAdjustment,
  UnitAdjustmentOptions,
} from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { designName } from '../../company/wording';
import { binder } from '../../kit/binder';
import { choicesOf, namedChoices, Select, TextField } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Stepper, Toggle } from '../../kit/taps';
import { DamageFields } from '../../report/damage-fields';
import { useActiveCompaniesByName } from '../../session/league-reads';
import { DesignSearch } from '../../shop/design-search';
import { Adjusting, type AdjustProps } from './adjusting';

const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0;

export function AdjustUnit({
  unit,
  options,
  ...props
}: AdjustProps & { unit: Unit; options: UnitAdjustmentOptions | undefined }): VNode {
  const [changes, setChanges] = useState<Omit<UnitAdjustment, 'unitId'>>({});
  const [isRemoved, setRemoved] = useState(false);
  const field = binder(changes, setChanges);
  const damage = field('damage', unit.damage);
  const adjusted = isEmpty(changes) ? null : { units: [{ unitId: unit.id, ...changes }] };
  return (
    <Adjusting {...props} facts={isRemoved ? { removeUnits: [unit.id] } : adjusted}>
      {!isRemoved && (
        <>
          <DamageFields kinds={options?.damage ?? []} {...damage}>
            {options?.wreckable && (
              <Toggle
                label="A wreck"
                {...binder<AdjustedDamage>(damage.value, damage.onChange)('wrecked', false)}
              />
            )}
          </DamageFields>
          <Stepper label="Games to sit out" {...field('gamesOut', unit.gamesOut)} />
        </>
      )}
      <Toggle label="Take it off the roster" value={isRemoved} onChange={setRemoved} />
    </Adjusting>
  );
}

export function GrantUnit(props: AdjustProps): VNode {
  const [design, setDesign] = useState<Design>();
  const [name, setName] = useState('');
  if (!design) return <DesignSearch onPick={setDesign} />;
  const grant = { designId: design.id, name: name.trim() || undefined };
  return (
    <Adjusting {...props} facts={{ grantUnits: [grant] }}>
      <TextField
        label="Its name"
        placeholder={designName(design)}
        value={name}
        onChange={setName}
      />
    </Adjusting>
  );
}

const STATUSES = [
  { value: undefined, label: 'As it is' },
  ...choicesOf<NonNullable<PilotAdjustment['status']>>(['active', 'captive', 'killed', 'departed']),
];

export function AdjustCrew({ crew, ...props }: AdjustProps & { crew: Pilot }): VNode {
  const [changes, setChanges] = useState<Omit<PilotAdjustment, 'pilotId'>>({});
  const field = binder(changes, setChanges);
  const rivals = useActiveCompaniesByName().data?.filter(({ id }) => id !== crew.companyId) ?? [];
  const isCaptive = changes.status === 'captive';
  const isSaid = !isEmpty(changes) && (!isCaptive || changes.captorId !== undefined);
  const captorId = isCaptive ? changes.captorId : undefined;
  return (
    <Adjusting
      {...props}
      facts={isSaid ? { pilots: [{ pilotId: crew.id, ...changes, captorId }] } : null}
    >
      <div>
        <Stepper label="Gunnery" {...field('gunnery', crew.gunnery)} />
        <Stepper label="Piloting" {...field('piloting', crew.piloting)} />
        <Stepper
          label="Skill points"
          value={crew.skillPoints + (changes.skillPoints ?? 0)}
          onChange={(points) => {
            field('skillPoints').onChange(points - crew.skillPoints);
          }}
        />
      </div>
      <Select label="Status" choices={STATUSES} {...field('status')} />
      {isCaptive && (
        <Select label="Held by" choices={namedChoices(rivals)} {...field('captorId')} />
      )}
    </Adjusting>
  );
}

export function GrantCrew(props: AdjustProps): VNode {
  const [grant, setGrant] = useState<PilotGrant>({ name: '' });
  const field = binder(grant, setGrant);
  return (
    <Adjusting {...props} facts={grant.name.trim() ? { grantPilots: [grant] } : null}>
      <TextField label="Name" {...field('name')} />
      <div class="pair">
        <NumberField label="Gunnery" placeholder="A recruit's" {...field('gunnery')} />
        <NumberField label="Piloting" placeholder="A recruit's" {...field('piloting')} />
      </div>
    </Adjusting>
  );
}
