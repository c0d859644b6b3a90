import type { ServerResponse } from 'node:http';
import { newLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { answering, POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { workedExampleIn } from '../support/worked-example';
import { hook, seqsOf } from './hook';

const server = useOwnServer(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

// Each test has a league of its own, and spends most of its time waiting for the next delivery.
it.concurrent('posts each event as the events route shows it, in order and signed', async () => {
  const league = await newLeague(server);
  const { inbox, events, verify, caughtUp } = await hook(league, receiver.inbox());
  const { attacker, defender } = await workedExampleIn(league);
  await league.play(attacker, defender);
  const memberIds = [attacker.ownerId, defender.ownerId];
  const duel = await league.organizer.post(`${league.path}/scenarios`, {
    kind: 'bidding_war',
    memberIds,
  });
  await defender.api.post(`/scenarios/${duel.id}/moves`, {
    type: 'pick_coffin',
    coffin: 'centerline_1',
  });
  await attacker.api.post(`/scenarios/${duel.id}/moves`, { type: 'seal_allocation', tokens: 2 });

  expect(await caughtUp()).toMatchObject({ lastDeliveryAt: expect.any(String), lastFailure: null });
  const listed = await events();
  expect(inbox.received.at(-1)!.body.data.summary).toMatch(/sealed/);
  expect(inbox.received.at(-1)!.text).not.toMatch(/tokens|effects/);
  expect(inbox.received.map(verify)).toEqual(
    listed.map((event) => ({ type: event.kind, timestamp: event.recordedAt, data: event })),
  );
  expect(inbox.received.map(({ headers }) => headers['webhook-id'])).toEqual(
    listed.map(({ id }) => id),
  );
});

it.concurrent('posts only the kinds that were asked for, and only its own league', async () => {
  const [league, other] = [await newLeague(server), await newLeague(server)];
  const { inbox, caughtUp } = await hook(league, receiver.inbox(), { kinds: ['company_founded'] });
  await other.company('Strangers');
  await league.company('Iron Magpies', ['scout']);
  await caughtUp();
  expect(inbox.received.map(({ body }) => body.data.companies[0].name)).toEqual(['Iron Magpies']);
});

it.concurrent(
  'tries the same message again after growing waits, and lets none overtake it',
  async () => {
    const league = await newLeague(server);
    const { inbox, becomes, caughtUp, verify } = await hook(league, receiver.inbox());
    inbox.next = [answering(500), answering(404)];
    await league.member();
    await league.member();
    expect(await becomes('failing', ({ nextTryAt }) => nextTryAt)).toMatchObject({
      offReason: null,
    });

    expect(await caughtUp()).toMatchObject({
      nextTryAt: null,
      lastFailure: 'The receiver answered 404',
    });
    expect(inbox.received.map((each) => verify(each).data.seq)).toEqual([3, 3, 3, 4]);
    const [first, second, third] = inbox.received;
    expect(third.headers['webhook-id']).toBe(first.headers['webhook-id']);
    expect(second.at - first.at).toBeGreaterThan(990);
    expect(third.at - second.at).toBeGreaterThan(1990);
  },
);

it.concurrent('switches a dead receiver off, and goes on where it stopped', async () => {
  const league = await newLeague(server);
  const witness = await hook(league, receiver.inbox());
  const { id, path, inbox, becomes, caughtUp } = await hook(league, receiver.inbox());
  await server.database.query('UPDATE webhooks SET failures = 83 WHERE id = $1', [id]);
  inbox.next = [answering(503)];
  await league.member();
  expect(await becomes('off', ({ offReason }) => offReason)).toMatchObject({
    offReason: 'failing',
    nextTryAt: null,
  });
  await server.database.query('UPDATE webhooks SET next_try_at = NULL WHERE id = $1', [id]);
  await league.member();
  await witness.caughtUp();
  expect(seqsOf(inbox.received)).toEqual([4]);

  await league.organizer.post(`${path}/resume`);
  await caughtUp();
  expect(seqsOf(inbox.accepted)).toEqual([4, 5, 6]);
});

it.concurrent('stops at a 410, and can skip what it has missed', async () => {
  const league = await newLeague(server);
  const { path, inbox, becomes, caughtUp } = await hook(league, receiver.inbox());
  inbox.next = [answering(410)];
  await league.member();
  expect((await becomes('off', ({ offReason }) => offReason)).offReason).toBe('gone');
  await league.organizer.post(`${path}/resume`, { skipMissed: true });
  await league.member();
  await caughtUp();
  expect(seqsOf(inbox.received)).toEqual([3, 5]);
});

it.concurrent(
  'lets a receiver that hangs delay no write, no read and no other webhook',
  async () => {
    const league = await newLeague(server, { name: 'Patient' });
    const slow = await hook(league, receiver.inbox());
    const held: ServerResponse[] = [];
    slow.inbox.usually = (response) => void held.push(response);
    const quick = await hook(league, receiver.inbox());
    const test = league.organizer.post(`${slow.path}/test`);
    await slow.inbox.hasReceived(2);

    await league.company('Iron Magpies');
    await quick.caughtUp();
    expect(quick.inbox.accepted).toHaveLength(2);
    expect(await slow.state()).toMatchObject({ lastDeliveryAt: null, lastFailure: null });

    slow.inbox.usually = answering(204);
    for (const response of held) response.end();
    expect(await test).toMatchObject({ delivered: true });
    await slow.caughtUp();
    expect(slow.inbox.received).toHaveLength(4);
  },
);
