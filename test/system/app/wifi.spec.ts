import { setTimeout as sleep } from 'node:timers/promises';
import { newLeague } from '../../support/league';
import { answerTo, LIVE_UPDATES, useApp } from './harness';

const app = useApp();

/** A phone with the purchase of a Sentry ready to send. */
async function aboutToBuy() {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies');
  const sentry = await league.design('sentry');
  const phone = await app.device(company.api.token);
  await phone.go(`${company.path}/shop`);
  await phone.tap(/^Sentry SNT-04/);
  await phone.sees('Treasury after');
  const owned = async () => (await company.roster()).units.length;
  return { phone, company, sentry, owned };
}

describe('a purchase', () => {
  it('is made once for a double tap', async () => {
    const { phone, owned } = await aboutToBuy();
    await phone.page.getByRole('button', { name: 'Buy', exact: true }).dblclick();
    await phone.sees('Bought Sentry SNT-04');
    expect(await owned()).toBe(1);
  });

  it('is made once, and not called saved, when its answers are lost', async () => {
    const { phone, owned } = await aboutToBuy();
    const mend = await phone.loseAnswers(/\/units$/);
    await phone.tap('Buy');
    await phone.sees('this may not be saved');
    expect(await phone.page.getByText('Bought').count()).toBe(0);
    expect(await owned()).toBe(1);
    await phone.expectSound('in-doubt');

    await mend();
    await phone.tap('Buy');
    await phone.sees('Bought Sentry SNT-04');
    expect(await owned()).toBe(1);
  });

  it('is not refused for the roster that an earlier screen had read', async () => {
    const league = await newLeague(app.server);
    const company = await league.company('Iron Magpies', ['sentry']);
    const phone = await app.device(company.api.token);
    await phone.page.route(LIVE_UPDATES, (route) => route.abort());
    await phone.page.reload();
    await phone.sees('Propose a game');
    await company.api.patch(company.path, { name: 'Steel Magpies' });

    await phone.tap('Company', phone.page.getByRole('navigation'));
    await phone.sees('Sentry SNT-04');
    expect(await phone.page.locator('h1').textContent()).toBe('Steel Magpies');
  });

  it('is not made from a stale roster, which is read again', async () => {
    const { phone, company, sentry, owned } = await aboutToBuy();
    await phone.page.route(LIVE_UPDATES, (route) => route.abort());
    await phone.page.reload();
    await phone.tap(/^Sentry SNT-04/);
    await phone.sees('Treasury after');
    await company.api.post(`${company.path}/units`, { designId: sentry });

    await phone.tap('Buy');
    await phone.sees('The roster changed meanwhile');
    await phone.sees('1 unit owned');
    expect(await owned()).toBe(1);
    await phone.tap('Buy');
    await phone.sees('Bought Sentry SNT-04');
    expect(await owned()).toBe(2);
  });
});

describe('a write that reaches the screen though its answer is lost', () => {
  it('hires no second recruit under the next name', async () => {
    const league = await newLeague(app.server);
    const company = await league.company('Iron Magpies');
    const phone = await app.device(company.api.token);
    await phone.go(company.path);
    await phone.tap('Recruit');
    const mend = await phone.loseAnswers(/\/pilots$/);
    await phone.tap('Hire');
    await phone.sees('this may not be saved');
    await phone.sees('Recruitment, Crew 10');

    await mend();
    await phone.tap('Hire');
    await phone.sees('The last try was saved after all');
    expect((await company.roster()).pilots).toHaveLength(9);
    await phone.tap('Hire');
    await phone.sees('Hired');
    expect((await company.roster()).pilots).toHaveLength(10);
  });

  it('does not undo the step before as well', async () => {
    const league = await newLeague(app.server);
    const company = await league.company('Iron Magpies', ['sentry', 'scout']);
    const phone = await app.device(company.api.token);
    await phone.go(company.path);
    const mend = await phone.loseAnswers(/\/undo$/);
    await phone.tap('Undo');
    await phone.sees('this may not be saved');
    await phone.sees('bought Sentry SNT-04');

    await mend();
    await phone.tap('Undo');
    await phone.sees('The last try was saved after all');
    expect((await company.roster()).units).toHaveLength(1);
  });
});

