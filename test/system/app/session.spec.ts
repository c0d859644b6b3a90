import { newLeague } from '../../support/league';
import { LONG } from './crowded';
import { useApp } from './harness';

const app = useApp();

it('joins two leagues on one phone, and says when an invitation is used up', async () => {
  const phone = await app.device();
  await phone.page.goto('/app');
  await phone.expectSound('no-league');
  let link = '';
  for (const name of [LONG.league, 'Saturday Skirmish']) {
    const league = await newLeague(app.server, { name });
    const { code } = await league.organizer.post(`${league.path}/invitations`, { uses: 1 });
    link = `/app/join#code=${code}`;
    await phone.page.goto(link);
    await phone.fill('Your name', 'Ines');
    if (name === LONG.league) await phone.expectSound('join');
    await phone.tap('Join');
    await phone.sees('Welcome, Ines');
  }
  await phone.page.goto(link);
  await phone.sees('This invitation no longer works');
  await phone.expectSound('join-dead');

  await phone.tap('Your leagues');
  await phone.expectSound('leagues');
  expect(await phone.page.getByText('as Ines').count()).toBe(2);
  await phone.tap(new RegExp(`^${LONG.league}`));
  await phone.sees('Welcome, Ines');
  await phone.page.goto('/app');
  await phone.page.getByRole('banner').getByText(LONG.league).waitFor();
  await phone.go('/no/such/screen');
  await phone.sees('Nothing here');
  await phone.expectSound('not-found');
});

it('adds a device by its link, and signs the first one out from there', async () => {
  const league = await newLeague(app.server);
  const { api } = await league.member('player', LONG.player);
  const [phone, tablet] = await Promise.all([app.device(api.token), app.device()]);
  await phone.tap(LONG.player);
  const asked = phone.page.waitForResponse(/\/invitations$/);
  await phone.tap('Add a device');
  await phone.page.getByRole('img', { name: /QR code/ }).waitFor();
  await phone.expectSound('add-device');
  await tablet.page.goto(`/app/join#code=${(await (await asked).json()).code}`);
  await tablet.sees(`This signs this device in as ${LONG.player}.`);
  await tablet.tap('Join');

  await tablet.tap(LONG.player);
  await tablet.sees('This one');
  await tablet.expectSound('account');
  await tablet.tap(/^Sign out (?!this device)/);
  await tablet.tap('Sign it out');
  await tablet.sees('Signed out');
  await phone.sees('This device was signed out.');
  await phone.expectSound('signed-out');
  expect((await api.send('GET', '/me')).status).toBe(401);
  await phone.tap('Forget this league here');
  await phone.sees('Join a league');
});
