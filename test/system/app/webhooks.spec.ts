import { Webhook } from 'standardwebhooks';
import { newLeague } from '../../support/league';
import { answering, POSTS_TO_LOOPBACK, useReceiver } from '../../support/receiver';
import { useApp } from './harness';

const app = useApp(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

it('sets a webhook up, tests it, shows it switched off, switches it on and removes it', async () => {
  const league = await newLeague(app.server);
  const [program, channel] = [receiver.inbox(), receiver.inbox()];
  const desk = await app.device(league.organizer.token);
  await desk.tap('Desk');
  await desk.tap(/^Webhooks/);
  await desk.fill('Address', program.url.replace('http', 'ftp'));
  await desk.tap('Set it up');
  await desk.sees('The address must begin with https://');
  await desk.expectSound('webhooks-none');

  await desk.tap('A program');
  await desk.fill('Address', program.url);
  await desk.tap('Set it up');
  const secret = await desk.page.locator('dialog .copyable').innerText();
  await desk.expectSound('webhook-secret');
  await desk.tap('Close');
  await desk.tap(/^Send a test/);
  await desk.sees('The test arrived');
  await desk.sees(/Last delivery: .*\d\d:\d\d/);
  const [{ text, headers }] = program.received;
  expect(new Webhook(secret).verify(text, headers)).toMatchObject({ type: 'test' });
  expect(await desk.page.content()).not.toMatch(/whsec_|private-path/);

  program.next = [answering(410)];
  channel.next = [answering(404)];
  await desk.tap('Discord');
  await desk.fill('Address', channel.url);
  await desk.tap('Set it up');
  const row = (format: string) => desk.row('Posting to', `${format} · run by`);
  await desk.tap(/^Send a test/, row('Discord'));
  await desk.sees('The test failed. The receiver answered 404');
  await desk.sees('The receiver said that it wants no more.');
  expect(await row('Discord').getByRole('button').allInnerTexts()).toHaveLength(1);
  await desk.expectSound('webhooks-off');
  await desk.tap('The desk');
  await desk.sees('2 webhooks are switched off.');
  await desk.expectSound('desk-webhooks-off');

  await desk.tap('See why');
  await desk.tap(/^Switch on/);
  await desk.expectSound('webhook-switch-on');
  await desk.tap('Switch on');
  await program.hasAccepted(3);
  expect(program.accepted.map(({ body }) => body.type)).toEqual([
    'test',
    'webhook_added',
    'webhook_resumed',
  ]);
  await desk.tap(/^Remove/, row('Discord'));
  await desk.tap('Remove it');
  await row('Discord').waitFor({ state: 'detached' });
  await desk.expectSound('webhooks-on');
  await desk.tap('The desk');
  await desk.sees('Club night');
  expect(await desk.page.getByText('switched off').count()).toBe(0);
});
