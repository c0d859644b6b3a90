import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import type { Api } from '../support/api';
import { newLeague } from '../support/league';
import { type ServerProcess, spawnServer } from '../support/process';
import { newStorage, type Storage } from '../support/storage';
import { playWorkedExample } from '../support/worked-example';
import {
  column,
  fact,
  launchBrowser,
  numberIn,
  openTab,
  scrollsSideways,
  section,
} from './browser';

let storage: Storage;
let server: ServerProcess;
let browser: Browser;
let api: Api;
let demo: string;
let companies: any[];

beforeAll(async () => {
  storage = await newStorage();
  server = await spawnServer(storage.env, ['--demo']);
  browser = await launchBrowser();
  api = server.anonymous;
  demo = `/leagues/${/Demo league: (\S+)/.exec(server.output())![1]}`;
  companies = await api.all(`${demo}/companies`);
  if (companies.length === 0) throw new Error('The demo has no companies to look at');
});
afterAll(async () => {
  await browser?.close();
  await server.stop();
  await storage.drop();
});

/** Each heading of a table, against the field of the API's items that it shows. */
async function expectTable(
  page: Page,
  title: string,
  items: any[],
  fields: Record<string, string>,
) {
  for (const [heading, field] of Object.entries(fields)) {
    const wanted = items.map((item) => item[field]);
    const shown = await column(page, title, heading);
    expect(typeof wanted[0] === 'number' ? shown.map(numberIn) : shown).toEqual(wanted);
  }
}

