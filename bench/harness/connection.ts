import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

const HEAD_END = '\r\n\r\n';

export interface Ask {
  method: string;
  path: string;
  token: string;
  body?: object;
  key?: string;
}

/** A request as it goes on the wire, made before the clock starts. */
export function wire({ method, path, token, body, key }: Ask): Buffer {
  const json = body ? JSON.stringify(body) : '';
  const head = [
    `${method} ${path} HTTP/1.1`,
    'Host: localhost',
    `Authorization: Bearer ${token}`,
    ...(key ? [`Idempotency-Key: ${key}`] : []),
    ...(body ? ['Content-Type: application/json'] : []),
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  return Buffer.from(head.join('\r\n') + HEAD_END + json);
}

/** One keep-alive connection. It shares the server's cores, so it does as little as it can. */
export class Connection {
  private constructor(private readonly socket: Socket) {}

  static async to(port: number): Promise<Connection> {
    const socket = connect({ host: '127.0.0.1', port, noDelay: true });
    await once(socket, 'connect');
    // A socket that fails also closes, and `send` reports that.
    return new Connection(socket.on('error', () => undefined));
  }

  /** Gives the body in the pieces in which it came. Anything but a fresh success is an error. */
  send(request: Buffer): Promise<Buffer[]> {
    return new Promise((resolve, reject) => {
      const body: Buffer[] = [];
      let head: string | undefined;
      let missing = 0;
      const lose = (): void => {
        reject(new Error('The server closed the connection'));
      };
      const take = (chunk: Buffer): void => {
        let piece = chunk;
        if (head === undefined) {
          head = chunk.toString('latin1', 0, chunk.indexOf(HEAD_END));
          missing = Number(/^content-length: (\d+)/im.exec(head)?.[1]);
          piece = chunk.subarray(head.length + HEAD_END.length);
        }
        body.push(piece);
        missing -= piece.length;
        if (missing > 0) return;
        this.socket.off('data', take).off('close', lose);
        if (missing === 0 && isFreshSuccess(head)) resolve(body);
        else reject(new Error(`${head}\n\n${Buffer.concat(body).toString()}`));
      };
      if (this.socket.destroyed) lose();
      else this.socket.on('data', take).on('close', lose).write(request);
    });
  }

  /** For the untimed work, which needs what the answer says. */
  async ask<Answer = { id: string }>(ask: Ask): Promise<Answer> {
    return JSON.parse(Buffer.concat(await this.send(wire(ask))).toString()) as Answer;
  }

  close(): void {
    this.socket.destroy();
  }
}

export async function withConnection<Result>(
  port: number,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await Connection.to(port);
  return use(connection).finally(() => {
    connection.close();
  });
}

function isFreshSuccess(head: string): boolean {
  return head.startsWith('HTTP/1.1 20') && !head.includes('Idempotency-Replayed: ');
}
