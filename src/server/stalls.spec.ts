import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { cutStalls } from './stalls';

const STALL_MS = 50;
const server = createServer();
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

/** The server's end of a request, whose client sends no body and reads nothing. */
async function stalled(bodyBytes: number) {
  const client = connect((server.address() as AddressInfo).port, '127.0.0.1').on(
    'error',
    () => undefined,
  );
  client.write(`POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${bodyBytes}\r\n\r\n`);
  const [request, response] = (await once(server, 'request')) as [IncomingMessage, ServerResponse];
  cutStalls(STALL_MS)(request, response, () => undefined);
  return { client, response, socket: request.socket };
}

it('cuts off a body that stops coming', async () => {
  const { client, socket } = await stalled(10);
  await once(socket, 'close');
  expect(socket.bytesWritten).toBe(0);
  client.destroy();
});

it('lets slow work be, and then cuts off an answer that is not taken', async () => {
  const { client, response, socket } = await stalled(0);
  await sleep(3 * STALL_MS);
  expect(socket.destroyed).toBe(false);
  response.end(Buffer.alloc(30e6));
  await once(socket, 'close');
  client.destroy();
});
