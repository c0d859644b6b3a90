import { setTimeout as sleep } from 'node:timers/promises';
import { newLeague, TestLeague } from '../support/league';
import { answering, hanging, POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import type { TestServer } from '../support/server';
import { embeddedStorage, postgresStorage, type Storage } from '../support/storage';
import { hook, seqsOf } from '../webhooks/hook';
import { useCluster } from './support/cluster';
import { serve, temporary } from './support/scene';

const cluster = useCluster();
const receiver = useReceiver();

/** The log at its fullest, since it must hold no address or secret. */
const settingsFor = async (storage: Storage | Promise<Storage>) => ({
  ...(await temporary(storage)),
  ...POSTS_TO_LOOPBACK,
  PAYMASTER_LOG_LEVEL: 'debug',
});

const through = ({ anonymous }: TestServer, { id, organizerId, organizer }: TestLeague) =>
  new TestLeague(id, organizerId, anonymous.as(organizer.token));

async function expectAllToArrive(storage: Storage | Promise<Storage>) {
  const env = await settingsFor(storage);
  const first = await serve(env);
  const league = await newLeague(first);
  const killed = await hook(league, receiver.inbox());
  killed.inbox.next = [answering(204), answering(500), ({ socket }) => socket!.destroy(), hanging];
  await league.company('Iron Magpies', ['scout']);
  await killed.inbox.hasReceived(4);
  await first.stop('SIGKILL');

  // While the dead process's lease runs out, a second webhook hangs until the server gives up on it.
  const second = await serve(env);
  const again = through(second, league);
  const timedOut = await hook(again, receiver.inbox());
  timedOut.inbox.next = [hanging];
  await again.company('Dust Devils', ['tank'], await again.member('player', 'Sam'));
  expect(await timedOut.caughtUp()).toMatchObject({
    lastFailure: 'The receiver did not answer within 15 s',
  });

  const events = await again.events('?after=2');
  await killed.inbox.hasAccepted(events.length);
  for (const [{ inbox, verify }, due] of [
    [killed, events],
    [timedOut, await timedOut.events()],
  ] as const) {
    const tried = inbox.received.map((each) => verify(each).data.seq);
    expect(tried).toEqual(tried.toSorted((a, b) => a - b));
    expect(inbox.accepted.map(({ body }) => body.data)).toEqual(due);
  }
  expect(seqsOf(killed.inbox.received).slice(0, 6)).toEqual([3, 4, 4, 4, 4, 5]);
  expect(first.output() + second.output()).not.toMatch(/private-path|whsec_/);
}

async function expectEachOnce(storage: Promise<Storage>) {
  const env = await settingsFor(storage);
  const servers = await Promise.all([serve(env), serve(env)]);
  const league = await newLeague(servers[0]);
  const [one, other] = servers.map((server) => through(server, league));
  // Each process sets one up, so that neither is idle.
  const hooks = [await hook(one, receiver.inbox()), await hook(other, receiver.inbox())];
  let overlaps = 0;
  for (const { inbox } of hooks) {
    let open = 0;
    inbox.usually = async (response) => {
      if (++open > 1) overlaps += 1;
      await sleep(60);
      open -= 1;
      response.end();
    };
  }
  for (let pair = 0; pair < 20; pair++) {
    await Promise.all([one.member('player', `A${pair}`), other.member('player', `B${pair}`)]);
  }
  await hooks[0].inbox.hasAccepted(30);
  expect(await servers[0].stop()).toBe(0);
  await other.member('player', 'Last');

  for (const [index, { inbox, verify }] of hooks.entries()) {
    const due = await other.events(`?after=${index + 2}`);
    await inbox.hasAccepted(due.length);
    expect(inbox.received.map((each) => verify(each).data)).toEqual(due);
  }
  expect(overlaps).toBe(0);
}

// Both databases at once, since most of the time goes in waiting for a timeout and a lease.
it('delivers every event in order and signed, through failures, hangs and a kill', async () => {
  await Promise.all([
    expectAllToArrive(embeddedStorage()),
    expectAllToArrive(postgresStorage(cluster.url)),
  ]);
});

it('delivers each event once from two processes, and goes on when one stops', async () => {
  await expectEachOnce(postgresStorage(cluster.url));
});
