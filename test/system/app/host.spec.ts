import { ADMIN_TOKEN } from '../../support/server';
import { copiedLink } from './desk-steps';
import { useApp } from './harness';

const app = useApp();

async function asHost() {
  const device = await app.device();
  await device.page.goto(`/app/host#token=${ADMIN_TOKEN}`);
  await device.sees('This server');
  return device;
}

it('leads from an empty server to a player in a league', async () => {
  const host = await asHost();
  expect(host.page.url()).toBe(`${app.origin}/app/host`);
  await host.sees('There is no league yet.');
  await host.expectSound('host-empty');
  await host.fill("League's name", '<b>Thursday</b> Night Mercenaries');
  await host.fill("Organizer's name", 'Alex');
  await host.choose('Era', 'To 3067: the Civil War');
  await host.tap('Make the league');

  await host.sees('Step 1 of 2');
  await host.expectSound('desk-step-1');
  await host.tap("Use the demo's designs");
  await host.sees('7 designs added');
  await host.expectSound('desk-step-2');
  await host.tap('Invite the players');
  await host.tap('Show the QR code');
  await host.sees('It lets in 20 players');
  await host.expectSound('invitation');

  const phone = await app.device();
  await phone.page.goto(await copiedLink(host));
  await phone.fill('Your name', 'Morgan');
  await phone.tap('Join');
  await phone.sees('Welcome, Morgan');
  await host.tap('Close');
  await host.sees('For 19 more players');
  await host.expectSound('invitations');
});
