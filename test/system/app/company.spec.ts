import type { Route } from 'playwright-core';
import { readFileSync } from 'node:fs';
import { newLeague } from '../../support/league';
import { crowdedLeague, LONG } from './crowded';
import { LAPTOP, useApp } from './harness';

const app = useApp();

it('founds a company with named crews, and shops with search, filters and undo', async () => {
  const league = await newLeague(app.server);
  for (const name of ['shockwave', 'sentry', 'tank', 'platoon'] as const) await league.design(name);
  const phone = await app.device((await league.member('player', 'Ines')).api.token);
  await phone.expectSound('home-new');
  await phone.tap(/^Found a company/);
  await phone.fill('Company name', 'Iron Magpies');
  await phone.unfold('Name the crews');
  await phone.page.getByLabel(/^Commander/).fill('Magpie Actual');
  await phone.expectSound('found');
  await phone.tap('Found the company');
  await phone.sees('Magpie Actual');
  await phone.expectSound('company-new');

  await phone.tap('Shop');
  await phone.expectSound('shop');
  await phone.fill('Search the catalog', 'atlas');
  await phone.sees('Nothing in the catalog fits that.');
  await phone.fill('Search the catalog', 's');
  await phone.unfold('Filter and sort');
  await phone.choose('Type', 'Mech');
  await phone.fill('Tons up to', '45');
  await phone.sees('Sentry');
  await phone.page.getByText('Shockwave').waitFor({ state: 'detached' });
  await phone.expectSound('shop-filtered');
  await phone.page.reload();
  await phone.sees('Filters (2 on)');
  await phone.sees('Sentry');
  expect(await phone.page.locator('.rows bdi').allInnerTexts()).toEqual(['Sentry SNT-04']);

  await phone.tap(/^Sentry SNT-04/);
  await phone.fill('Name', 'Bright Penny');
  await phone.tap('Buy');
  await phone.sees('Bought Bright Penny');
  await phone.tap('Done');
  expect(await phone.fact('Ready')).toBe('1 of 1');
  await phone.tap('Undo');
  await phone.sees('No units yet.');
});

it('pages through a catalog of 10,000 designs, within the budget', async () => {
  const league = await newLeague(app.server, { rules: { founding: { funds: 9_000_000 } } });
  const own = await league.company('Iron Magpies');
  const rows = Array.from(
    { length: 10_000 },
    (_, n) => `Walker,W-${n + 1},mech,50,${(n + 1) * 1000},inner_sphere,Mercenary`,
  );
  const file = ['chassis,model,type,tons,cost,tech_base,factions', ...rows].join('\n');
  await league.organizer.post(`${league.path}/designs/import`, file);
  const phone = await app.device(own.api.token);
  await phone.tap('Buy your first units');
  await phone.unfold('Filter and sort');
  await phone.choose('Sort by', 'Dearest');
  await phone.sees('over budget');
  await phone.tap('Only within the budget');
  await phone.sees('Walker W-9000');
  const shown = await phone.page.locator('.rows li').count();
  // The tap comes while an event has the first page read again.
  const held = new Promise<Route>((hold) => phone.page.route(/designs\?/, hold, { times: 1 }));
  await league.company('Dust Devils');
  const rereading = await held;
  await phone.tap('Show more');
  await rereading.continue();
  await phone.sees(`Walker W-${9000 - shown}`);
  expect(await phone.page.getByText('over budget').count()).toBe(0);
});

