import type { Route } from 'playwright-core';
import { newLeague } from '../../support/league';
import { type Device, useApp } from './harness';

const app = useApp();

const verdict = ({ page }: Device) => page.locator('.verdict').innerText();

it('rules on a unit of the signed force in a few taps, and keeps its marks', async () => {
  const league = await newLeague(app.server);
  const magpies = await league.company('Iron Magpies', [['sentry', 4]]);
  const game = await league.sign(magpies, await league.company('Dust Devils', ['sentry']));
  const crew = (await magpies.roster()).pilots[4];
  expect(crew.rating).toBe('green');
  const phone = await app.device(magpies.api.token);
  const scripts = () =>
    phone.page.evaluate('performance.getEntries().map(({ name }) => name).join()');
  expect(await scripts()).not.toMatch(/assets\/table-/);

  await phone.tap('Table');
  await phone.sees('Every force');
  expect(await scripts()).toMatch(/assets\/table-/);
  await phone.expectSound('table-force');
  await phone.tap(/^Sentry SNT-04/);
  await phone.tap('Engine hits: one more');
  await phone.sees('It fights on');
  await phone.tap('Gyro hits: one more');
  await phone.sees('Crippled: it must withdraw');
  await phone.sees('Both the engine and the gyro are hit');
  // A green mech needs 4, at -3 for being crippled.
  await phone.sees('2D6 −3 must reach 4 · 21 in 36 pass');
  await phone.expectSound('table-unit');
  await phone.tap('7');
  await phone.sees('Passed');
  await phone.tap('6');
  await phone.sees('It failed a morale check');

  await phone.tap('Next turn');
  await phone.sees('No check is due.');
  await phone.page.reload();
  await phone.sees('Crippled: it must withdraw');
  expect(await verdict(phone)).toContain('It failed a morale check');
  await phone.tap('Structural damage');
  await phone.tap('Roll for me');
  await phone.sees('The server rolled');
  await phone.tap('Clear all marks');
  await phone.sees('It fights on');

  await phone.go(`/games/${game.id}`);
  await phone.tap('At the table');
  await phone.tap(/^Sentry SNT-04/, phone.section('Dust Devils'));
  await phone.sees('It fights on');
  await phone.page.goBack();
  await phone.expectSound('table-forces');
});

it('rules on any unit, and shows no verdict that it could not get', async () => {
  const phone = await app.device((await newLeague(app.server)).organizer.token);
  await phone.tap('Table');
  await phone.tap(/^Any other unit/);
  await phone.choose('Type', 'Infantry');
  await phone.tap('Hit by an inferno');
  // Regular infantry needs 6, at -3 for an inferno.
  await phone.sees('2D6 −3 must reach 6 · 10 in 36 pass');
  // The result comes late, and leaves alone what was marked meanwhile.
  const held = new Promise<Route>((hold) => phone.page.route(/morale-check$/, hold));
  await phone.tap('8');
  await phone.fill('Troopers lost', '20');
  await (await held).continue();
  await phone.sees('Morale broken: it must withdraw');
  expect(await phone.page.getByLabel('Troopers lost').inputValue()).toBe('20');

  await phone.choose('Type', 'Aerospace');
  await phone.fill('Structural integrity lost', '4');
  await phone.fill('Structural integrity as built', '3');
  await phone.sees('The unit cannot lose 4 structural integrity, as it had only 3.');
  await phone.fill('Structural integrity as built', '8');
  await phone.sees('It fights on');
  await phone.unfold('Weapons and movement');
  await phone.fill('Total damage left', '4');
  await phone.tap('It can never move again');
  await phone.sees('The crew must eject');
  await phone.expectSound('table-any-unit');

  await phone.page.route(/unit-status/, (route) => route.abort());
  await phone.tap('Pilot hits: one more');
  await phone.sees('The server cannot be reached.');
  expect(await verdict(phone)).not.toContain('eject');
});
