import type { Entry } from 'paymaster/api';
import type { VNode } from 'preact';
import { Row, Rows } from '../kit/rows';
import { signed } from '../kit/wording';

const UNITS: Record<Entry['asset'], string> = {
  cbills: '',
  faction_points: ' FP',
  skill_points: ' SP',
};

type Booked = Pick<Entry, 'asset' | 'amount' | 'explanation'>;

export function Change({ asset = 'cbills', by }: { asset?: Entry['asset']; by: number }): VNode {
  return <b class={by > 0 ? 'gain' : undefined}>{signed(by) + UNITS[asset]}</b>;
}

/** An explanation is "what: how it was worked out". */
export function EntryRow({ entry, under }: { entry: Booked; under?: string }): VNode {
  const [, what = entry.explanation, working] = /^(.*): (.*)$/s.exec(entry.explanation) ?? [];
  return (
    <Row
      title={what}
      note={working}
      figure={<Change asset={entry.asset} by={entry.amount} />}
      figureNote={under}
    />
  );
}

export function Entries({ entries }: { entries: Booked[] }): VNode {
  return (
    <Rows>
      {entries.map((entry, index) => (
        <EntryRow key={index} entry={entry} />
      ))}
    </Rows>
  );
}
