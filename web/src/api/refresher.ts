import type { QueryClient, QueryKey } from '@tanstack/preact-query';
import type { Me, NamedEvent } from 'paymaster/api';
import type { Reply } from './client';
import { outdates } from './outdating';

/** A burst of events costs one reading of the screen. */
const GATHER_MS = 300;
/** Other people's news is read at a random moment within this time, so that a hall does not ask at once. */
const SPREAD_MS = { least: 1000, most: 5000 };

/** Gathers what has happened, and then reads again what it has outdated. */
export class Refresher {
  private events: NamedEvent[] | 'unknown' = [];
  private timers: number[] = [];

  constructor(private readonly cache: QueryClient) {}

  after(event: NamedEvent): void {
    if (this.events !== 'unknown') this.events.push(event);
    const { least, most } = SPREAD_MS;
    if (this.isNear(event)) this.readIn(GATHER_MS);
    else if (this.timers.length === 0) this.readIn(least + Math.random() * (most - least));
  }

  everything(): void {
    this.events = 'unknown';
    this.readIn(GATHER_MS);
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private get me(): Me | undefined {
    return this.cache.getQueryData<Reply<Me>>(['GET /v1/me', {}])?.data;
  }

  /** Whether it concerns the player's company or what is on the screen. An organizer acts on all of it. */
  private isNear({ companyIds, missionIds, scenarioId }: NamedEvent): boolean {
    const { me } = this;
    return (
      me?.role !== 'player' ||
      [...companyIds, ...missionIds, scenarioId].some(
        (id) => id !== null && (id === me.companyId || location.href.includes(id)),
      )
    );
  }

  private readIn(ms: number): void {
    this.timers.push(setTimeout(this.read.bind(this), ms));
  }

  private read(): void {
    const { cache, events, me } = this;
    this.events = [];
    this.stop();
    for (const query of cache.getQueryCache().getAll()) {
      const isOutdated = events === 'unknown' || events.some((event) => outdates(event, query, me));
      if (isOutdated) void readAgain(cache, query.queryKey);
    }
  }
}

/**
 * A read that is under way may have missed the event, so another follows it. It is not cancelled,
 * or on slow wifi a busy league would never let one end.
 */
async function readAgain(cache: QueryClient, queryKey: QueryKey): Promise<void> {
  const joining = { cancelRefetch: false };
  await cache.refetchQueries({ queryKey, exact: true, fetchStatus: 'fetching' }, joining);
  await cache.invalidateQueries({ queryKey, exact: true }, joining);
}
