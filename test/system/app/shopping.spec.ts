import { DESIGNS } from '../../support/designs';
import { newLeague } from '../../support/league';
import { LIVE_UPDATES, useApp } from './harness';
import { phoneAt } from './scenes';

const app = useApp();

it('fills a basket with the best free crews, and buys it in one step', async () => {
  const league = await newLeague(app.server);
  const add = (design: object) => league.organizer.post(`${league.path}/designs`, design);
  await add({ ...DESIGNS.sentry, battleValue: 1000 });
  await add({ ...DESIGNS.shockwave, battleValue: 1500 });
  const company = await league.company('Iron Magpies');
  const ace = { pilotId: company.pilots[6], gunnery: 1, piloting: 2 };
  await league.organizer.post(`${company.path}/adjustments`, { reason: 'A find', pilots: [ace] });
  const phone = await phoneAt(app, company, `${company.path}/shop`);
  for (const name of [/^Sentry/, /^Sentry/, /^Shockwave/, /^Shockwave/, /^Shockwave/]) {
    await phone.tap(name);
    await phone.tap('Add to the basket');
  }
  await phone.sees('31,943,554');
  await phone.sees('of 30,000,000 · 230 t · BV 6,500');
  await phone.sees('That is 1,943,554 too much.');
  await phone.page.reload();
  await phone.expectSound('basket-bar');
  await phone.tap('Basket (5)');
  await phone.sees('the treasury of Iron Magpies holds');
  await phone.tap(/^Remove/, phone.front.getByRole('listitem').last());
  await phone.sees('6,549,946');
  await phone.expectSound('basket');
  await phone.tap('Buy 4 units');
  await phone.sees('4 units owned');

  const { units } = await company.roster();
  expect(units.map(({ pilotId }: any) => pilotId)).toEqual([
    ace.pilotId,
    ...company.pilots.slice(0, 3),
  ]);
  expect(await league.events('?kind=orders_placed')).toHaveLength(1);
});

it('swaps the crews of twins in one step, and tells twins apart by their crews', async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies', ['sentry', 'sentry']);
  const phone = await phoneAt(app, company, `/crews/${company.pilots[0]}`);
  await phone.tap('Take a seat');
  await phone.sees('Crew 2 loses the seat');
  await phone.tap(/^Swap Commander and Crew 2/);
  await phone.expectSound('swap');
  await phone.tap('Seat');
  await phone.sees('Seated');
  const { units } = await company.roster();
  expect(units.map(({ pilotId }: any) => pilotId)).toEqual([company.pilots[1], company.pilots[0]]);

  await phone.go(`${company.path}/deals`);
  await phone.tap('Sell a unit');
  expect((await phone.front.getByLabel('Unit').locator('option').allInnerTexts()).slice(1)).toEqual(
    [
      expect.stringMatching(/^Sentry SNT-04 · Crew 2 · /),
      expect.stringMatching(/^Sentry SNT-04 · Commander · /),
    ],
  );
});

it("shows each upgrade's battle value, with the button in sight above a long list", async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies', ['sentry']);
  for (let mark = 10; mark < 30; mark += 1) {
    const model = { model: `SNT-${mark}`, battleValue: 1000 + mark, cost: 4_000_000 };
    await league.organizer.post(`${league.path}/designs`, { ...DESIGNS.sentry, ...model });
  }
  const phone = await phoneAt(app, company, `/units/${company.units[0]}`);
  await phone.tap('Upgrade');
  await phone.tap(/SNT-10.*BV 1,010/);
  const { y, height } = (await phone.front
    .getByRole('button', { name: 'Pay for the upgrade' })
    .boundingBox())!;
  expect(y + height).toBeLessThanOrEqual(phone.page.viewportSize()!.height);
  await phone.expectSound('upgrades');
  await phone.tap('Pay for the upgrade');
  await phone.sees('Upgraded');
});

describe('a basket of two', () => {
  async function filled() {
    const league = await newLeague(app.server);
    const company = await league.company('Iron Magpies');
    const designId = await league.design('sentry');
    const phone = await phoneAt(app, company, `${company.path}/shop`);
    for (const name of [/^Sentry/, 'Add to the basket', /^Sentry/, 'Add to the basket']) {
      await phone.tap(name);
    }
    return { league, company, designId, phone };
  }

  it('is emptied once it is bought, though no answer came', async () => {
    const { company, phone } = await filled();
    await phone.page.route(LIVE_UPDATES, (route) => route.abort());
    await phone.page.reload();
    await phone.loseAnswers(/\/orders$/);
    await phone.tap('Basket (2)');
    await phone.tap('Buy 2 units');
    await phone.sees('this may not be saved');
    await phone.page.reload();
    await phone.sees('2 units owned');
    expect((await company.roster()).units).toHaveLength(2);
  });

  it("is priced at today's prices though it is too dear to buy", async () => {
    const { league, designId, phone } = await filled();
    await league.organizer.patch(`/designs/${designId}`, { cost: 16_000_000 });
    await phone.sees('32,000,000');
    await phone.sees('That is 2,000,000 too much.');
    await league.organizer.patch(`/designs/${designId}`, { banned: true });
    await phone.sees('is not for sale');
    expect(await phone.page.locator('.bar .what').innerText()).toMatch(/^No price/);
    await phone.expectSound('basket-refused');
  });

  it('follows a change of price, and loses one unit to a double tap', async () => {
    const { league, designId, phone } = await filled();
    await league.organizer.patch(`/designs/${designId}`, { cost: 6_000_000 });
    await phone.sees('12,000,000');
    await phone.tap('Basket (2)');
    await phone.sees('Treasury after');
    const remove = phone.front.getByRole('button', { name: /^Remove/ }).first();
    await remove.click({ trial: true });
    const { x, y } = (await remove.boundingBox())!;
    await phone.page.mouse.click(x + 20, y + 20, { clickCount: 2, delay: 100 });
    await phone.offers('Buy 1 unit');
    expect(await phone.front.getByRole('button', { name: /^Remove/ }).count()).toBe(1);
  });
});
