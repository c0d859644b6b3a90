import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** How long a stop waits for the requests in flight. */
const GRACE_MS = 25_000;

/**
 * Node's `close` waits for kept-alive connections, and a busy one never ends. The function that
 * this returns closes each connection as soon as it has no request in flight.
 */
export function drainer(server: Server, graceMs = GRACE_MS): () => void {
  const answering = new Map<Socket, ServerResponse | null>();
  let draining = false;

  function closeWhenIdle(socket: Socket, response: ServerResponse | null): void {
    if (!response || response.writableFinished) socket.destroySoon();
    else if (!response.headersSent) response.setHeader('Connection', 'close');
    else {
      response.once('finish', () => {
        socket.destroySoon();
      });
    }
  }

  server.on('connection', (socket: Socket) => {
    answering.set(socket, null);
    socket.once('close', () => answering.delete(socket));
    if (draining) closeWhenIdle(socket, null);
  });
  server.prependListener('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    answering.set(socket, response);
  });

  return () => {
    draining = true;
    for (const [socket, response] of answering) closeWhenIdle(socket, response);
    setTimeout(() => {
      server.closeAllConnections();
    }, graceMs).unref();
  };
}
