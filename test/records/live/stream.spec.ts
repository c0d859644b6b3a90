import { expectRefusal } from '../../support/expect';
import { newLeague, type TestLeague } from '../../support/league';
import { startOwnServer, useOwnServer } from '../../support/own-server';
import { POSTGRES_URL } from '../../support/storage';
import { listen } from './listener';

const server = useOwnServer();
const streamOf = (league: TestLeague, query = '') => `${league.path}/events/stream${query}`;
const seqsOf = (frames: any[]) => frames.map(({ id }) => Number(id));
const rename = (league: TestLeague, name: string) => league.organizer.patch(league.path, { name });

it('sends new events as the list gives them, and none that was rolled back', async () => {
  const league = await newLeague(server);
  const stream = await listen(league.organizer, streamOf(league));
  expect(stream.response.headers.get('content-type')).toBe('text/event-stream; charset=utf-8');
  expect([await stream.frame(), await stream.frame()]).toEqual([{ retry: '2000' }, { id: '1' }]);

  const companies = `${league.path}/companies`;
  await league.organizer.post(`${companies}?dryRun=true`, { name: 'Only a thought' });
  await league.organizer.post(companies, { name: 'Line\n\nid: 99\rdata: {}' });
  await expectRefusal(league.organizer.post(companies, { name: 'Two' }), 409, 'company_exists');
  await rename(await newLeague(server), 'Another league');
  await rename(league, 'Renamed');

  const listed = await league.events('?after=1');
  expect(listed.map(({ kind }) => kind)).toEqual(['company_founded', 'league_changed']);
  expect(await stream.take(2)).toEqual(listed.map((data) => ({ id: `${data.seq}`, data })));
  await stream.close();
});

it('sends a long past and then concurrent writes, each once and in order', async () => {
  const league = await newLeague(server);
  const renames = (count: number) =>
    Promise.all(Array.from({ length: count }, (_, n) => rename(league, `Name ${n}`)));
  // No more than 200 of a league's writes may wait at once.
  await renames(105);
  await renames(100);
  const [stream] = await Promise.all([
    listen(league.organizer, streamOf(league, '?after=0')),
    renames(20),
  ]);
  expect(seqsOf(await stream.take(226))).toEqual(Array.from({ length: 226 }, (_, n) => n + 1));
  await stream.close();
});

it('resumes from Last-Event-ID, which counts before ?after=', async () => {
  const league = await newLeague(server);
  for (const name of ['Two', 'Three', 'Four']) await rename(league, name);
  const stream = await listen(league.organizer, streamOf(league, '?after=0'), {
    'last-event-id': '2',
  });
  expect(seqsOf(await stream.take(2))).toEqual([3, 4]);
  await stream.close();
});

it.each([
  ['', 'soon', '/Last-Event-ID'],
  ['', '2', '/Last-Event-ID'],
  ['?after=2', '', '/after'],
  ['?after=-1', '', '/after'],
])('refuses to start at "%s" or "%s", which is no place in the log', async (query, id, pointer) => {
  const league = await newLeague(server);
  const headers = { 'last-event-id': id };
  const reply = await league.organizer.send('GET', streamOf(league, query), undefined, headers);
  expect(reply).toMatchObject({ status: 400, body: { errors: [{ pointer }] } });
});

it('is closed to outsiders of a private league', async () => {
  const [league, other] = [await newLeague(server), await newLeague(server)];
  await expectRefusal(server.anonymous.get(streamOf(league)), 401, 'unauthenticated');
  await expectRefusal(other.organizer.get(streamOf(league)), 404, 'not_found');
});

it.each(['DELETE', 'POST'])('ends at a %s of the token, and sends nothing after', async (verb) => {
  const league = await newLeague(server);
  const member = await league.member();
  const stream = await listen(member.api, streamOf(league));
  await league.organizer.send(verb, `/members/${member.id}/token`);
  await rename(league, 'A secret');
  expect(await stream.take()).toMatchObject([{ event: 'problem', data: { status: 401 } }]);
});

it('ends for outsiders when the league turns private, and goes on for members', async () => {
  const league = await newLeague(server, { public: true });
  const visitor = await listen(server.anonymous, streamOf(league));
  const neighbour = await listen((await newLeague(server)).organizer, streamOf(league));
  const member = await listen(league.organizer, streamOf(league));
  await league.organizer.patch(league.path, { public: false });
  expect(await visitor.take()).toMatchObject([{ event: 'problem', data: { status: 401 } }]);
  expect(await neighbour.take()).toMatchObject([{ event: 'problem', data: { status: 404 } }]);
  expect(await member.take(1)).toMatchObject([{ data: { kind: 'league_changed' } }]);
  await member.close();
});

it('gives one caller 100 streams, and another when one of them has ended', async () => {
  const league = await newLeague(server);
  const open = () => listen(league.organizer, streamOf(league));
  const streams = await Promise.all(Array.from({ length: 100 }, open));
  await expectRefusal(league.organizer.get(streamOf(league)), 429, 'rate_limited');
  await Promise.all(streams.map((stream) => stream.close()));
  await rename(league, 'Quiet again');
  const next = await open();
  expect(next.response.status).toBe(200);
  await next.close();
});

it("counts a tool's streams apart from its member's", async () => {
  const league = await newLeague(server);
  const { organizer } = league;
  const { id } = await organizer.get('/me');
  const { token } = await organizer.post(`/members/${id}/tokens`, {
    device: 'A bot',
    scope: 'read',
  });
  const tool = organizer.as(token);
  const streams = await Promise.all(
    Array.from({ length: 100 }, () => listen(tool, streamOf(league))),
  );
  await expectRefusal(tool.get(streamOf(league)), 429, 'rate_limited');
  const own = await listen(organizer, streamOf(league));
  expect(own.response.status).toBe(200);
  await Promise.all([own, ...streams].map((stream) => stream.close()));
});

// The embedded database has one process by design.
(POSTGRES_URL ? describe : describe.skip)('on PostgreSQL', () => {
  it("sends another server's writes, and ends when its own server stops", async () => {
    const other = await startOwnServer(server.storage);
    const league = await newLeague(server);
    const stream = await listen(other.admin.as(league.organizer.token), streamOf(league));
    await rename(league, 'Elsewhere');
    expect(await stream.take(1)).toMatchObject([{ id: '2', data: { kind: 'league_changed' } }]);
    await other.close();
    expect(await stream.take()).toEqual([]);
  });
});
