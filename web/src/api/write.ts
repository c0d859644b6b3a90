import { useIsMutating, useMutation, useQueryClient } from '@tanstack/preact-query';
import { useRef, useState } from 'preact/hooks';
import { Cell } from '../kit/cell';
import type { Failure } from './failure';
import { useApi } from './provider';
import type { Answer, Input, WriteRoute } from './routes';
import { newUuid } from './uuid';

export interface WriteState {
  busy: boolean;
  failure: Failure | null;
}

export interface Write<R extends WriteRoute> extends WriteState {
  /** `onDone` runs once the server has stored it and the screen has been read again. */
  send: (input: Input<R>, onDone?: (answer: Answer<R>) => void) => void;
  reset: () => void;
}

/** A write that has had no clear answer yet. */
export interface Attempt {
  fingerprint: string;
  key: string;
}

/** Whether any write is under way, or the screen is still being read again after one. */
export const useIsWriting = (): boolean => useIsMutating() > 0;

function fingerprintOf(input: object): string {
  return JSON.stringify({ ...input, ifMatch: undefined }, (_name, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

/**
 * A write that happens once. Until the server has given a clear answer, every try has the same
 * idempotency key. After any clear answer, a stale roster's included, the screen is read again.
 * With a stored cell as `kept`, the key outlives a reload too, for the same input.
 */
export function useWrite<R extends WriteRoute>(route: R, kept?: Cell<Attempt | null>): Write<R> {
  const api = useApi();
  const cache = useQueryClient();
  const [unanswered] = useState(kept ?? new Cell<Attempt | null>(null));
  const inFlight = useRef(false);
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationKey: [route],
    mutationFn: ({ input, key }: { input: Input<R>; key: string }) =>
      api.call(route, input, { key }),
    onSettled: async (_reply, failure) => {
      if (failure?.isTransient) return;
      unanswered.set(null);
      // A preview of what was just done would now be refused, so it waits for the live update.
      await cache.invalidateQueries({ predicate: ({ meta }) => !!failure || !meta?.isPreview });
    },
  });

  const send: Write<R>['send'] = (input, onDone) => {
    if (inFlight.current) return;
    inFlight.current = true;
    const fingerprint = fingerprintOf(input);
    // After a lost answer the key is kept even if the input differs: the write may have been stored,
    // and have changed the screen from which the input is made.
    const isRetry = error?.isTransient === true || unanswered.value?.fingerprint === fingerprint;
    const key = isRetry && unanswered.value ? unanswered.value.key : newUuid();
    unanswered.set({ fingerprint, key });
    void mutateAsync({ input, key })
      // The failure is in the hook's state, for `<Refusal>` to show.
      .catch(() => null)
      .then((reply) => {
        inFlight.current = false;
        if (reply) onDone?.(reply.data);
      });
  };
  return { send, busy: isPending, failure: error, reset };
}
