import type { DamageInput, Mission, SignedUnit, UnitResult, UnitResultInput } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder } from '../kit/binder';
import { RollField } from '../kit/die';
import { choicesOf } from '../kit/fields';
import { Line } from '../kit/rows';
import { Segmented, Toggle } from '../kit/taps';
import { DamageFields } from './damage-fields';

export interface UnitOptions {
  fates: { fate: UnitResult['fate']; crews: UnitResult['crew'][] }[];
  damage: { kind: keyof DamageInput; max: number }[];
}

interface UnitReportProps {
  unit: SignedUnit;
  mission: Mission;
  options: UnitOptions;
  value: UnitResultInput;
  onChange: (row: UnitResultInput) => void;
}

/** One unit's part of the report, with its name in sight for as long as any of it is. */
export function UnitReport({ unit, options, value: row, onChange }: UnitReportProps): VNode {
  const { unitId, damage = {}, rescueRolls = [] } = row;
  const fate = options.fates.find((each) => each.fate === row.fate) ?? options.fates[0];
  const crew = row.crew ?? fate?.crews[0];
  const field = binder(row, onChange);
  const isLost = fate?.fate !== 'survived';
  return (
    <div class="unit-report" role="group" aria-label={unit.name}>
      <h3>
        <Line title={unit.name} figureNote={unit.pilotName !== unit.name && unit.pilotName} />
      </h3>
      {options.fates.length > 1 && (
        <Segmented
          bare
          label="Fate"
          choices={choicesOf(options.fates.map((each) => each.fate))}
          value={fate?.fate}
          onChange={(chosen) => {
            onChange({ unitId, damage, fate: chosen });
          }}
        />
      )}
      <DamageFields kinds={options.damage} {...field('damage', {})}>
        {!isLost && fate.crews.includes('killed') && (
          <Toggle
            label="Crew killed"
            value={crew === 'killed'}
            onChange={(isKilled) => {
              onChange({ ...row, crew: isKilled ? 'killed' : undefined });
            }}
          />
        )}
      </DamageFields>
      {isLost && fate && fate.crews.length > 1 && (
        <Segmented
          label="The crew is"
          choices={choicesOf(fate.crews)}
          value={crew}
          onChange={(chosen) => {
            onChange({ ...row, crew: chosen, rescueRolls: [] });
          }}
        />
      )}
      {crew === 'stranded' && (
        <RollField
          label="Rescue die"
          value={rescueRolls[0]}
          onChange={(roll) => {
            onChange({ ...row, rescueRolls: roll ? [roll] : [] });
          }}
        />
      )}
    </div>
  );
}
