import { newLeague } from '../../support/league';
import { PHONE, useApp } from './harness';
import { type Manner, openTunnel, type Tunnel } from './tunnel';

const app = useApp();
let tunnel: Tunnel;
afterEach(() => tunnel.close());

/** A phone on the league's screen, once its first stream has come to nothing. */
async function behindTunnel(manner: Manner) {
  const league = await newLeague(app.server);
  tunnel = await openTunnel(app.server.url, manner);
  const ended = tunnel.next('ended');
  const phone = await app.device(null, PHONE, tunnel.origin);
  await phone.page.addInitScript(`
    window.wasOffline = false;
    new MutationObserver(() => (wasOffline ||= document.body?.innerText.includes('Offline.')))
      .observe(document, { childList: true, subtree: true });`);
  await phone.page.goto(`/app/sign-in#token=${league.organizer.token}`);
  await phone.tap('League');
  await phone.sees('Nobody has founded a company yet.');
  await ended;
  return { league, phone };
}

it.each(['holds all of it', 'holds its body', 'refuses it'] as const)(
  'needs no stream, and is never offline, behind a tunnel that %s',
  async (manner) => {
    const { league, phone } = await behindTunnel(manner);
    for (const name of ['Iron Magpies', 'Dust Devils']) {
      await league.company(name);
      await phone.sees(name);
    }
    expect(await phone.page.evaluate('wasOffline')).toBe(false);
    await phone.expectSound('tunnel');
  },
);

it('is offline while the tunnel is down, and then goes back to a stream that works', async () => {
  const { league, phone } = await behindTunnel('holds all of it');
  tunnel.manner = 'down';
  await phone.sees('Offline.');
  await league.company('Iron Magpies');

  tunnel.manner = 'passes it';
  await tunnel.next('passed');
  // With no poll answered from here on, only the stream can bring news.
  await phone.page.route(/\/head\b/, (route) => route.abort());
  await phone.sees('Iron Magpies');
  await league.company('Dust Devils');
  await phone.sees('Dust Devils');
  expect(await phone.page.getByText('Offline.').count()).toBe(0);
});

it('finds out by polling that it has been signed out', async () => {
  const { league, phone } = await behindTunnel('holds all of it');
  const { id } = await league.organizer.get('/me');
  await league.organizer.post(`/members/${id}/token`);
  await phone.sees('Signed out');
  expect(await phone.page.evaluate('wasOffline')).toBe(false);
});
