import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { newLeague, TestLeague } from '../../support/league';
import { ADMIN_TOKEN } from '../../support/server';
import { until } from '../../support/until';
import { type Device, LAPTOP, PHONE, useApp } from './harness';

const app = useApp();

const invite = async (league: TestLeague, given = {}) =>
  `/app/join#code=${(await league.organizer.post(`${league.path}/invitations`, { uses: 20, ...given })).code}`;
const storage = (device: Device) =>
  device.page.evaluate<string>(
    'JSON.stringify(localStorage) + JSON.stringify(sessionStorage) + document.cookie',
  );
const holdsNoToken = (device: Device) =>
  until('the token to give way to a cookie', async () => !(await storage(device)).includes('pm_'));
const codeOn = (device: Device) => device.page.locator('p.sign-in-code').innerText();

it('keeps a player signed in, to the app and the sheets, after the browser clears its script storage', async () => {
  const league = await newLeague(app.server);
  const phone = await app.device();
  await phone.page.goto(await invite(league));
  await phone.fill('Your name', 'Ines');
  await phone.tap('Join');
  await phone.sees('Welcome, Ines');
  await holdsNoToken(phone);

  for (const path of ['/app', `/app${league.path}`]) {
    await phone.page.evaluate('localStorage.clear(), sessionStorage.clear()');
    await phone.page.goto(path);
    await phone.sees('Welcome, Ines');
  }
  await phone.tap(/^Found a company/);
  await phone.page.getByRole('textbox').first().fill('Iron Magpies');
  await phone.page.keyboard.press('Enter');
  await until(
    'the founding',
    async () => (await league.events()).at(-1).kind === 'company_founded',
  );
  expect((await phone.page.goto(league.path))!.status()).toBe(200);

  await phone.page.goto(`/app${league.path}/account`);
  await phone.tap('Sign out this device');
  await phone.tap('Sign it out');
  await phone.sees('Not signed in');
  expect((await phone.page.goto(league.path))!.status()).toBe(401);
  await phone.tap('Sign in through the app');
  await phone.sees('I am already a member');
  await phone.expectSound('not-signed-in');
});

it('moves a phone that version 2 signed in over to the cookie', async () => {
  const league = await newLeague(app.server);
  const { id, api } = await league.member('player', 'Ines');
  const phone = await app.device();
  await phone.page.goto('/');
  const stored = [
    {
      token: api.token,
      leagueId: league.id,
      leagueName: 'Test League',
      memberId: id,
      memberName: 'Ines',
    },
  ];
  await phone.page.evaluate(
    (json) => localStorage.setItem('paymaster:sessions', json),
    JSON.stringify(stored),
  );
  await phone.page.goto('/app');
  await phone.sees('Welcome, Ines');
  await holdsNoToken(phone);
  await phone.page.reload();
  await phone.sees('Welcome, Ines');
  expect((await api.get('/me')).id).toBe(id);
});

it('gets a player on a new host name back to their company, with no new member', async () => {
  const league = await newLeague(app.server);
  await league.company('Iron Magpies', [], await league.member('player', 'Ines'));
  const [desk, phone] = await Promise.all([
    app.device(league.organizer.token),
    app.device(null, PHONE, app.server.url),
  ]);
  const members = await league.organizer.all(`${league.path}/members`);

  await phone.page.goto(await invite(league));
  await phone.fill('Your name', 'ines');
  await phone.tap('Join');
  await phone.sees('The league has a member called Ines already.');
  await phone.expectSound('join-name-taken');
  await phone.tap('I am already a member');
  await phone.expectSound('already-a-member');
  await phone.tap('Ask to be let back in');
  const code = await codeOn(phone);
  await phone.page.reload();
  expect(await codeOn(phone)).toBe(code);
  await phone.expectSound('waiting-for-approval');

  await desk.sees(code);
  await desk.expectSound('approve-sign-in');
  await desk.tap(`Approve ${code}`);
  await phone.page.getByRole('heading', { name: 'Iron Magpies' }).waitFor();
  expect(await league.organizer.all(`${league.path}/members`)).toEqual(members);

  await phone.page.goto(await invite(league));
  await phone.sees('You are already in Test League');
  await phone.expectSound('already-in');
  await phone.tap(/^Test League/);
  await phone.page.getByRole('heading', { name: 'Iron Magpies' }).waitFor();
});

it('lets a signed-out player ask again, and an organizer say which twin it is', async () => {
  const league = await newLeague(app.server);
  const [, twin] = [await league.member('player', 'Sam'), await league.member()];
  await league.company('Iron Magpies', [], twin);
  await app.server.database.query("UPDATE members SET name = 'Sam' WHERE id = $1", [twin.id]);
  const [desk, phone] = await Promise.all([
    app.device(league.organizer.token),
    app.device(twin.api.token),
  ]);
  await league.organizer.delete(`/tokens/${(await twin.api.get('/me')).tokenId}`);
  await phone.sees('This device was signed out.');
  await phone.tap('Ask to be let back in');
  await desk.go('/desk/members');
  await desk.sees('Sam (2)');
  await desk.tap('Say who it is');
  await desk.sees('Player · Iron Magpies');
  await desk.expectSound('which-twin');
  await desk.tap('Choose Sam (2)');
  await desk.expectSound('who-it-is-confirm');
  await desk.tap('Approve as Sam (2)');
  await phone.page.getByRole('heading', { name: 'Iron Magpies' }).waitFor();
  expect(await league.organizer.all(`/members/${twin.id}/tokens`)).toHaveLength(1);
});

