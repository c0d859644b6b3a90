import { newLeague } from '../../support/league';
import { type Device, useApp } from './harness';

const app = useApp();

/** The words under a box: its origin, and any fault. */
const notesOf = (device: Device, label: string) =>
  device.page
    .locator('.field')
    .filter({ has: device.page.getByLabel(label, { exact: true }) })
    .locator('small');

async function save(device: Device) {
  await device.tap('Review and save');
  await device.tap('Save the rules');
  await device.page.locator('.bar').waitFor({ state: 'detached' });
}

it("types the campaign's table in over the stand-ins", async () => {
  const league = await newLeague(app.server);
  const phone = await app.device(league.organizer.token);
  await phone.go('/desk/rules/crews');
  expect(await notesOf(phone, '4: Piloting').textContent()).toBe('Campaign');
  expect(await notesOf(phone, '3: Gunnery').textContent()).toBe('Stand-in');
  await phone.fill('3: Gunnery', '0');
  await notesOf(phone, '3: Gunnery')
    .getByText(/^Must be a whole number from 1 to 1,000/)
    .waitFor();
  await phone.expectSound('rules-fault');
  await phone.fill('3: Gunnery', '9');
  await phone.fill("Recruit's fee", '150000');
  await phone.page.reload();

  // Another organizer's change is not overwritten.
  await league.changeRules({ skills: { maxGap: 3 } });
  await phone.tap('Review and save');
  await phone.sees("Recruit's fee: from 100,000 to 150,000");
  await phone.expectSound('rules-review');
  await phone.tap('Save the rules');
  await notesOf(phone, '3: Gunnery').getByText('League').waitFor();
  const { changes } = await league.organizer.get(`${league.path}/rulebook`);
  expect(changes).toEqual([
    { path: 'skills.costToReach.gunnery.3', from: 8, to: 9 },
    { path: 'recruiting.fee', from: 100_000, to: 150_000 },
  ]);
  await phone.tap('House rules');
  await phone.sees('Widest gap between skills: from 2 to 3');
  await phone.expectSound('rules');
});

it('adds and removes clauses and factions, and lifts a ban', async () => {
  const league = await newLeague(app.server);
  const phone = await app.device(league.organizer.token);
  await phone.go('/desk/rules/points');
  await phone.tap('Remove Premium pay');
  await phone.fill("A new clause's name", 'Hazard Pay!');
  await phone.tap('Add a clause');
  await phone.group('Hazard pay').getByLabel('Points needed').fill('2');
  await phone.group('Hazard pay').getByLabel('Pay bonus, %').fill('12.5');
  await phone.expectSound('rules-points');
  await save(phone);

  await phone.go('/desk/rules/factions');
  await phone.tap('Remove Faction 1');
  await phone.tap('Add a faction');
  await phone.group('Faction 12').getByLabel('Name').fill('Davion');
  await phone.sees('Shares a name or alias with another faction.');
  await phone.group('Faction 12').getByLabel('Name').fill('ComStar');
  await phone.expectSound('rules-factions');
  expect(await phone.page.getByText('Unsaved').count()).toBe(1);
  await save(phone);

  await phone.go('/desk/rules/market');
  await phone.tap('Clan');
  await phone.fill('Last year of the era', '3050');
  await phone.expectSound('rules-market');
  await save(phone);

  const { rules } = await league.organizer.get(`${league.path}/rulebook`);
  expect(rules.clauses.premium_pay).toBeUndefined();
  expect(rules.clauses.hazard_pay).toEqual({ points: 2, payBonusPercent: 12.5 });
  expect(rules.factions[0].name).toBe('Draconis Combine');
  expect(rules.factions.at(-1)).toEqual({ name: 'ComStar', aliases: [], groups: [] });
  expect(rules.market).toMatchObject({ bannedTech: ['mixed'], maxYear: 3050 });
});

it('shows an auditor the rules, with nothing to change', async () => {
  const { api } = await (await newLeague(app.server)).member('auditor');
  const phone = await app.device(api.token);
  await phone.go('/desk/rules/founding');
  await phone.sees('Group 3');
  await phone.expectSound('rules-read-only');
  expect(await phone.page.locator('main :is(input, button):enabled').count()).toBe(0);
});
