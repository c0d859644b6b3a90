import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

function findMiniBrowser() {
  const found = readdirSync('/usr/lib')
    .flatMap((arch) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
  if (!found) throw new Error('No WebKit. Install webkit2gtk-driver, xvfb and xauth.');
  return found;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Repeats an attempt until it does not throw, since WebDriver waits for nothing. */
async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

/** Runs in the page. Gives the one steady control with that name, scrolled clear of the bars. */
function findControl(name: string, within: string | null) {
  const front = document.querySelector('dialog[open]') ?? document.body;
  const scope = [...front.querySelectorAll('fieldset, [role=group]')].find((group) =>
    group.textContent!.startsWith(within!),
  );
  const found = [...(within ? scope! : front).querySelectorAll('a, button, label, option')].find(
    (each) =>
      each.textContent!.startsWith(name) && !each.matches(':disabled, [aria-disabled=true]'),
  )!;
  const control = (found as HTMLLabelElement).control ?? found;
  control.scrollIntoView({ block: 'center' });
  return control;
}

/** Safari's engine, on a display of its own. It reaches every host through the server, as its proxy. */
export async function launchWebKit(serverUrl: string) {
  const binary = findMiniBrowser();
  const [home, port] = [mkdtempSync(join(tmpdir(), 'paymaster-webkit-')), await freePort()];
  const driver = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      env: { PATH: process.env.PATH, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
      // A process group of its own, so that the display and the browser end with it.
      detached: true,
    },
  );
  const exited = once(driver, 'exit');
  let session = '';
  const send = async (path: string, body?: object) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, request);
    const { value } = (await reply.json()) as any;
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const run = (script: string, ...args: unknown[]) => send('/execute/sync', { script, args });
  const text = (): Promise<string> => run('return document.body.innerText');
  const onScreen = <Result>(what: string, attempt: () => Promise<Result>) =>
    eventually(attempt).catch(async (error) => {
      throw new Error(`${what}: ${error}\nThe screen says:\n${await text()}`);
    });
  const act = (name: string, within: string | null, action: string, body: object) =>
    onScreen(name, async () => {
      const control = await run(`return (${findControl})(...arguments)`, name, within);
      await send(`/element/${control[ELEMENT]}/${action}`, body);
      if (await run('return window.wasStray')) throw new Error('It moved just before the tap');
    });

  return {
    run,
    async start() {
      const alwaysMatch = {
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
        proxy: { proxyType: 'manual', httpProxy: new URL(serverUrl).host },
      };
      session = `/${(await eventually(() => send('', { capabilities: { alwaysMatch } }))).sessionId}`;
      await send('/window/rect', { width: 390, height: 460 });
    },
    open: (url: string) => send('/url', { url }),
    tap: (name: string, within: string | null = null) => act(name, within, 'click', {}),
    fill: (label: string, typed: string) => act(label, null, 'value', { text: typed }),
    sees: (wanted: string) =>
      onScreen(wanted, async () => {
        if (!(await text()).toLowerCase().includes(wanted.toLowerCase())) {
          throw new Error('Not seen');
        }
      }),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    async close() {
      process.kill(-driver.pid!);
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
