import { hashKey, type QueryKey } from '@tanstack/preact-query';
import { useMemo } from 'preact/hooks';
import type { Failure } from './failure';

/**
 * A read's failure. The cache forgets it while it asks again, as it does after every event, but a
 * refusal stands until the next answer: else what a screen shows for it would blink, and close
 * its dialogs.
 */
export function useStandingFailure(
  key: QueryKey,
  { error, dataUpdatedAt }: { error: Failure | null; dataUpdatedAt: number },
): Failure | null {
  const last = useMemo<{ refusal?: Failure }>(() => ({}), [hashKey(key)]);
  if (error || dataUpdatedAt > 0) last.refusal = error?.isPassing === false ? error : undefined;
  return error ?? last.refusal ?? null;
}