describe.each([
  ['a phone', 360],
  ['a desktop', 1280],
])('on %s', (_device, width) => {
  let page: Page;
  let faults: string[];

  beforeEach(async () => {
    ({ page, faults } = await openTab(browser, server.url, width));
  });
  afterEach(() => page.close());

  async function expectToOpen(path: string) {
    expect((await page.goto(path))!.status()).toBe(200);
    expect(await scrollsSideways(page)).toBe(false);
    expect(faults).toEqual([]);
  }

  it('leads from / to the league, a roster and a record sheet', async () => {
    await expectToOpen('/');
    await page.getByRole('link', { name: (await api.get(demo)).name }).click();
    await section(page, 'Standings').getByRole('link').first().click();
    await section(page, 'Contracts').getByRole('link').first().click();
    await page.waitForURL(/\/washups\//);
    expect(await page.title()).toMatch(/Contract record sheet$/);
  });

  it("shows the API's standings, games and tasks", async () => {
    await expectToOpen(demo);
    await expectTable(page, 'Standings', await api.all(`${demo}/standings`), {
      ...{ Rank: 'rank', Company: 'companyName', Points: 'points', Games: 'games' },
      ...{ Treasury: 'treasury', 'Net worth': 'netWorth' },
    });
    await expectTable(page, 'Waiting', await api.all(`${demo}/waiting`), { 'To do': 'detail' });
    const games = (await api.all(`${demo}/missions`)).filter(({ attacker }) => attacker.washupId);
    const attackers = games.map(({ attacker }) =>
      companies.find(({ id }) => id === attacker.companyId),
    );
    await expectTable(page, 'Recent games', attackers.reverse(), { Attacker: 'name' });
  });

  it("shows the API's rosters, and draws their statements", async () => {
    for (const { id } of companies) {
      const path = `/companies/${id}`;
      const { company, units, pilots } = await api.get(`${path}/roster`);
      await expectToOpen(path);
      expect(numberIn(await fact(page, 'Treasury'))).toBe(company.treasury);
      await expectTable(page, 'Units', units, {
        Unit: 'name',
        Tons: 'tons',
        'Repair bill': 'repairBill',
        'Sale value': 'saleValue',
      });
      await expectTable(page, 'Crews', pilots, {
        Name: 'name',
        Gunnery: 'gunnery',
        Piloting: 'piloting',
        'Skill points': 'skillPoints',
      });

      const { byCategory } = await api.get(`${path}/statement`);
      const spent = byCategory.map(({ amount }: any) => -amount).filter((sum: number) => sum > 0);
      const labels = await section(page, 'Where the money went')
        .locator('svg text')
        .allTextContents();
      expect(labels.map(numberIn).filter(Boolean)).toEqual(spent.sort((a: any, b: any) => b - a));

      const closed = (await api.all(`${path}/washups`)).filter(({ status }) => status === 'closed');
      const chart = section(page, 'Treasury over the season').getByRole('img').first();
      const points = (await chart.getAttribute('aria-label'))!
        .match(/(?<=: )[^;]+/g)!
        .map(numberIn);
      expect(points.slice(1)).toEqual([...closed, company].map(({ treasury }) => treasury));
      expect((await chart.locator('svg').boundingBox())!.width).toBeGreaterThan(300);
    }
  });

  it("shows the API's wash-ups, line by line", async () => {
    const lists = await Promise.all(companies.map(({ id }) => api.all(`/companies/${id}/washups`)));
    let diceSeen = 0;
    for (const washup of lists.flat()) {
      await expectToOpen(`/washups/${washup.id}`);
      const entries = washup.stages.flatMap((stage: any) => stage.entries);
      const texts = (selector: string) =>
        page.locator(`.stages ${selector}:visible`).allInnerTexts();
      expect(await texts('h3')).toHaveLength(12);
      expect(await texts('bdi')).toEqual(entries.map(({ explanation }: any) => explanation));
      expect((await texts('b')).map(numberIn)).toEqual(entries.map(({ amount }: any) => amount));
      const treasury = washup.status === 'closed' ? 'Closing treasury' : 'Treasury so far';
      expect(numberIn(await fact(page, treasury))).toBe(washup.treasury);

      const { rescues } = (await api.get(`/missions/${washup.missionId}`))[washup.side];
      const dice = await page.locator('.die').all();
      expect(await Promise.all(dice.map((die) => die.locator('circle').count()))).toEqual(
        rescues.flatMap(({ rolls }: any) => rolls.map(({ value }: any) => value)),
      );
      diceSeen += dice.length;

      const head = await section(page, 'Ledger head').locator('code').first().innerText();
      const verdict = await api.get(`/companies/${washup.companyId}/ledger/verify?head=${head}`);
      expect(verdict).toMatchObject({
        ok: true,
        givenHeadSeq: entries.at(-1)?.seq ?? verdict.entries,
      });
    }
    expect(diceSeen).toBeGreaterThan(0);
  });

  it.each(['<script>alert(1)</script>', 'W'.repeat(200)])(
    'shows the name %#, as text that fits',
    async (name) => {
      const { league, attacker, mission } = await playWorkedExample(server, { public: true });
      for (const path of [
        attacker.path,
        `/units/${attacker.units[0]}`,
        `/pilots/${attacker.pilots[0]}`,
      ]) {
        await attacker.api.patch(path, { name });
      }
      await expectToOpen(league.path);
      expect(await column(page, 'Standings', 'Company')).toContain(name);
      for (const path of [attacker.path, `/washups/${mission.attacker.washupId}`]) {
        await expectToOpen(path);
        expect(await page.locator('h1').innerText()).toBe(name);
        expect(await page.locator('script').count()).toBe(0);
      }
    },
  );

  it('signs in to a private league, with the token in no URL and out of reach of scripts', async () => {
    const league = await newLeague(server, { name: 'Members Only' });
    const urls: string[] = [];
    page.on('request', (request) => urls.push(request.url()));
    await page.goto(league.path);
    await page.getByLabel('token').fill(league.organizer.token!);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('heading', { name: 'Members Only' }).waitFor();
    expect(urls.join()).not.toContain(league.organizer.token);
    expect(await page.evaluate('document.cookie')).toBe('');
    expect((await page.goto(`/v1${league.path}`))!.status()).toBe(401);
  });
});

describe('in one tab', () => {
  let tab: Awaited<ReturnType<typeof openTab>>;
  beforeEach(async () => {
    tab = await openTab(browser, server.url, 1280);
  });
  afterEach(() => tab.page.close());

  it('prints the league, a roster and a record sheet on one A4 page each', async () => {
    const roster = `/companies/${companies[0].id}`;
    const [washup] = await api.all(`${roster}/washups`);
    for (const path of [demo, roster, `/washups/${washup.id}`]) {
      await tab.page.goto(path);
      const pdf = await tab.page.pdf({ format: 'A4' });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });

  it('makes a real call from Swagger UI', async () => {
    const { page, faults } = tab;
    await page.goto('/');
    await page.getByRole('link', { name: 'API docs' }).first().click();
    await page.getByRole('button', { name: 'Authorize' }).click();
    await page.locator('.auth-container input').fill(server.admin.token!);
    await page.getByRole('button', { name: 'Apply credentials' }).click();
    await page.locator('.auth-container').getByRole('button', { name: 'Close' }).click();
    const operation = page.locator('#operations-Leagues-createLeague');
    await operation.locator('.opblock-summary-control').click();
    await operation.getByRole('button', { name: 'Try it out' }).click();
    await operation.getByRole('button', { name: 'Execute' }).click();

    const answer = operation.locator('.live-responses-table .response');
    expect(await answer.locator('.response-col_status').innerText()).toBe('201');
    const { id } = (await server.admin.all('/leagues')).at(-1);
    expect(await answer.innerText()).toContain(id);

    await page.reload();
    await page.locator('button.authorize.locked').waitFor();
    await page.locator('.operation-filter-input').pressSequentially('remaining STAGES');
    await page.locator('#operations-Leagues-createLeague').waitFor({ state: 'detached' });
    expect(await page.locator('.opblock-summary-path').allInnerTexts()).toEqual([
      expect.stringMatching(/run$/),
    ]);
    expect(await page.locator('.models-control').getAttribute('aria-expanded')).toBe('false');
    expect(await page.locator('meta[name=viewport]').count()).toBe(1);
    await page.getByRole('link', { name: 'Paymaster home' }).click();
    expect(new URL(page.url()).pathname).toBe('/');
    expect(faults).toEqual([]);
  });

  it("follows a league with the docs' EventSource example, which outlasts an error status", async () => {
    const league = await newLeague(server, { public: true });
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/front-ends.md', 'utf8'))!;
    const { page } = tab;
    await page.goto('/health');
    await page.route(/\/stream/, (route) => route.fulfill({ status: 503 }), { times: 1 });
    const heard = page.evaluate(`new Promise((refresh) => {
      const [baseUrl, id, lastSeq] = ['', '${league.id}', ${(await league.events()).length}];
      ${example}
    })`);
    await league.organizer.patch(league.path, { name: 'Heard' });
    expect(await heard).toEqual((await league.events()).at(-1));
  });
});
