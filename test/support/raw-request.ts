import { once } from 'node:events';
import { connect } from 'node:net';
import type { Api } from './api';

/** A request on a socket of its own, whose body is the test's to send, or to hold back. */
export function openRequest(api: Api, method: string, path: string, headers: object = {}) {
  const socket = connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => undefined);
  const all = {
    host: 'localhost',
    ...(api.token && { authorization: `Bearer ${api.token}` }),
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`${method} /v1${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
  return { socket, status: async () => Number(String(await once(socket, 'data')).split(' ')[1]) };
}
