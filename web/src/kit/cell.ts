import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component, and that components can watch. */
export class Cell<Value> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  const [, redraw] = useState({});
  useLayoutEffect(
    () =>
      cell.watch(() => {
        redraw({});
      }),
    [cell],
  );
  return cell.value;
}
