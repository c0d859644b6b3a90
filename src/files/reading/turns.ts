import { setImmediate } from 'node:timers/promises';

/** Another request needs a few dozen turns of the event loop, and waits this long for each. */
const TURN_MS = 3;

let turnEndsAt = 0;

/** Lets other requests run, if the work on files has had its turn. */
export async function giveWay(): Promise<void> {
  if (performance.now() < turnEndsAt) return;
  await setImmediate();
  turnEndsAt = performance.now() + TURN_MS;
}

/** For a loop that is too long to run in one go, though each step is short. */
export async function* inTurns<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  for await (const item of items) {
    await giveWay();
    yield item;
  }
}
