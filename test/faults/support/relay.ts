import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { afterTest } from './scene';

/** Stands between a server and a test's own PostgreSQL, to cut the line or let nothing through. */
export async function relayTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const relay = { url: '', isFrozen: false, cutNextCommit: null as 'before' | 'after' | null };
  const listener = createServer((server) => {
    const database = connect(Number(target.port), target.hostname);
    const cut = () => [server, database].forEach((socket) => socket.destroy());
    let answersPass = true;
    for (const socket of [server, database]) socket.on('error', cut).on('close', cut);
    database.on('data', (answer) => (answersPass ? server.write(answer) : cut()));
    server.on('data', (message) => {
      if (relay.isFrozen) return;
      const when = message.includes('COMMIT\0') ? relay.cutNextCommit : null;
      if (when) relay.cutNextCommit = null;
      if (when === 'before') return cut();
      answersPass = when !== 'after';
      database.write(message);
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  afterTest(() => listener.close());
  const url = new URL(target);
  url.port = String((listener.address() as AddressInfo).port);
  return Object.assign(relay, { url: url.href });
}
