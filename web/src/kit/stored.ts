import { Cell, useCell } from './cell';
import { withStorage } from './storage';

const PREFIX = 'paymaster:';
const cells = new Map<string, Cell<unknown>>();

const parsed = (json: string | null): unknown => JSON.parse(json ?? 'null');

addEventListener('storage', ({ key, newValue }) => cells.get(key ?? '')?.set(parsed(newValue)));

/** A value that this browser keeps, and that its other tabs see change. Null removes it. With storage blocked, it lasts until the page is closed. */
export function stored<Value>(name: string): Cell<Value | null> {
  const key = PREFIX + name;
  if (!cells.has(key)) {
    const cell = new Cell(withStorage(() => parsed(localStorage.getItem(key))));
    const keep = (): void => {
      if (cell.value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(cell.value));
    };
    cell.watch(() => withStorage(keep));
    cells.set(key, cell);
  }
  return cells.get(key) as Cell<Value | null>;
}

/** Like `useState`, but it outlives Reload and Back. The third item throws the draft away. */
export function useDraft<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void, () => void] {
  const cell = stored<Value>(`draft:${name}`);
  const keep = (value: Value | null): void => {
    cell.set(value);
  };
  return [useCell(cell) ?? initial, keep, keep.bind(null, null)];
}
