import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { until } from './until';

/** For a server whose webhooks go to a receiver of the test's own, which is on loopback. */
export const POSTS_TO_LOOPBACK = { PAYMASTER_WEBHOOKS: 'any' };

export interface Received {
  url: string;
  headers: Record<string, string>;
  text: string;
  body: any;
  at: number;
}

type Answering = (response: ServerResponse, received: Received) => unknown;

export const answering =
  (status: number, headers = {}): Answering =>
  (response) =>
    response.writeHead(status, headers).end();

export const hanging: Answering = () => {};

/** One address of the receiver. */
export class Inbox {
  readonly received: Received[] = [];
  /** Those that it answered with a 2xx. */
  readonly accepted: Received[] = [];
  /** One for each coming request. After them it gives its usual answer. */
  next: Answering[] = [];
  usually = answering(204);

  constructor(readonly url: string) {}

  hasReceived = (count: number) => until(`${count} requests`, () => this.received.length >= count);
  hasAccepted = (count: number) =>
    until(`${count} deliveries`, () => this.accepted.length >= count);
}

/** A loopback server for a file's webhooks. Call this after `useOwnServer`, so that it outlasts that server. */
export function useReceiver() {
  const inboxes = new Map<string, Inbox>();
  const server = createServer(async (request, response) => {
    const { url = '', headers } = request;
    const sent = await text(request).catch(() => null);
    const inbox = inboxes.get(url.split('?')[0]);
    if (!inbox || sent === null) return void response.writeHead(404).end();
    const received = {
      url,
      headers,
      text: sent,
      body: JSON.parse(sent),
      at: Date.now(),
    } as Received;
    inbox.received.push(received);
    await (inbox.next.shift() ?? inbox.usually)(response, received);
    if (response.headersSent && response.statusCode < 300) inbox.accepted.push(received);
  });
  const receiver = {
    connections: 0,
    inbox() {
      const path = `/private-path-${inboxes.size}`;
      const { port } = server.address() as AddressInfo;
      inboxes.set(path, new Inbox(`http://127.0.0.1:${port}${path}`));
      return inboxes.get(path)!;
    },
  };
  server.on('connection', () => (receiver.connections += 1));
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  return receiver;
}
