import { Semaphore, type SemaphoreInterface, withTimeout } from 'async-mutex';
import { Refusal } from '../core/refusal';

export interface SemaphoreLimits {
  permits: number;
  maxWaiting: number;
  timeoutSeconds: number;
  /** What waits, for the refusal: "this league's writes". */
  what: string;
}

/** A semaphore with a bounded queue for each key, so that one key's crowd delays no other key. */
export class KeyedSemaphore {
  private readonly byKey = new Map<string, { semaphore: SemaphoreInterface; users: number }>();

  constructor(private readonly limits: SemaphoreLimits) {}

  async run<Result>(
    key: string,
    signal: AbortSignal | undefined,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const release = await this.acquire(key, signal);
    return work().finally(release);
  }

  /**
   * Resolves to the function that releases. `weight` is how many permits it takes, and lighter
   * waiters go first.
   */
  async acquire(key: string, signal?: AbortSignal, weight = 1): Promise<() => void> {
    const { permits, maxWaiting, timeoutSeconds, what } = this.limits;
    const queue = this.byKey.get(key) ?? {
      semaphore: withTimeout(new Semaphore(permits), timeoutSeconds * 1000),
      users: 0,
    };
    if (queue.users >= permits + maxWaiting) {
      throw busy(`${maxWaiting} of ${what} are waiting already`);
    }
    this.byKey.set(key, queue);
    queue.users += 1;
    const leave = (): void => {
      if (--queue.users === 0) this.byKey.delete(key);
    };
    const [, unlock] = await queue.semaphore.acquire(weight, -weight).catch(() => {
      leave();
      throw busy(`This has waited ${timeoutSeconds} s among ${what}`);
    });
    const release = (): void => {
      unlock();
      leave();
    };
    if (signal?.aborted) release();
    signal?.throwIfAborted();
    return release;
  }
}

function busy(cause: string): Refusal {
  return new Refusal('busy', `${cause}. Nothing was changed; send it again.`);
}
