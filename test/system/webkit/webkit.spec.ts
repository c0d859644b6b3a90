import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newLeague } from '../../support/league';
import { useOwnServer } from '../../support/own-server';
import { noteStrayTaps } from '../app/harness';
import { launchWebKit } from './webdriver';

const server = useOwnServer();
let phone: Awaited<ReturnType<typeof launchWebKit>>;
beforeAll(async () => {
  phone = await launchWebKit(server.url);
  await phone.start();
});
afterAll(() => phone?.close());

async function photograph(name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.webkit.png`), await phone.screenshot());
}

it('plays a whole game in WebKit, from the invitation to the closed wash-up', async () => {
  const league = await newLeague(server);
  const rival = await league.company('Dust Devils', ['sentry']);
  const { code } = await league.organizer.post(`${league.path}/invitations`, {});
  await phone.open(`http://club.test/app/join#code=${code}`);
  expect(await phone.run('return isSecureContext')).toBe(false);
  await phone.run(`(${noteStrayTaps})()`);
  await phone.fill('Your name', 'Ines');
  await phone.tap('Join');
  await phone.tap('Found a company');
  await phone.fill('Company name', 'Iron Magpies');
  await phone.tap('Found the company');
  await phone.tap('Shop');
  await phone.tap('Sentry SNT-04');
  await phone.sees('Treasury after');
  await photograph('buy');
  await phone.tap('Buy');
  await phone.sees('1 unit owned');

  await phone.tap('Games');
  await phone.tap('Propose a game');
  await phone.tap('Dust Devils');
  await phone.tap('Propose, and pick your force');
  await phone.tap('Sentry SNT-04');
  await phone.tap('Federated Suns');
  await phone.tap('Sign');
  await phone.sees('Waiting for Dust Devils to sign.');
  const [{ id, attacker }] = await rival.api.all(`${league.path}/missions`);
  const signature = { side: 'defender', employer: 'Liao', unitIds: rival.units };
  await rival.api.post(`/missions/${id}/sign`, signature);

  await phone.tap('Report the game');
  await phone.tap('Success', 'Attacker: ');
  await phone.tap('Failure', 'Defender: ');
  await phone.tap('Attacker', 'The field is held by');
  await phone.tap('Armor');
  await photograph('report');
  await phone.tap('Save and review');
  await phone.sees('The money');
  await phone.tap('Confirm');
  await phone.sees('Waiting for Dust Devils to confirm');
  await rival.api.post(`/missions/${id}/confirm`, { side: 'defender', version: 1 });
  await phone.tap('Go to the wash-up');
  await phone.tap('Take the defaults');
  await phone.sees('Closing treasury');
  await photograph('washup');

  const company = await rival.api.get(`/companies/${attacker.companyId}`);
  expect(company).toMatchObject({ gamesPlayed: 1, openWashupId: null });
  expect(await rival.api.all(`/companies/${company.id}/ledger?category=repair`)).toHaveLength(1);
  await phone.sees(company.treasury.toLocaleString('en-US'));

  await phone.tap('Ines');
  await phone.tap('Add a device');
  await phone.tap('Copy the link');
  await phone.sees('Copied');
  // The cookie alone signs it in, as after Safari has cleared its storage.
  await phone.run('localStorage.clear()');
  await phone.open('http://club.test/app');
  await phone.sees('What to do next');
});
