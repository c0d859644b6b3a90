import { stockedLeague } from '../../playtest/catalog';
import { newLeague } from '../../support/league';
import { useApp } from './harness';

const app = useApp();

it('tries a change of rules beside those in force, before it is saved', async () => {
  const league = await stockedLeague(app.server);
  const phone = await app.device(league.organizer.token);
  await phone.go('/desk/rules/founding');
  await phone.fill('Founding funds', '50000000');
  await phone.sees('Unsaved');
  await phone.expectSound('rules-unsaved');
  await phone.tap('Try these rules');
  await phone.page.getByRole('progressbar', { name: /Playing seasons/ }).waitFor();
  const opening = phone.page.getByRole('row', { name: /Opening balance/ });
  await opening.waitFor({ timeout: 120_000 });
  expect(await opening.getByRole('cell').allTextContents()).toEqual(['30 M', '50 M']);
  await phone.page.getByRole('img', { name: /^Start: 50,000,000; 1: / }).waitFor();
  await phone.expectSound('playtest');
  expect((await league.organizer.get(`${league.path}/rulebook`)).version).toBe(1);
});

it("shows a size's tonnage, and lets it follow a change of size", async () => {
  const league = await newLeague(app.server, { preset: 'club' });
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const { id } = await league.sign(red, blue, { defender: { unitIds: null } });
  const phone = await app.device(league.organizer.token);
  await phone.go('/desk/rules/missions');
  await phone.sees('Default tonnage');
  await phone.expectSound('rules-missions');
  await phone.go(`/games/${id}/terms`);
  expect(await phone.page.getByLabel('Most tons').inputValue()).toBe('180');
  await phone.tap('Large');
  await phone.page.waitForFunction(() =>
    [...document.querySelectorAll('input')].some(({ value }) => value === '240'),
  );
  await phone.expectSound('terms-tonnage');
  await phone.tap('Change the terms');
  await phone.sees('up to 240 t');
});

it("leaves another's change of terms alone, and says at once why a change cannot be made", async () => {
  const league = await newLeague(app.server, { preset: 'club' });
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const { id } = await league.sign(red, blue, { defender: { unitIds: null } });
  const phone = await app.device(red.api.token);
  await phone.go(`/games/${id}/terms`);
  await phone.fill('Most tons', '10');
  await phone.sees('The force weighs 20 tons; the mission allows 10');
  await phone.expectSound('terms-refused');
  await league.organizer.patch(`/missions/${id}`, { type: 'escort' });
  await phone.fill('Most tons', '50');
  await phone.tap('Change the terms');
  await phone.sees('up to 50 t');
  expect((await red.api.get(`/missions/${id}`)).type).toBe('escort');
});

it('says that a playtest needs a catalog', async () => {
  const phone = await app.device((await newLeague(app.server)).organizer.token);
  await phone.go('/desk/rules');
  await phone.sees('Try them first');
  await phone.expectSound('rules-to-try');
  await phone.tap('Try these rules');
  expect(await phone.page.getByRole('alert').textContent()).toMatch(/^A playtest needs a catalog/);
});

it('leads a company with nothing to field to a repair, and warns it of a light force', async () => {
  const league = await newLeague(app.server, { preset: 'club' });
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const units = [{ unitId: blue.units[0], damage: { locationsLost: 1 } }];
  await league.play(red, blue, { defender: { units } });
  await Promise.all([red.settle(), blue.settle({ repair: [] })]);
  const phone = await app.device(blue.api.token);
  await phone.go('/');
  await phone.sees('Nothing is fit to deploy');
  await phone.expectSound('ways-out');
  await phone.page.getByRole('link', { name: /^Repair .* for 100,000$/ }).click();
  await phone.page.waitForURL(`**/units/${blue.units[0]}`);
  await blue.api.post(`/units/${blue.units[0]}/repair`);

  const { id } = await league.sign(red, blue, { defender: { unitIds: null } });
  await phone.go(`/games/${id}/sign`);
  await phone.page.getByRole('checkbox', { name: /Scout/ }).check();
  await phone.sees('This force cost 1,000,000. Under 11,000,000 it is paid in proportion.');
  await phone.sees('20 of 180 t');
  await phone.expectSound('sign-light');
  await phone.tap('Sign');
  await phone.sees('Report the game');
  expect((await league.organizer.get(`/missions/${id}`)).status).toBe('signed');
});
