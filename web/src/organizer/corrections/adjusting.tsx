import type { Adjustment } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TaggedRoster } from '../../company/roster';
import { factionsOf } from '../../game/terms-fields';
import { Select } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Segmented, Stepper } from '../../kit/taps';
import { useRulebook } from '../../session/league-reads';
import { Correction } from './correction';

export interface AdjustProps {
  roster: TaggedRoster;
  onDone: () => void;
}

export function Adjusting({
  roster,
  ...rest
}: AdjustProps & {
  facts: Omit<Adjustment, 'reason'> | null;
  children?: ComponentChildren;
}): VNode {
  return (
    <Correction
      route="POST /v1/companies/{id}/adjustments"
      id={roster.company.id}
      ifMatch={roster.ifMatch}
      submit="Adjust it"
      {...rest}
    />
  );
}

/** A phone's number pad may have no minus key. */
const WAYS = [
  { value: 1, label: 'Give' },
  { value: -1, label: 'Take' },
];

function AdjustAmount({
  field,
  label,
  ...props
}: AdjustProps & { field: 'cbills' | 'leaguePoints'; label: string }): VNode {
  const [sign, setSign] = useState(1);
  const [sum, setSum] = useState<number>();
  return (
    <Adjusting {...props} facts={sum ? { [field]: sign * sum } : null}>
      <Segmented bare label="Give or take" choices={WAYS} value={sign} onChange={setSign} />
      <NumberField label={label} min={0} value={sum} onChange={setSum} />
    </Adjusting>
  );
}

export function AdjustMoney(props: AdjustProps): VNode {
  return <AdjustAmount {...props} field="cbills" label="How many c-bills" />;
}

export function AdjustLeaguePoints(props: AdjustProps): VNode {
  return <AdjustAmount {...props} field="leaguePoints" label="How many points" />;
}

export function AdjustPoints(props: AdjustProps): VNode {
  const rulebook = useRulebook().data;
  const factions = rulebook ? factionsOf(rulebook.rules) : [];
  const [faction, setFaction] = useState<string>();
  const [points, setPoints] = useState(0);
  return (
    <Adjusting
      {...props}
      facts={faction && points ? { factionPoints: [{ faction, points }] } : null}
    >
      <Select label="Faction" choices={factions} value={faction} onChange={setFaction} />
      <Stepper label="Points to give or take" min={-Infinity} value={points} onChange={setPoints} />
    </Adjusting>
  );
}
