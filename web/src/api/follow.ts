import type { EventSourceMessage } from 'eventsource-parser';
import type { NamedEvent } from 'paymaster/api';
import type { Api } from './client';
import type { Failure } from './failure';
import { askHead } from './history';
import type { Input } from './routes';
import { readStream } from './stream';

/** The server writes as soon as a stream opens, so one that stays empty is being held back. */
const OPENING_MS = 4000;
/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 20_000;
const POLL_MS = 3000;
/** The stream is tried again after this many polls, which is about a minute. */
const POLLS = 20;

const STREAM = 'GET /v1/leagues/{id}/events/stream';

export interface Follower {
  onHead: (head: string) => void;
  onEvent: (event: NamedEvent) => void;
  onFailure: (failure: Failure) => void;
}

/**
 * Some tunnels hold the stream back and pass everything else. So a lost stream does not mean that
 * the app is offline: it polls instead, and is offline only if that fails too.
 */
export async function follow(
  api: Api,
  id: string,
  follower: Follower,
  stop: AbortSignal,
): Promise<void> {
  let pollsLeft = 0;
  while (!stop.aborted) {
    try {
      const { head, events: after } = await askHead(api, id);
      follower.onHead(head);
      pollsLeft -= 1;
      if (pollsLeft < 0) {
        await listen(api, { id, after }, follower, stop).catch(() => undefined);
        pollsLeft = POLLS;
        continue;
      }
    } catch (failure) {
      follower.onFailure(failure as Failure);
      pollsLeft = 0;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** `EventSource` cannot send a token, and gives up for good at an error status. */
async function listen(
  api: Api,
  input: Input<typeof STREAM>,
  follower: Follower,
  stop: AbortSignal,
): Promise<void> {
  stop.throwIfAborted();
  const attempt = new AbortController();
  const end = (): void => {
    attempt.abort();
  };
  const pass = ({ event, data }: EventSourceMessage): void => {
    // A message with a name is a problem, after which the server ends the stream.
    if (event === undefined) follower.onEvent(JSON.parse(data) as NamedEvent);
  };
  let silence = setTimeout(end, OPENING_MS);
  stop.addEventListener('abort', end);
  try {
    const terms = { parseAs: 'stream', signal: attempt.signal } as const;
    const { data } = await api.call<typeof STREAM, ReadableStream<BufferSource>>(
      STREAM,
      input,
      terms,
    );
    await readStream(data, pass, () => {
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MS);
    });
  } finally {
    clearTimeout(silence);
    stop.removeEventListener('abort', end);
  }
}
