import type { VNode } from 'preact';
import { nameOf, type Party, type Side } from '../game/parties';
import { binder, type Bound } from '../kit/binder';
import { Section } from '../kit/layout';
import { Toggle } from '../kit/taps';
import { type Editing, sideFields } from './draft';
import { GuestWrecks } from './guest-wrecks';
import { UnitReport } from './unit-report';

/** One company's part of the report, or what a guest left on the field. */
export function Force({ party, ...editing }: Editing & { party: Party }): VNode {
  const { mission, options, draft, shown, changes, onChange } = editing;
  const rows = binder(changes.units, binder(changes, onChange)('units').onChange);
  const { side, companyId } = party;
  if (companyId === null) {
    return (
      <Section title={nameOf(party)}>
        <GuestWrecks
          {...{ mission, side }}
          wreckDamage={options.wreckDamage}
          {...sideFields(editing, side)('wrecks', shown[side].wrecks ?? [])}
        />
      </Section>
    );
  }
  return (
    <Section title={nameOf(party)}>
      <Toggle label="Fully painted" {...paintOf(editing, side, companyId)} />
      {options.units
        .filter((unit) => unit.companyId === companyId)
        .map((unit) => (
          <UnitReport
            key={unit.unitId}
            mission={mission}
            options={unit}
            fieldHeldBy={shown.fieldHeldBy}
            warnings={draft?.warnings.filter(({ unitId }) => unitId === unit.unitId) ?? []}
            value={shown.units[unit.unitId]}
            onChange={rows(unit.unitId).onChange}
          />
        ))}
    </Section>
  );
}

function paintOf(editing: Editing, side: Side, companyId: string): Bound<boolean> {
  const field = sideFields(editing, side);
  const { painted = false, allies = [] } = editing.shown[side];
  if (editing.mission[side].companyId === companyId) return field('painted', painted);
  const others = allies.filter((ally) => ally.companyId !== companyId);
  return {
    value: allies.find((ally) => ally.companyId === companyId)?.painted ?? false,
    onChange: (isPainted) => {
      field('allies').onChange([...others, { companyId, painted: isPainted }]);
    },
  };
}
