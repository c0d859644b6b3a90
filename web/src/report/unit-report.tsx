import type { DamageInput, Mission, SignedUnit, UnitResult, UnitResultInput } from 'paymaster/api';
import type { VNode } from 'preact';
import { enemyOf, partiesOf, type Side, usePartyNames } from '../game/parties';
import { binder } from '../kit/binder';
import { RollField } from '../kit/die';
import { choicesOf, Select } from '../kit/fields';
import { Line } from '../kit/rows';
import { Segmented, Toggle } from '../kit/taps';
import { listed } from '../kit/wording';
import { DamageFields } from './damage-fields';

export interface UnitOptions {
  fates: { fate: UnitResult['fate']; crews: UnitResult['crew'][] }[];
  damage: { kind: keyof DamageInput; max: number }[];
}

interface UnitReportProps {
  unit: SignedUnit;
  side: Side;
  mission: Mission;
  options: UnitOptions;
  value: UnitResultInput;
  onChange: (row: UnitResultInput) => void;
}

/** One unit's part of the report, with its name in sight for as long as any of it is. */
export function UnitReport({
  unit,
  side,
  mission,
  options,
  value: row,
  onChange,
}: UnitReportProps): VNode {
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
      {isLost && <Victors mission={mission} side={side} value={row} onChange={onChange} />}
    </div>
  );
}

interface VictorsProps<Loss> {
  mission: Mission;
  /** The side that lost the unit. */
  side: Side;
  value: Loss;
  onChange: (loss: Loss) => void;
}

/** Who destroyed a lost unit and, among allies, who claims it. */
export function Victors<Loss extends Pick<UnitResultInput, 'claimedBy' | 'destroyedBy'>>(
  props: VictorsProps<Loss>,
): VNode {
  const { mission, side, value, onChange } = props;
  const nameOf = usePartyNames();
  const enemies = partiesOf(mission, enemyOf(side));
  const crews = enemies.flatMap(({ force }) => force);
  return (
    <>
      {crews.length > 0 && (
        <Select
          label="Destroyed by"
          value={value.destroyedBy}
          onChange={(destroyedBy) => {
            onChange({ ...value, destroyedBy });
          }}
          choices={[
            { value: undefined, label: 'Not recorded' },
            ...crews.map(({ pilotId, pilotName, name }) => ({
              value: pilotId,
              label: listed(pilotName, name !== pilotName && name),
            })),
          ]}
        />
      )}
      {enemies.length > 1 && (
        <Select
          label="Claimed by"
          value={value.claimedBy}
          onChange={(claimedBy) => {
            onChange({ ...value, claimedBy });
          }}
          choices={[
            { value: undefined, label: 'As the salvage rights decide' },
            ...enemies.map((party) => ({
              value: party.companyId ?? undefined,
              label: nameOf(party),
            })),
          ]}
        />
      )}
    </>
  );
}
