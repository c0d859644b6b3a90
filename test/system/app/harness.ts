import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page, Route } from 'playwright-core';
import { type OwnServer, startOwnServer } from '../../support/own-server';
import { newStorage, type Storage } from '../../support/storage';
import { seriousViolations } from '../axe';
import { launchBrowser, scrollsSideways, section } from '../browser';

const CLUB = 'club.test';

/** The event stream, and the poll that stands in for it. */
export const LIVE_UPDATES = /\/(events\/stream|head)\b/;

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };

/** One browser with storage of its own, and all that has gone wrong in it. */
export class Device {
  readonly faults: string[] = [];
  /** What it has cost its owner so far: taps, and characters typed. */
  taps = 0;
  typed = 0;

  constructor(
    readonly page: Page,
    origin: string,
  ) {
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (line) => {
      // The browser logs each refusal and each lost request, which the app shows for itself.
      const isFault = line.type() === 'error' && !line.text().startsWith('Failed to load resource');
      if (isFault) this.faults.push(line.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) this.faults.push(`request: ${request.url()}`);
    });
    page.on(
      'response',
      (reply) => reply.status() === 500 && this.faults.push(`500: ${reply.url()}`),
    );
  }

  /** Opens an address in the league that is on the screen. */
  go = (path: string) => this.page.goto(/\/app\/leagues\/[^/?]+/.exec(this.page.url())![0] + path);

  /** The open dialog, or else the page, whichever it is by the time that a control is found. */
  get front() {
    return this.page.locator('body, dialog[open]').last();
  }

  /** The button, link, choice or box with that name. */
  private control(name: string | RegExp, scope = this.front) {
    const [first, ...rest] = (['button', 'link', 'radio', 'checkbox'] as const).map((role) =>
      scope.getByRole(role, { name, exact: true }),
    );
    return rest.reduce((any, each) => any.or(each), first);
  }

  /** Waits until the screen has such a control. */
  offers = (name: string | RegExp) => this.orTellScreen(this.control(name).first().waitFor());

  async tap(name: string | RegExp, scope = this.front) {
    const control = this.control(name, scope);
    // The click waits for a button to be steady, but the screen may move it just before the click lands.
    do await this.orTellScreen(control.click());
    while (await this.page.evaluate('window.wasStray').catch(() => false));
    this.taps += 1;
  }

  async unfold(label: string) {
    await this.page.locator('summary').getByText(label, { exact: true }).click();
    this.taps += 1;
  }

  async fill(label: string, text: string) {
    await this.front.getByLabel(label, { exact: true }).fill(text);
    this.typed += text.length;
  }

  /** One tap opens the list, and one picks from it. */
  async choose(label: string, option: string, scope = this.front) {
    await scope.getByLabel(label, { exact: true }).selectOption({ label: option });
    this.taps += 2;
  }

  /** Waits until the text is on the screen. */
  sees = (text: string | RegExp) =>
    this.orTellScreen(this.page.getByText(text).filter({ visible: true }).first().waitFor());

  private async orTellScreen(step: Promise<void>) {
    try {
      await step;
    } catch (error) {
      throw new Error(`${error}\nThe screen says:\n${await this.page.locator('body').innerText()}`);
    }
  }

  /** The value in a labelled box. */
  fact = (label: string) => this.page.locator(`dt:text-is("${label}") + dd`).innerText();

  section = (title: string) => section(this.page, title);

  /** The row of a section that has this text. */
  row = (title: string, hasText: string) =>
    this.section(title).getByRole('listitem').filter({ hasText });

  group = (name: string | RegExp) => this.page.getByRole('group', { name, exact: true });

  /** Keeps these requests from the server, until the result is called. */
  async holdRequests(address: RegExp) {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await this.page.route(address, (route) => released.then(() => route.continue()));
    return release;
  }

  /** Lets these writes reach the server and loses their answers, until the result is called. */
  async loseAnswers(address: RegExp) {
    await this.page.route(address, async (route) => {
      await answerTo(route);
      await route.abort();
    });
    return () => this.page.unroute(address);
  }

  /**
   * Holds the screen to the app's standards. With SCREENSHOTS set to a folder, it also saves the
   * screen there at both widths, light and dark.
   */
  async expectSound(name: string) {
    const { page } = this;
    await page.locator('h1, .failed').first().waitFor();
    await page.locator('.loading, [aria-busy=true]').first().waitFor({ state: 'detached' });
    const found = {
      axe: await seriousViolations(page),
      smallTargets: await page.evaluate(smallTargets),
      ids: (await page.locator('body').innerText()).match(/[\da-f]{8}-[\da-f]{4}-\S+/g) ?? [],
      sideways: await scrollsSideways(page),
      faults: this.faults,
    };
    if (process.env.SCREENSHOTS) await this.photograph(process.env.SCREENSHOTS, name);
    expect({ name, ...found }).toEqual({
      name,
      axe: [],
      smallTargets: [],
      ids: [],
      sideways: false,
      faults: [],
    });
  }

  private async photograph(folder: string, name: string) {
    const { page } = this;
    const own = page.viewportSize()!;
    mkdirSync(folder, { recursive: true });
    for (const [device, size] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
      await page.setViewportSize(size);
      // A window as tall as the screen keeps the tabs and the bar at its foot.
      const height = await page.evaluate<number>(
        'document.querySelector("dialog") ? innerHeight : document.documentElement.scrollHeight',
      );
      await page.setViewportSize({ ...size, height });
      await page.locator('[aria-disabled=true]').first().waitFor({ state: 'detached' });
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${name}.${device}.${colorScheme}.png`) });
      }
    }
    await page.setViewportSize(own);
  }
}

/** What the server says to a request that the browser has been kept from sending. */
export async function answerTo(route: Route) {
  const url = route.request().url();
  const headers = { ...(await route.request().allHeaders()), host: new URL(url).host };
  return route.fetch({ url: url.replace(CLUB, '127.0.0.1'), headers });
}

/** Runs in the page. */
export function noteStrayTaps() {
  const note = ({ target }: Event) =>
    Object.assign(window, { wasStray: !!(target as Element).closest('[aria-disabled=true]') });
  addEventListener('click', note, { capture: true });
}

/** Controls under 44 px either way. A link in a sentence is as tall as its line. */
function smallTargets() {
  return [...document.querySelectorAll('a, button, input, select, textarea, summary')]
    .filter((control) => getComputedStyle(control).display !== 'inline')
    .map((control) => control.closest('label') ?? control)
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 43.5;
    })
    .map((control) => control.outerHTML);
}

export interface App {
  server: OwnServer;
  /** The server by a name that is no secure context, as on a club's own network. */
  origin: string;
  /** A new device, signed in if it is given a member's token. */
  device: (token?: string | null, viewport?: typeof PHONE, origin?: string) => Promise<Device>;
  /** Puts a server with no data at the same address, as after the loss of a disk. */
  wipe: () => Promise<void>;
}

/** The built server and one browser, for a file of tests. */
export function useApp(env = {}): App {
  const app = {} as App;
  let storage: Storage;
  let browser: Browser;
  beforeAll(async () => {
    storage = await newStorage();
    [app.server, browser] = await Promise.all([
      startOwnServer(storage, env),
      launchBrowser([`--host-resolver-rules=MAP ${CLUB} 127.0.0.1`, '--no-proxy-server']),
    ]);
    app.origin = `http://${CLUB}:${new URL(app.server.url).port}`;
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    await browser?.close();
    await app.server.close();
    await storage.drop();
  });
  app.device = async (token, viewport = PHONE, origin = app.origin) => {
    const context = await browser.newContext({ baseURL: origin, viewport });
    await context.addInitScript(noteStrayTaps);
    const device = new Device(await context.newPage(), origin);
    if (token) {
      await device.page.goto(`/app/sign-in#token=${token}`);
      await device.page.getByRole('navigation').waitFor();
    }
    return device;
  };
  app.wipe = async () => {
    await app.server.close();
    await storage.drop();
    storage = await newStorage();
    app.server = await startOwnServer(storage, { ...env, PORT: new URL(app.origin).port });
  };
  return app;
}