it('repairs, upgrades, renames and sells a unit, each at the price that it showed', async () => {
  const { league, own } = await crowdedLeague(app.server);
  await league.design('shockwave4G');
  await league.organizer.post(`${own.path}/adjustments`, {
    reason: 'Dropped in transit',
    units: [{ unitId: own.units[0], damage: { internalDamaged: true, engineHits: 1 } }],
  });
  const phone = await app.device(own.api.token);
  const pay = async (name: string, button: string, done: string) => {
    const quote = await phone.page.locator('.total .figure').innerText();
    await phone.expectSound(name);
    await phone.tap(button);
    await phone.sees(done);
    expect((await own.treasury()).toLocaleString('en-US')).toBe(quote);
  };
  await phone.tap('Company');
  await phone.expectSound('company');
  await phone.tap(new RegExp(`^${LONG.unit}`));
  await phone.expectSound('unit');
  await phone.tap('Repair');
  await pay('unit-repair', 'Pay for the repair', `Repaired ${LONG.unit}`);
  await phone.tap('Upgrade');
  await phone.tap(/SKW-4G/);
  await pay('unit-upgrade', 'Pay for the upgrade', 'Shockwave SKW-4G · Mech');
  await phone.tap('Rename');
  await phone.fill('Name', 'Old Faithful');
  await phone.tap('Save the name');
  await phone.page.locator('dialog').waitFor({ state: 'detached' });
  await phone.tap('Sell');
  await pay('unit-sell', 'Sell it', 'Sold Old Faithful');
  expect((await own.roster()).units).toHaveLength(11);
});

it('recruits, seats, trains and promotes crews', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', [['sentry', 1]]);
  await league.organizer.post(`${own.path}/adjustments`, {
    reason: 'An accident, and a course',
    pilots: [
      { pilotId: own.pilots[0], status: 'killed' },
      { pilotId: own.pilots[1], skillPoints: 40 },
    ],
  });
  const before = await own.api.patch(`/pilots/${own.pilots[1]}`, { name: LONG.crew });
  const phone = await app.device(own.api.token);
  await phone.tap('Company');
  await phone.tap(new RegExp(`^${LONG.crew}`));
  await phone.sees('Train gunnery');
  await phone.expectSound('crew');
  await phone.tap('Train gunnery');
  await phone.sees('Trained');
  await phone.tap('Promote to commander');
  await phone.sees('is in command');
  expect(await own.api.get(`/pilots/${before.id}`)).toMatchObject({
    commander: true,
    gunnery: before.gunnery - 1,
  });

  await phone.tap('Company');
  await phone.tap('Recruit');
  await phone.fill('Name', 'New hand');
  await phone.sees('Treasury after');
  await phone.expectSound('recruit');
  await phone.tap('Hire');
  await phone.sees('Hired');
  await phone.tap(/^Sentry SNT-04/);
  await phone.tap('Seat a crew');
  await phone.tap(/New hand/);
  await phone.expectSound('seat');
  await phone.tap('Seat');
  await phone.sees('Seated');
  const { pilots } = await own.roster();
  expect(pilots.find(({ unitId }: any) => unitId === own.units[0]).name).toBe('New hand');
});

it('gives the roster as a file, and folds only after a warning', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry']);
  const phone = await app.device(own.api.token);
  await phone.tap('Company');
  const [file] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.tap('MegaMek file'),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('chassis="Sentry"');

  await phone.tap('Fold the company');
  await phone.sees('This ends the company.');
  await phone.expectSound('fold');
  expect((await own.api.get(own.path)).status).toBe('active');
  await phone.tap('Fold it for good');
  await phone.sees(/^Ended/);
  await phone.expectSound('company-folded');
  await phone.tap('Company');
  await phone.sees('Found a company');
});

it('buys a unit with the keyboard alone', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies');
  await league.design('sentry');
  const { page, sees } = await app.device(own.api.token, LAPTOP);
  const press = async (name: RegExp) => {
    await sees(name);
    const focused = () => page.evaluate<string>('document.activeElement.textContent');
    for (let tabs = 0; !name.test(await focused()); tabs += 1) {
      expect(tabs).toBeLessThan(20);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await press(/^Buy your first units$/);
  await press(/^Sentry SNT-04/);
  await press(/^Buy$/);
  await sees('Bought Sentry SNT-04');
  expect(await page.locator(':focus').innerText()).toMatch(/^Sentry SNT-04/);
});
