import type {
  FileWarning,
  Mission,
  ReportInput,
  ResultOptions,
  UnitResultInput,
} from 'paymaster/api';
import type { VNode } from 'preact';
import { RollField } from '../kit/die';
import { choicesOf } from '../kit/fields';
import { Line } from '../kit/rows';
import { Segmented, Toggle } from '../kit/taps';
import { listed } from '../kit/wording';
import { DamageFields } from './damage-fields';
import { coherent, isCounted, isWipedOut } from './draft';
import { Victors } from './victors';

interface UnitReportProps {
  mission: Mission;
  options: ResultOptions;
  fieldHeldBy: ReportInput['fieldHeldBy'];
  warnings: FileWarning[];
  value: UnitResultInput;
  onChange: (row: UnitResultInput) => void;
}

/** One unit's part of the report, with its name in sight for as long as any of it is. */
export function UnitReport({
  mission,
  options,
  fieldHeldBy,
  warnings,
  value,
  onChange,
}: UnitReportProps): VNode {
  const { unitId, side, name, pilotName, fates, rescueDice, rescueTarget } = options;
  const { fate, damage = {}, rescueRolls = [], ...rest } = coherent(value, options);
  const crews = fates.find((each) => each.fate === fate)?.crews ?? [];
  const isTroops = isCounted(options);
  const isLost = isTroops ? isWipedOut(value, options) : fate !== 'survived';
  const row = { ...(isTroops && value), ...rest, fate, damage, rescueRolls };
  const setCrew = (crew: UnitResultInput['crew']): void => {
    onChange({ ...row, crew, rescueRolls: [] });
  };
  const setFate = (chosen: UnitResultInput['fate']): void => {
    const crew = fates.find((each) => each.fate === chosen)?.crews[0];
    onChange({ unitId, damage, fate: chosen, crew, rescueRolls: [] });
  };
  // A die that was given stays in sight, so that it can be taken back.
  const rolls =
    row.rescueRolls.length > 0 ||
    options.rollsIfHeldBy.some((holder) => holder === (fieldHeldBy ?? holder));
  const dice =
    row.crew === 'stranded' && rolls ? Math.min(rescueDice, row.rescueRolls.length + 1) : 0;
  return (
    <div class="unit-report" role="group" aria-label={name}>
      <h3>
        <Line title={name} figureNote={pilotName !== name && pilotName} />
      </h3>
      {warnings.map(({ code, detail }) => (
        <small key={code}>{detail}.</small>
      ))}
      {!isTroops && (
        <Segmented
          bare
          label="Fate"
          choices={choicesOf(fates.map((each) => each.fate))}
          value={fate}
          onChange={setFate}
        />
      )}
      <DamageFields
        kinds={options.damage}
        value={damage}
        onChange={(hurt) => {
          onChange({ ...row, damage: hurt });
        }}
      >
        {!isLost && crews.includes('killed') && (
          <Toggle
            label="Crew killed"
            value={row.crew === 'killed'}
            onChange={(isKilled) => {
              setCrew(isKilled ? 'killed' : crews[0]);
            }}
          />
        )}
      </DamageFields>
      {isLost && crews.length > 1 && (
        <Segmented
          label="The crew is"
          choices={choicesOf(crews)}
          value={row.crew}
          onChange={setCrew}
        />
      )}
      {Array.from({ length: dice }, (_, index) => (
        <RollField
          key={index}
          label={
            index > 0
              ? 'The re-roll, if that failed'
              : listed('Rescue die', rescueTarget !== null && `needs ${rescueTarget}`)
          }
          value={row.rescueRolls[index]}
          onChange={(roll) => {
            onChange({
              ...row,
              rescueRolls: [...row.rescueRolls.slice(0, index), ...(roll ? [roll] : [])],
            });
          }}
        />
      ))}
      {isLost && (
        <Victors<UnitResultInput> mission={mission} side={side} value={row} onChange={onChange} />
      )}
    </div>
  );
}
