import type { Api } from '../../support/api';

type Frame = Record<string, string>;

/** A client of a league's event stream, which reads it a frame at a time. */
export async function listen(api: Api, path: string, headers: Record<string, string> = {}) {
  const response = await fetch(`${api.url}/v1${path}`, {
    headers: { ...(api.token && { authorization: `Bearer ${api.token}` }), ...headers },
  });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';

  /** Null at the stream's end. */
  async function frame(): Promise<Frame | null> {
    while (!unread.includes('\n\n')) {
      const { done, value } = await reader.read();
      if (done) return null;
      unread += value;
    }
    const lines = unread.slice(0, unread.indexOf('\n\n'));
    unread = unread.slice(lines.length + 2);
    return Object.fromEntries(lines.split(/[\r\n]/).map((line) => line.split(/: (.*)/s, 2)));
  }

  /** The next frames that have data: so many, or all to the stream's end. */
  async function take(count = Infinity) {
    const taken = [];
    for (let next; taken.length < count && (next = await frame());) {
      if (next.data) taken.push({ id: next.id, event: next.event, data: JSON.parse(next.data) });
    }
    return taken;
  }

  return { response, frame, take, close: () => reader.cancel() };
}
