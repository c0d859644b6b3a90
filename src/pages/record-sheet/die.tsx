import type { VNode } from 'preact';
import type { Roll } from '../../core/dice';

/** Which places of a three-by-three grid each face marks. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ roll: { value, rolledBy } }: { roll: Roll }): VNode {
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={`${value}, ${rolledBy} die`}>
      <rect x="1" y="1" width="22" height="22" rx="4" />
      {PIPS[value - 1]?.map((place) => (
        <circle cx={7 + (place % 3) * 5} cy={7 + Math.floor(place / 3) * 5} r="1.9" />
      ))}
    </svg>
  );
}