it('has the host let an organizer back in, and keeps the admin token through a link that is cut short', async () => {
  const league = await newLeague(app.server, { name: 'Hosted League' });
  const [host, phone] = await Promise.all([app.device(null, LAPTOP), app.device()]);
  for (const token of [ADMIN_TOKEN, ADMIN_TOKEN.slice(0, 9)]) {
    await host.page.goto('/');
    await host.page.goto(`/app/host#token=${token}`);
    await host.sees('This server');
  }
  await host.sees('That link is cut short');
  await host.expectSound('host-short-link');
  await host.page.reload();
  await host.tap(/^Hosted League/);

  await phone.page.goto(`/app${league.path}`);
  await phone.fill('Your name in the league', 'The organizer');
  await phone.tap('Ask to be let back in');
  await host.tap(`Approve ${await codeOn(phone)}`);
  await phone.sees('Welcome, The organizer');
  expect((await league.events()).at(-1).summary).toBe(
    'The host approved a new device for The organizer',
  );
});

it.each([false, true])(
  'finishes a join whose answer was lost, though it used the last place (reloading: %s)',
  async (reloads) => {
    const league = await newLeague(app.server);
    const phone = await app.device();
    await phone.page.goto(await invite(league, { uses: 1 }));
    await phone.fill('Your name', 'Ines');
    const mend = await phone.loseAnswers(/\/v1\/join$/);
    await phone.tap('Join');
    await phone.sees('No answer came');
    await mend();
    if (reloads) await phone.page.reload();
    else {
      await phone.page.evaluate(
        'dispatchEvent(new Event("visibilitychange")), dispatchEvent(new Event("online"))',
      );
    }
    await phone.tap('Join');
    await phone.sees('Welcome, Ines');
    expect(await league.organizer.all(`${league.path}/members`)).toHaveLength(2);
  },
);

it('lets no page of another origin act or read by the cookie, even on the same host', async () => {
  const league = await newLeague(app.server);
  const phone = await app.device(league.organizer.token);
  const { tokenId } = await league.organizer.get('/me');
  const neighbour = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<title>Next door</title>'),
  );
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  try {
    const { length: events } = await league.events();
    await phone.page.goto(
      app.origin.replace(/\d+$/, String((neighbour.address() as AddressInfo).port)),
    );
    const read = await phone.page.evaluate(
      async ({ origin, path, tokenId }) => {
        const credentials = 'include';
        const named = { 'paymaster-device': tokenId, 'content-type': 'application/json' };
        const tries = [
          fetch(`${origin}/v1${path}`, {
            credentials,
            method: 'PATCH',
            headers: named,
            body: '{"name":"Theirs"}',
          }),
          fetch(`${origin}/v1${path}/invitations`, {
            credentials,
            method: 'POST',
            mode: 'no-cors',
          }),
          fetch(`${origin}/sign-out`, { credentials, method: 'POST', mode: 'no-cors' }),
          fetch(`${origin}/v1/sessions`, { credentials }),
          fetch(origin + path, { credentials }),
        ];
        return Promise.all(
          tries.map((sent) =>
            sent.then(
              (reply) => reply.text(),
              () => '',
            ),
          ),
        );
      },
      { origin: app.origin, path: league.path, tokenId },
    );
    expect(read).toEqual(['', '', '', '', '']);
    expect(await league.events()).toHaveLength(events);
    await phone.page.goto(`${app.origin}/app`);
    await phone.sees('Welcome, The organizer');
  } finally {
    neighbour.closeAllConnections();
    neighbour.close();
  }
});

it('shuts a member out with a new invitation, hands their company over, and forgets them', async () => {
  const league = await newLeague(app.server);
  const pest = await league.member('player', 'Pest');
  const [company, heir] = [
    await league.company('Iron Magpies', [], pest),
    await league.member('player', 'Heir'),
  ];
  const oldLink = await invite(league);
  const desk = await app.device(league.organizer.token);
  await desk.go(`/desk/members/${pest.id}`);
  await desk.tap('Shut out');
  await desk.tap('Shut out');
  await desk.sees("The hall's old QR code lets nobody in now.");
  await desk.expectSound('shut-out');
  await desk.tap('Make a new invitation');
  await desk.sees('It lets in 20 players');
  await desk.tap('Close');

  await desk.tap('Forget this member');
  await desk.fill('Why?', 'They asked');
  await desk.expectSound('forget');
  await desk.tap('Forget them');
  await desk.sees('This member was forgotten');
  await desk.tap('Members');
  await desk.sees('Companies of former members');
  await desk.expectSound('members-with-former');
  await desk.tap(/^Iron Magpies/);
  await desk.tap('Hand over Iron Magpies');
  await desk.choose('To', 'Heir');
  await desk.fill('Why?', 'Took it on');
  await desk.expectSound('hand-over');
  await desk.tap('Hand it over');
  await desk.sees('Handed over');
  expect((await heir.api.get('/me')).companyId).toBe(company.id);

  await desk.page.goto(oldLink);
  await desk.sees('This device is already in');
});
