import { EventEmitter, once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/**
 * How a tunnel treats the event stream. One that is `down` answers everything with an error page
 * of its own.
 */
export type Manner = 'holds all of it' | 'holds its body' | 'refuses it' | 'passes it' | 'down';

export type Tunnel = Awaited<ReturnType<typeof openTunnel>>;

/** A proxy on loopback, in front of the server. */
export async function openTunnel(serverUrl: string, manner: Manner) {
  const streams = new EventEmitter();
  const proxy = createServer((asked, answer) => {
    const isStream = asked.url!.includes('/events/stream');
    if (isStream) answer.once('close', () => streams.emit('ended'));
    if (tunnel.manner === 'down' || (isStream && tunnel.manner === 'refuses it')) {
      answer.writeHead(502).end('Bad gateway');
      return;
    }
    const { method, headers } = asked;
    const onward = request(serverUrl + asked.url, { method, headers }, (reply) => {
      answer.writeHead(reply.statusCode!, reply.headers);
      if (!isStream || tunnel.manner === 'passes it') reply.pipe(answer);
      else if (tunnel.manner === 'holds its body') answer.flushHeaders();
      if (isStream && tunnel.manner === 'passes it') streams.emit('passed');
    });
    answer.once('close', () => onward.destroy());
    asked.pipe(onward).on('error', () => answer.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const tunnel = {
    manner,
    origin: `http://club.test:${(proxy.address() as AddressInfo).port}`,
    next: (stream: 'ended' | 'passed') => once(streams, stream),
    close() {
      proxy.close().closeAllConnections();
    },
  };
  return tunnel;
}
