import { Refusal } from '../core/refusal';

export interface TurnLimits {
  atOnce: number;
  mostWaiting: number;
  waitSeconds: number;
  /** What takes turns, for the refusal: "this league's writes". */
  what: string;
}

interface Line {
  running: number;
  /** In the order in which they came. */
  waiting: Set<() => void>;
}

/** A bounded queue for each key, so that one key's crowd waits here and not for the database. */
export class Turns {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly limits: TurnLimits) {}

  async during<Result>(
    key: string,
    signal: AbortSignal | undefined,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const release = await this.take(key, signal);
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** Gives the function that ends the turn, to be called once. The signal ends only the wait. */
  async take(key: string, signal?: AbortSignal): Promise<() => void> {
    const line = this.lines.get(key) ?? { running: 0, waiting: new Set() };
    this.lines.set(key, line);
    if (line.running < this.limits.atOnce) line.running++;
    else await this.wait(line, signal);
    return () => {
      const [startNext] = line.waiting;
      if (startNext) startNext();
      else if (--line.running === 0) this.lines.delete(key);
    };
  }

  private wait({ waiting }: Line, signal?: AbortSignal): Promise<void> {
    const { mostWaiting, waitSeconds, what } = this.limits;
    signal?.throwIfAborted();
    if (waiting.size >= mostWaiting) throw busy(`${mostWaiting} of ${what} are waiting already`);
    return new Promise((resolve, reject) => {
      const leave = (error?: Error): void => {
        waiting.delete(leave);
        clearTimeout(timer);
        signal?.removeEventListener('abort', abandon);
        if (error) reject(error);
        else resolve();
      };
      const abandon = (): void => {
        leave(signal?.reason as Error);
      };
      const timer = setTimeout(() => {
        leave(busy(`No turn came among ${what} in ${waitSeconds} s`));
      }, waitSeconds * 1000);
      signal?.addEventListener('abort', abandon);
      waiting.add(leave);
    });
  }
}

function busy(cause: string): Refusal {
  return new Refusal('database_unavailable', `${cause}. Nothing was changed; send it again.`);
}
