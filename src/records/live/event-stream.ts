import { once } from 'node:events';
import type { ServerResponse } from 'node:http';

/** Well under the minute after which proxies give up on a silent answer. */
const HEARTBEAT_MS = 15_000;
const RECONNECT_MS = 2000;

export interface Message {
  id?: number;
  event?: string;
  data?: object;
}

/** One open `text/event-stream` answer. */
export class EventStream {
  private readonly ending = new AbortController();
  private readonly heartbeat: NodeJS.Timeout;

  /** Aborts when either end closes the stream. */
  readonly signal = this.ending.signal;

  constructor(
    private readonly response: ServerResponse,
    heartbeatMs = HEARTBEAT_MS,
  ) {
    response.writeHead(200, {
      'Content-Type': 'text/event-stream; charset=utf-8',
      'Cache-Control': 'no-store, no-transform',
      Connection: 'close',
      'X-Accel-Buffering': 'no',
    });
    response.write(`retry: ${RECONNECT_MS}\n\n`);
    this.heartbeat = setInterval(() => {
      if (!response.writableNeedDrain) response.write(': heartbeat\n\n');
    }, heartbeatMs);
    response.once('close', () => {
      this.end();
    });
    if (response.destroyed || response.req.method === 'HEAD') this.end();
  }

  /** Resolves when the client is ready for more, so a slow one holds a batch and no backlog. */
  async send(messages: Message[]): Promise<void> {
    this.signal.throwIfAborted();
    if (this.response.write(messages.map(frame).join(''))) return;
    await once(this.response, 'drain', { signal: this.signal });
  }

  end(last?: Message): void {
    if (this.signal.aborted) return;
    this.ending.abort();
    clearInterval(this.heartbeat);
    // A client that has stopped reading would never take the end. It can resume instead.
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end(last && frame(last));
  }
}

/** JSON escapes line breaks, so no name can end a line and forge a field. */
function frame({ id, event, data }: Message): string {
  const fields = Object.entries({ id, event, data: data && JSON.stringify(data) });
  const lines = fields.map(([name, value]) => (value === undefined ? '' : `${name}: ${value}\n`));
  return `${lines.join('')}\n`;
}
