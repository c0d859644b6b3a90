import { useQueryClient } from '@tanstack/preact-query';
import type { NamedEvent } from 'paymaster/api';
import { useEffect, useState } from 'preact/hooks';
import { follow, type Follower } from './follow';
import { lostHistory, seeEvent } from './history';
import { useApi } from './provider';
import { Refresher } from './refresher';

/**
 * Keeps the screen's reads up to date. They must wait until this gives true: the events are followed
 * from a point in the log, and a read that was made before that point could miss one.
 */
export function useLiveUpdates(leagueId: string): boolean {
  const api = useApi();
  const cache = useQueryClient();
  const [hasBegun, setBegun] = useState(false);
  useEffect(() => {
    const refresher = new Refresher(cache);
    /** The latest head that the screen reflects. Undefined at first, and null once it may have missed an event. */
    let known: string | null | undefined;
    const follower: Follower = {
      onHead(head) {
        if (known !== undefined && head !== known) refresher.everything();
        known = head;
        setBegun(true);
      },
      onEvent(event: NamedEvent) {
        known = event.hash;
        seeEvent(api, leagueId, event);
        refresher.after(event);
      },
      onFailure(failure) {
        // The screen's own reads may have failed too, so the next head that comes repeats them.
        known = null;
        // The screen finds out for itself that this device was signed out.
        if (failure.problem?.status === 401) refresher.everything();
        setBegun(true);
      },
    };
    let stream = new AbortController();
    // A browser has six connections to a host, so a tab that is out of sight gives its own up.
    const reconnect = (): void => {
      stream.abort();
      stream = new AbortController();
      known &&= null;
      if (!document.hidden) void follow(api, leagueId, follower, stream.signal);
    };
    const mounted = new AbortController();
    for (const name of ['online', 'offline', 'visibilitychange']) {
      addEventListener(name, reconnect, { signal: mounted.signal });
    }
    reconnect();
    return () => {
      mounted.abort();
      stream.abort();
      refresher.stop();
      lostHistory.set(null);
    };
  }, [api, cache, leagueId]);
  return hasBegun;
}
