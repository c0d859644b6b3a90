import type { VNode } from 'preact';
import { nameOf, type Party } from '../game/parties';
import { Section } from '../kit/layout';
import { Toggle } from '../kit/taps';
import { type Editing, partFields } from './draft';
import { GuestWrecks } from './guest-wrecks';
import { UnitReport } from './unit-report';

/** One company's part of the report, or what a guest left on the field. */
export function Force({ party, ...editing }: Editing & { party: Party }): VNode {
  const { mission, options, draft, shown } = editing;
  const { side, companyId } = party;
  if (companyId === null) {
    return (
      <Section title={nameOf(party)}>
        <GuestWrecks
          {...{ mission, side }}
          wreckDamage={options.wreckDamage}
          {...partFields(editing, side)('wrecks', [])}
        />
      </Section>
    );
  }
  return (
    <Section title={nameOf(party)}>
      <Toggle label="Fully painted" {...partFields(editing, 'painted')(companyId)} />
      {options.units
        .filter((unit) => unit.companyId === companyId)
        .map((unit) => (
          <UnitReport
            key={unit.unitId}
            mission={mission}
            options={unit}
            fieldHeldBy={shown.fieldHeldBy}
            warnings={draft?.warnings.filter(({ unitId }) => unitId === unit.unitId) ?? []}
            {...partFields(editing, 'units')(unit.unitId)}
          />
        ))}
    </Section>
  );
}
