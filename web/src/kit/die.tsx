import type { VNode } from 'preact';
import type { FieldProps } from './fields';
import { Segmented } from './taps';

/** Each face's pips, as places on a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value }: { value: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={`A roll of ${value}`}>
      <rect x="1" y="1" width="22" height="22" rx="4" />
      {FACES[value - 1]?.map((at) => (
        <circle key={at} cx={6.5 + (at % 3) * 5.5} cy={6.5 + Math.floor(at / 3) * 5.5} r="2" />
      ))}
    </svg>
  );
}

const ROLLS = [
  { value: undefined, label: 'Auto' },
  ...FACES.map((_pips, index) => ({ value: index + 1, label: String(index + 1) })),
];

/** A die that was rolled at the table, or else left to the server. */
export function RollField(props: FieldProps<number | undefined>): VNode {
  const hint = props.value === undefined && 'The server rolls it, unless you tap what you rolled.';
  return <Segmented {...props} hint={hint} choices={ROLLS} />;
}
