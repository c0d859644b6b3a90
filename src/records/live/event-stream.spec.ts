import { once } from 'node:events';
import { createServer, get, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { EventStream } from './event-stream';

const server = createServer();
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

/** Both ends of a stream, whose client reads nothing until it is told to. */
async function connect(heartbeatMs?: number) {
  const request = get({ host: '127.0.0.1', port: (server.address() as AddressInfo).port });
  const [, response] = (await once(server, 'request')) as [unknown, ServerResponse];
  const stream = new EventStream(response, heartbeatMs);
  const [client] = (await once(request, 'response')) as [IncomingMessage];
  return { stream, response, client };
}

/** More than the buffers of a socket hold. */
const flood = (stream: EventStream) => stream.send([{ data: { text: 'x'.repeat(30e6) } }]);

it('beats while there is nothing to send', async () => {
  const { stream, client } = await connect(5);
  let text = '';
  for await (const chunk of client) if ((text += chunk).split('beat').length > 2) stream.end();
  expect(text).toMatch(/^retry: 2000\n\n(: heartbeat\n\n){2,}$/);
});

it('holds the sender back until the client reads', async () => {
  const { stream, client } = await connect();
  const sent = flood(stream).then(() => 'sent');
  expect(await Promise.race([sent, sleep(100, 'held')])).toBe('held');
  client.resume();
  expect(await sent).toBe('sent');
  stream.end();
});

it('ends without waiting for a client that has stopped reading', async () => {
  const { stream, response, client } = await connect();
  const sent = flood(stream);
  stream.end();
  await expect(sent).rejects.toThrow('aborted');
  expect(response.destroyed).toBe(true);
  client.destroy();
});

it('aborts when the client goes', async () => {
  const { stream, client } = await connect();
  client.destroy();
  await once(stream.signal, 'abort');
  await expect(stream.send([{ id: 1 }])).rejects.toThrow('aborted');
});
