import type { VNode } from 'preact';
import { Cell, useCell } from './cell';

const SHOWN_MS = 4000;
const latest = new Cell('');
let hiding: number | undefined;

/** Says for a moment that something was done. */
export function announce(text: string): void {
  latest.set(text);
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    latest.set('');
  }, SHOWN_MS);
}

export function Announcement(): VNode {
  const text = useCell(latest);
  return (
    <div class="announcement" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
