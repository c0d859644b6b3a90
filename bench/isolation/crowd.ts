import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Sent {
  method?: string;
  path: string;
  token?: string;
  headers?: Record<string, string | number>;
  body?: Buffer;
}

/** Clients on sockets of their own, which need not behave. They do as little work as they can. */
export class Crowd {
  private readonly sockets: Socket[] = [];

  constructor(private readonly port: number) {}

  /** Nothing is read until the caller says so. */
  open({ method = 'GET', path, token, headers, body }: Sent): Socket {
    const all = {
      Host: 'localhost',
      'Content-Length': body?.length ?? 0,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    };
    const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    const socket = connect(this.port, '127.0.0.1').on('error', () => undefined);
    socket.write(`${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    if (body) socket.write(body);
    this.sockets.push(socket);
    return socket;
  }

  /** Gives the answer's status, and drops the rest as it comes. */
  statusOf(sent: Sent): Promise<number> {
    return new Promise((resolve, reject) => {
      this.open(sent)
        .once('data', (head: Buffer) => {
          resolve(Number(head.toString('latin1', 9, 12)));
        })
        .once('close', () => {
          reject(new Error(`${sent.path} got no answer`));
        });
    });
  }

  /** Fails unless each is answered with one of the statuses, as the abuse would then be none. */
  async expect(statuses: number[], requests: Sent[]): Promise<void> {
    const answers = await Promise.all(requests.map((sent) => this.statusOf(sent)));
    const odd = answers.findIndex((status) => !statuses.includes(status));
    if (odd >= 0) throw new Error(`${String(requests[odd]?.path)} gave ${String(answers[odd])}`);
  }

  async leaveAfter(ms: number): Promise<void> {
    await sleep(ms);
    for (const socket of this.sockets.splice(0)) socket.destroy();
  }
}
