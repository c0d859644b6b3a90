import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { answering, POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { hook, seqsOf } from './hook';

const server = useOwnServer(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

// Each test has a league of its own, and spends most of its time waiting for the next delivery.
describe('setting a webhook up', () => {
  it.concurrent('shows its secret once, and no more of its address than the host', async () => {
    const league = await newLeague(server);
    const { url } = receiver.inbox();
    const send = (query = '') =>
      league.organizer.send(
        'POST',
        `${league.path}/webhooks${query}`,
        { url, format: 'standard' },
        { 'idempotency-key': 'once' },
      );
    expect(await send('?dryRun=true')).toMatchObject({ status: 200, body: { secret: null } });
    expect(await league.organizer.all(`${league.path}/webhooks`)).toEqual([]);

    const [first, retry] = [await send(), await send()];
    const { secret, ...shown } = first.body;
    expect(first.status).toBe(201);
    expect(secret).toMatch(/^whsec_[\w+/]{43}=$/);
    expect(retry.body).toEqual({ ...shown, secret: null });
    expect(shown).toMatchObject({ host: new URL(url).host, offReason: null, lastDeliveryAt: null });
    expect(await league.organizer.all(`${league.path}/webhooks`)).toEqual([shown]);

    const event = await league.organizer.get(`/events/${(await league.events()).at(-1).id}`);
    expect(event).toMatchObject({ summary: 'The organizer set up a webhook', effects: [] });
    const backup = (await server.admin.send('GET', `${league.path}/backup`)).bytes.toString();
    const keys = JSON.stringify(await server.database.query('SELECT * FROM idempotency_keys'));
    expect(backup).toContain('webhook_added');
    expect(backup).not.toContain('127.0.0.1');
    for (const kept of [backup, keys]) expect(kept).not.toMatch(/private-path|whsec_/);
    expect(await league.organizer.get(`${league.path}/verify`)).toMatchObject({ ok: true });
  });

  it.concurrent('refuses bad input and a sixth webhook, and stores nothing of them', async () => {
    const league = await newLeague(server);
    const { url } = receiver.inbox();
    const add = (given = {}) =>
      league.organizer.post(`${league.path}/webhooks`, { url, format: 'standard', ...given });
    for (const [given, pointer] of [
      [{ url: 'my bot' }, '/url'],
      [{ url: `${url}?${'x'.repeat(2000)}` }, '/url'],
      [{ format: 'slack' }, '/format'],
      [{ kinds: [] }, '/kinds'],
      [{ kinds: ['game_won'] }, '/kinds/0'],
    ] as const) {
      expect((await expectRefusal(add(given), 400, 'invalid_request')).errors).toMatchObject([
        { pointer },
      ]);
    }
    await expectRefusal(add({ url: url.replace('http', 'ftp') }), 422, 'address_not_allowed');
    expect(await league.events()).toHaveLength(1);

    const five = [await add(), await add(), await add(), await add(), await add()];
    await expectRefusal(add(), 422, 'too_many_webhooks');
    await league.organizer.delete(`/webhooks/${five[0].id}`);
    expect((await add()).offReason).toBeNull();
  });
});

describe('a test message', () => {
  it.concurrent('is signed, says what came of it, and is limited', async () => {
    const league = await newLeague(server);
    const { path, inbox, verify, state } = await hook(league, receiver.inbox());
    const test = () => league.organizer.post(`${path}/test`);
    expect(await test()).toEqual({ delivered: true, failure: null });
    expect(verify(inbox.received[0])).toMatchObject({
      type: 'test',
      data: { leagueId: league.id },
    });

    inbox.usually = (response) => response.writeHead(500).end('What the receiver wrote');
    const failure = 'The receiver answered 500';
    for (let sent = 1; sent < 10; sent++) {
      expect(await test()).toEqual({ delivered: false, failure });
    }
    await expectRefusal(test(), 429, 'rate_limited');
    expect(inbox.received).toHaveLength(10);
    expect(await state()).toMatchObject({
      lastDeliveryAt: expect.any(String),
      lastFailure: failure,
      nextTryAt: null,
      offReason: null,
    });
  });

  it.concurrent('follows no redirect, reads no body, and survives a broken answer', async () => {
    const league = await newLeague(server);
    const { path, inbox } = await hook(league, receiver.inbox());
    const elsewhere = receiver.inbox();
    const upgrade = 'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n';
    inbox.next = [
      answering(307, { location: elsewhere.url }),
      (response) => response.writeHead(200).write('A body that never ends'),
      answering(200, { 'x-long': 'x'.repeat(20_000) }),
      ({ socket }) => socket!.end('Not HTTP at all'),
      ({ socket }) => socket!.destroy(),
      ({ socket }) => socket!.write(upgrade),
    ];
    const failures = [];
    while (inbox.next.length > 0) {
      failures.push((await league.organizer.post(`${path}/test`)).failure);
    }
    expect(failures).toEqual([
      'The receiver answered 307, a redirect, which is not followed',
      null,
      "The receiver's answer could not be read",
      "The receiver's answer could not be read",
      'The receiver closed the connection without an answer',
      'The receiver closed the connection without an answer',
    ]);
    expect(elsewhere.received).toEqual([]);
  });
});

describe('a webhook ends', () => {
  it.concurrent('when it is removed, which erases its address and can be retried', async () => {
    const league = await newLeague(server);
    const [removed, kept] = [
      await hook(league, receiver.inbox()),
      await hook(league, receiver.inbox()),
    ];
    await removed.caughtUp();
    const remove = (key: string) =>
      league.organizer.send('DELETE', removed.path, undefined, { 'idempotency-key': key });
    const [first, retry, again] = [await remove('a'), await remove('a'), await remove('b')];
    expect([first.status, retry.status, again.status]).toEqual([200, 200, 404]);
    await expectRefusal(league.organizer.post(`${removed.path}/test`), 404, 'not_found');
    await expectRefusal(league.organizer.post(`${removed.path}/resume`), 404, 'not_found');

    await kept.caughtUp();
    expect(removed.inbox.received.map(({ body }) => body.type)).toEqual(['webhook_added']);
    expect(await removed.state()).toBeUndefined();
    expect(
      await server.database.query('SELECT url, secret FROM webhooks WHERE id = $1', [removed.id]),
    ).toEqual([{ url: '', secret: '' }]);
  });

  it.concurrent.each([
    ['is demoted', 'PATCH', '', { role: 'player' }],
    ['is shut out', 'DELETE', '/token', undefined],
    ['is forgotten', 'POST', '/forget', { reason: 'They asked' }],
  ])('when its organizer %s, until another takes it over', async (_how, method, route, body) => {
    const league = await newLeague(server);
    const leaver = await league.member('organizer');
    const witness = await hook(league, receiver.inbox());
    const theirs = await hook(league, receiver.inbox(), {}, leaver.api);
    await league.organizer.send(method, `/members/${leaver.id}${route}`, body);
    await league.member();
    await witness.caughtUp();
    expect(await theirs.state()).toMatchObject({ offReason: 'no_organizer' });
    expect(theirs.inbox.received).toEqual([]);

    expect(await league.organizer.post(`${theirs.path}/resume`)).toMatchObject({
      offReason: null,
      organizerId: league.organizerId,
    });
    await theirs.caughtUp();
    expect(seqsOf(theirs.inbox.received)).toEqual((await theirs.events()).map(({ seq }) => seq));
  });

  it.concurrent('with its league, and a restored copy has none', async () => {
    const league = await newLeague(server, { name: 'Doomed' });
    const { id } = await hook(league, receiver.inbox());
    const backup = (await server.admin.send('GET', `${league.path}/backup`)).bytes;
    await server.admin.delete(`${league.path}?name=Doomed&dryRun=true`);
    expect(await league.organizer.all(`${league.path}/webhooks`)).toHaveLength(1);
    await server.admin.delete(`${league.path}?name=Doomed`);
    expect(await server.database.query('SELECT id FROM webhooks WHERE id = $1', [id])).toEqual([]);
    await server.admin.post('/leagues/restore', backup);
    expect(await league.organizer.all(`${league.path}/webhooks`)).toEqual([]);
  });

  it.concurrent('when the league goes back to a backup, and then starts afresh', async () => {
    const league = await newLeague(server, { name: 'Twice' });
    const { lastBackup: name } = await server.admin.delete(`${league.path}?name=Twice`);
    await server.admin.post('/backups/restore', { name });
    const { path, inbox, state, caughtUp } = await hook(league, receiver.inbox());
    await league.member();
    await caughtUp();

    await server.admin.post('/backups/restore', { name });
    const witness = await hook(league, receiver.inbox());
    for (let more = 0; more < 3; more++) await league.member();
    await witness.caughtUp();
    expect(await state()).toMatchObject({ offReason: 'went_back' });

    await league.organizer.post(`${path}/resume`);
    await league.member('player', 'Newcomer');
    await caughtUp();
    expect(inbox.received.map(({ body }) => body.data.summary)).toEqual([
      'A player 1 joined as player',
      'Newcomer joined as player',
    ]);
  });
});