it('shows no refusal of a signature while the slow screen catches up with it', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry', 'scout']);
  const rival = await league.company('Dust Devils', ['sentry']);
  const { id } = await league.sign(own, rival, { attacker: { unitIds: undefined } });
  const phone = await app.device(own.api.token);
  await phone.go(`/games/${id}/sign`);
  const tried = phone.page.waitForResponse(/sign\?dryRun/);
  await phone.tap('Pick all');
  await tried;

  const release = await phone.holdRequests(/\/v1\/missions\/[^/]+(\/options.*)?$/);
  await phone.tap('Sign');
  // Long enough for the signature's event to arrive, and set every read going again.
  await phone.page.waitForTimeout(2000);
  expect(await phone.page.getByRole('alert').allInnerTexts()).toEqual([]);
  release();
  await phone.sees('Report the game');
});

it('offers the next stage, and an undo, only once it has read what the last one left', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry']);
  const { id } = await league.play(own, await league.company('Dust Devils', ['sentry']));
  const phone = await app.device(own.api.token);
  await phone.go(`/games/${id}`);
  await phone.tap('Go to the wash-up');
  await phone.tap('Stage by stage');
  await phone.sees('1. Pay');

  const undo = phone.page.getByRole('button', { name: 'Undo' });
  await phone.tap('Book pay');
  await phone.sees('2. Faction points');
  await undo.click({ trial: true });
  const release = await phone.holdRequests(/\/(roster|undoable)$/);
  await phone.tap('Book faction points');
  await phone.sees('3. Upkeep');
  expect(await phone.page.getByRole('button', { name: 'Book upkeep' }).isDisabled()).toBe(true);
  expect(await undo.isDisabled()).toBe(true);
  release();
  await undo.click();
  await phone.sees('2. Faction points');
});

it('keeps up with a league whose events come quicker than its answers', async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies', ['sentry']);
  const phone = await app.device(company.api.token);
  let renamings = 0;
  await phone.page.route(/\/roster$/, async (route) => {
    const response = await answerTo(route);
    await company.api.patch(company.path, { name: `Magpies ${(renamings += 1)}` });
    await sleep(1000);
    await route.fulfill({ response });
  });
  await phone.go(company.path);
  await phone.sees(/^Magpies \d+$/);
  await phone.page.unrouteAll({ behavior: 'wait' });
  await phone.sees(new RegExp(`^Magpies ${renamings}$`));
  expect(await phone.page.locator('h1').textContent()).toBe(`Magpies ${renamings}`);
});

it('says when a screen cannot be read, and reads it when asked again', async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies', ['sentry']);
  const phone = await app.device(company.api.token);
  await phone.page.route(/\/roster$/, (route) => route.abort());
  await phone.go(company.path);
  await phone.sees('The server cannot be reached.');
  await phone.expectSound('failed');
  await phone.page.unroute(/\/roster$/);
  await phone.tap('Try again');
  await phone.sees('Sentry SNT-04');
  expect(await phone.page.getByText('The server cannot be reached.').count()).toBe(0);
});

it('first loads under 120 kB, gzipped', async () => {
  const league = await newLeague(app.server);
  const phone = await app.device(league.organizer.token);
  await phone.sees('News');
  const files = await phone.page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ name }) => name.includes('/app/'))
      .map((file) => (file as PerformanceResourceTiming).encodedBodySize),
  );
  expect(files.filter((bytes) => bytes > 0).length).toBeGreaterThanOrEqual(3);
  expect(files.reduce((sum, bytes) => sum + bytes)).toBeLessThan(120_000);
});

it('can ask after a purchase in doubt that has used up the money for another', async () => {
  const league = await newLeague(app.server, { rules: { founding: { funds: 4_000_000 } } });
  const company = await league.company('Iron Magpies');
  await league.design('sentry');
  const phone = await app.device(company.api.token);
  await phone.go(`${company.path}/shop`);
  await phone.tap(/^Sentry SNT-04/);
  const mend = await phone.loseAnswers(/\/units$/);
  await phone.tap('Buy');
  await phone.sees('this may not be saved');
  await phone.sees('the treasury of Iron Magpies holds 768,473');
  await mend();
  await phone.tap('Buy');
  await phone.sees('Bought Sentry SNT-04');
  expect((await company.roster()).units).toHaveLength(1);
});
