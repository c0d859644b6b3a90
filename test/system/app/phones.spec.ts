import { newLeague } from '../../support/league';
import { copiedLink } from './desk-steps';
import { useApp } from './harness';
import { phoneAt } from './scenes';

const app = useApp();

async function invitedTo() {
  const league = await newLeague(app.server, { name: 'Tuesday Night' });
  const { code } = await league.organizer.post(`${league.path}/invitations`, {});
  return { league, link: `${app.origin}/app/join#code=${code}` };
}

it('shows a link as text, and selects it to copy it', async () => {
  const league = await newLeague(app.server);
  const phone = await phoneAt(app, await league.member(), '/account');
  await phone.tap('Add a device');
  const link = await copiedLink(phone);
  expect(link).toContain('/app/join#code=');
  expect((await phone.page.evaluate<string>('getSelection().toString()')).trim()).toBe(link);
  await phone.expectSound('link');
});

it('works with storage blocked, and says what that costs', async () => {
  const { league, link } = await invitedTo();
  const phone = await app.device();
  await phone.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get });
    }
  });
  await phone.page.goto(link);
  await phone.sees('This browser blocks cookies and site data');
  await phone.fill('Your name', 'Ines');
  await phone.tap('Join');
  await phone.tap(/^Found a company/);
  await phone.fill('Company name', 'Iron Magpies');
  await phone.tap('Found the company');
  await phone.sees('No units yet.');
  await phone.expectSound('no-storage');
  expect(await league.organizer.all(`${league.path}/companies`)).toMatchObject([
    { ownerName: 'Ines' },
  ]);
});

it('tells a browser of the age of iOS 15 what the app needs', async () => {
  const phone = await app.device();
  await phone.page.addInitScript('delete AbortSignal.timeout; delete Array.prototype.toSorted');
  await phone.page.goto('/app');
  await phone.sees(/needs iOS 16\.4/);
  expect(phone.faults).toEqual([]);
});

it('names a download in Cyrillic', async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Железные сороки');
  const phone = await phoneAt(app, company, `${company.path}/ledger`);
  const [file] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.tap('Download for a spreadsheet'),
  ]);
  expect(file.suggestedFilename()).toMatch(/^железные-сороки.*\.csv$/);
});

it('keeps the name of each of six tabs on one line with text at twice the size', async () => {
  const league = await newLeague(app.server);
  await league.company('Iron Magpies', [], { id: league.organizerId, api: league.organizer });
  const phone = await app.device(league.organizer.token, { width: 320, height: 640 });
  const tabs = await phone.page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
    return [...document.querySelectorAll('.tabs a')].map((tab) => {
      const name = document.createRange();
      name.selectNode(tab.lastChild!);
      const [text, box] = [name.getBoundingClientRect(), tab.getBoundingClientRect()];
      return [
        name.getClientRects().length,
        text.left >= box.left && text.right <= Math.min(box.right, 320),
      ];
    });
  });
  expect(tabs).toEqual(Array(6).fill([1, true]));
});

describe('a copy on the home screen', () => {
  it('has a manifest that leaves it to open at its league, and icons', async () => {
    const phone = await app.device();
    await phone.page.goto('/app');
    const browser = await phone.page.context().newCDPSession(phone.page);
    const { url, errors, data } = await browser.send('Page.getAppManifest');
    const manifest = JSON.parse(data!);
    expect([errors, manifest.display, manifest.start_url]).toEqual([[], 'standalone', undefined]);
    const apples = await phone.page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    for (const icon of [apples, ...manifest.icons.map(({ src }: any) => src)]) {
      const reply = await fetch(app.server.url + new URL(icon, url).pathname);
      expect(reply.headers.get('content-type')).toBe('image/png');
    }
  });

  it("is let in from the browser's copy, though its storage is empty", async () => {
    const league = await newLeague(app.server);
    const browser = await app.device((await league.member('player', 'Ines')).api.token);
    const copy = await app.device();
    await copy.page.goto(browser.page.url());
    await copy.fill('Your name in the league', 'Ines');
    await copy.tap('Ask to be let back in');
    const code = await copy.page.locator('.sign-in-code').innerText();
    await browser.tap(`Approve ${code}`);
    await copy.sees('Welcome, Ines');
    expect(copy.faults).toEqual([]);
  });

  it('takes a pasted invitation, which the camera would open in the browser', async () => {
    const { link } = await invitedTo();
    const copy = await app.device();
    await copy.page.goto('/app');
    await copy.unfold('Paste a link or a token');
    await copy.fill('Link or token', link);
    await copy.expectSound('paste-link');
    await copy.tap('Sign in');
    await copy.sees('Join Tuesday Night');
    expect(copy.page.url()).not.toContain('code=');
  });
});
