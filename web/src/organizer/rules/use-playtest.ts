import type { Playtest, PlaytestProgress } from 'paymaster/api';
import { useEffect, useState } from 'preact/hooks';
import type { Api } from '../../api/client';
import { Failure } from '../../api/failure';
import { useApi } from '../../api/provider';
import { readStream } from '../../api/stream';
import { useLeague } from '../../session/league';

export interface Comparison {
  inForce: Playtest;
  /** Null if no change is being tried. */
  tried: Playtest | null;
}

interface Playtesting {
  /** From 0 to 1. */
  progress: number;
  comparison?: Comparison;
  failure: Failure | null;
}

/** Runs once for each `patch`. It is no read, since an event in the league must not start it again. */
export function usePlaytest(patch: object | null): Playtesting {
  const api = useApi();
  const { id } = useLeague().league;
  const [state, setState] = useState<Playtesting>({ progress: 0, failure: null });
  useEffect(() => {
    const leaving = new AbortController();
    const runs = patch ? 2 : 1;
    const run = (before: number, rules?: object): Promise<Playtest> =>
      playtest(api, id, rules, leaving.signal, (share) => {
        setState({ progress: (before + share) / runs, failure: null });
      });
    const compare = async (): Promise<Comparison> => ({
      tried: patch && (await run(0, patch)),
      inForce: await run(runs - 1),
    });
    compare().then(
      (comparison) => {
        setState({ progress: 1, comparison, failure: null });
      },
      (error: unknown) => {
        if (leaving.signal.aborted) return;
        setState({ progress: 0, failure: error instanceof Failure ? error : new Failure() });
      },
    );
    return () => {
      leaving.abort();
    };
  }, [api, id, JSON.stringify(patch)]);
  return state;
}

async function playtest(
  api: Api,
  id: string,
  rules: object | undefined,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Playtest> {
  const route = 'POST /v1/leagues/{id}/rulebook/playtest';
  const { data: stream } = await api.call<typeof route, ReadableStream<BufferSource>>(
    route,
    { id, body: { rules: rules && { ...rules } } },
    { parseAs: 'stream', signal },
  );
  let last: PlaytestProgress | undefined;
  await readStream(stream, ({ data }) => {
    last = JSON.parse(data) as PlaytestProgress;
    onProgress(last.seasonsPlayed / last.seasons);
  });
  if (!last?.figures) throw new Failure();
  return last.figures;
}
