import { newLeague } from '../../support/league';
import { useApp } from './harness';

const app = useApp();

it('signs in from a link on plain HTTP, and keeps the token out of the address', async () => {
  const league = await newLeague(app.server, { name: '<b>Tuesday</b> Night' });
  const { api } = await league.company('Iron Magpies');
  const phone = await app.device(api.token);
  expect(await phone.page.evaluate('isSecureContext')).toBe(false);
  expect(phone.page.url()).toBe(`${app.origin}/app/leagues/${league.id}`);
  await phone.page.goto('/app');
  await phone.sees('<b>Tuesday</b> Night');
  await phone.expectSound('signed-in');
});

it('changes by itself, says when it is offline, and catches up', async () => {
  const league = await newLeague(app.server);
  const phone = await app.device(league.organizer.token);
  await phone.tap('League');
  await phone.sees('Nobody has founded a company yet.');
  await league.company('Iron Magpies');
  await phone.sees('Iron Magpies');

  await phone.page.context().setOffline(true);
  await phone.sees('Offline.');
  await league.company('Dust Devils');
  await phone.expectSound('offline');
  await phone.page.context().setOffline(false);
  await phone.sees('Dust Devils');
  expect(await phone.page.getByText('Offline.').count()).toBe(0);
});

it('serves each screen under a strict policy, and no screen for a missing file', async () => {
  const screen = await fetch(`${app.server.url}/app/leagues/any/games`);
  expect(screen.status).toBe(200);
  expect(screen.headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
  expect(screen.headers.get('content-security-policy')).not.toMatch(/unsafe/);
  expect((await fetch(`${app.server.url}/app/assets/gone.js`)).status).toBe(404);
});
