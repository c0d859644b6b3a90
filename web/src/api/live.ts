import { type QueryClient, type QueryKey, useQueryClient } from '@tanstack/preact-query';
import { useEffect } from 'preact/hooks';
import type { Api } from './client';
import { Failure } from './failure';
import { useApi } from './provider';
import { readStream } from './stream';

/** The server writes as soon as a stream opens, so one that stays empty is being held back. */
const OPENING_MS = 4000;
/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 20_000;
const POLL_MS = 3000;
/** The stream is tried again after this many polls, which is about a minute. */
const POLLS = 20;
/** A burst of events costs one reading of the screen. */
const GATHER_MS = 300;

/** Reads the screen again whenever anything happens in the league. */
export function useLiveUpdates(leagueId: string): void {
  const api = useApi();
  const cache = useQueryClient();
  useEffect(() => {
    let stream = new AbortController();
    let gathering: number | undefined;
    const changed = (): void => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        for (const { queryKey } of cache.getQueryCache().getAll()) void readAgain(cache, queryKey);
      }, GATHER_MS);
    };
    // A browser has six connections to a host, so a tab that is out of sight gives its own up.
    const reconnect = (): void => {
      stream.abort();
      stream = new AbortController();
      if (!document.hidden) void follow(api, leagueId, changed, stream.signal);
    };
    const mounted = new AbortController();
    for (const name of ['online', 'offline', 'visibilitychange']) {
      addEventListener(name, reconnect, { signal: mounted.signal });
    }
    reconnect();
    return () => {
      mounted.abort();
      stream.abort();
      clearTimeout(gathering);
    };
  }, [api, cache, leagueId]);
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

/**
 * Some tunnels hold the stream back and pass everything else. So a lost stream does not mean that
 * the app is offline: it polls instead, and is offline only if that fails too.
 */
async function follow(api: Api, id: string, changed: () => void, stop: AbortSignal): Promise<void> {
  let lastHead: string | undefined;
  const poll = async (): Promise<void> => {
    for (let polls = 0; polls < POLLS && !stop.aborted; polls += 1) {
      const { head } = (await api.call('GET /v1/leagues/{id}/head', { id })).data;
      if (head !== lastHead) changed();
      lastHead = head;
      await pause();
    }
  };
  while (!stop.aborted) {
    await listen(api, id, changed, stop).catch(() => undefined);
    await poll().catch(async (error: unknown) => {
      // The screen's own reads may have failed too, so the next poll that works repeats them.
      lastHead = undefined;
      // The screen finds out for itself that this device was signed out.
      if (error instanceof Failure && error.problem?.status === 401) changed();
      await pause();
    });
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** `EventSource` cannot send a token, and gives up for good at an error status. */
async function listen(api: Api, id: string, changed: () => void, stop: AbortSignal): Promise<void> {
  const attempt = new AbortController();
  const end = (): void => {
    attempt.abort();
  };
  let silence = setTimeout(end, OPENING_MS);
  stop.addEventListener('abort', end);
  try {
    const route = 'GET /v1/leagues/{id}/events/stream';
    const terms = { parseAs: 'stream', signal: attempt.signal } as const;
    const { data } = await api.call<typeof route, ReadableStream<BufferSource>>(
      route,
      { id },
      terms,
    );
    let isOpen = false;
    await readStream(data, changed, () => {
      // Whatever happened before the stream opened was missed.
      if (!isOpen) changed();
      isOpen = true;
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MS);
    });
  } finally {
    clearTimeout(silence);
    stop.removeEventListener('abort', end);
  }
}
