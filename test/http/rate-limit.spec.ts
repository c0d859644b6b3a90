import { useOwnServer } from '../support/own-server';

const server = useOwnServer({
  PAYMASTER_RATE_LIMIT: '3',
  PAYMASTER_CORS_ORIGINS: 'https://roster.example',
});

it('gives each token its own allowance, and says when to come back', async () => {
  const { organizer } = await server.admin.post('/leagues', {
    name: 'Busy',
    organizerName: 'Alex',
  });
  const replies = [];
  for (let count = 0; count < 4; count++) {
    replies.push(await server.admin.as(organizer.token).send('GET', '/me'));
  }
  expect(
    replies.map(({ status, headers }) => `${status} ${headers.get('ratelimit-remaining')}`),
  ).toEqual(['200 2', '200 1', '200 0', '429 0']);
  expect(replies[3].body.code).toBe('rate_limited');
  expect(Number(replies[3].headers.get('retry-after'))).toBeGreaterThanOrEqual(1);
  expect((await server.admin.send('GET', '/leagues')).status).toBe(200);
});

it("counts a member's tools together, and apart from the member", async () => {
  const { organizer } = await server.admin.post('/leagues', {
    name: 'Bots',
    organizerName: 'Alex',
  });
  const phone = server.admin.as(organizer.token);
  const connect = () =>
    phone.post(`/members/${organizer.id}/tokens`, { device: 'A bot', scope: 'read' });
  const [first, second] = [await connect(), await connect()];
  const statuses = [];
  for (const { token } of [first, first, second, second, organizer]) {
    statuses.push((await phone.as(token).send('GET', '/me')).status);
  }
  expect(statuses).toEqual([200, 200, 200, 429, 200]);
});

it('counts unknown tokens against their address, before any other fault', async () => {
  const statuses = [];
  for (const token of ['a', 'b', null, 'd']) {
    statuses.push((await server.admin.as(token).send('POST', '/leagues', 'text')).status);
  }
  expect(statuses).toEqual([415, 415, 415, 429]);
  expect((await fetch(`${server.url}/health`)).status).toBe(200);
});

it('lets only the configured origins read answers', async () => {
  const allowed = async (origin: string) =>
    (await fetch(`${server.url}/health`, { headers: { origin } })).headers.get(
      'access-control-allow-origin',
    );
  expect([await allowed('https://roster.example'), await allowed('https://other.example')]).toEqual(
    ['https://roster.example', null],
  );
});
