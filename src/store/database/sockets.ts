import { Socket } from 'node:net';

const TIME_TO_CLOSE_MS = 1000;

/** A pipelined connection will not close while a query waits, so a stop must be able to cut it. */
export class Sockets {
  private readonly all = new Set<Socket>();

  /** A connection that carries nothing for `silenceMs` is cut; 0 is never. */
  constructor(private readonly silenceMs: number) {}

  /** For pg's `stream` option. */
  readonly open = (): Socket => {
    const socket = new Socket();
    socket.setTimeout(this.silenceMs, () => socket.destroy());
    this.all.add(socket);
    return socket.once('close', () => this.all.delete(socket));
  };

  cutSoon(): void {
    setTimeout(() => {
      for (const socket of this.all) socket.destroy();
    }, TIME_TO_CLOSE_MS).unref();
  }
}
