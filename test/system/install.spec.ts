import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json';
import { clientsOf, TEST_ENV } from '../support/server';
import { CLOSING, playWorkedExample } from '../support/worked-example';

const root = mkdtempSync(join(tmpdir(), 'paymaster-install-'));
const clone = join(root, 'clone');

/** A user's shell: nothing of the npm script that runs this test, this checkout's tools least of all. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  ...TEST_ENV,
  PATH: process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, ''),
  NODE_ENV: '',
  DATABASE_URL: '',
  PAYMASTER_DATA_DIR: '',
  SCARF_ANALYTICS: 'false',
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

async function run(cwd: string, program: string, ...args: string[]) {
  const { stdout, stderr } = await promisify(execFile)(program, args, { cwd, env });
  return stdout + stderr;
}

/** Starts a server, plays the worked example on it and stops it; gives all that it printed. */
async function expectToServe(cwd: string, program: string, ...args: string[]) {
  // Flags that the caller gives Node are for the installer; a user's server has none.
  const child = spawn(program, args, { cwd, env: { ...env, NODE_OPTIONS: '' }, detached: true });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise<string>((serving, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const address = /is serving (\S+)\n/.exec((output += chunk))?.[1];
        if (address) serving(address);
      });
    }
    void closed.then(() => failed(new Error(`It ended early:\n${output}`)));
  });
  try {
    const { attacker, defender } = await playWorkedExample(clientsOf(url), { public: true });
    expect(await attacker.treasury()).toBe(CLOSING.attacker);
    expect(await defender.treasury()).toBe(CLOSING.defender);
    const page = await (await fetch(url + attacker.path)).text();
    expect(page).toContain(CLOSING.attacker.toLocaleString('en-US'));
    for (const path of ['/paymaster.css', '/docs/swagger-ui-bundle.js']) {
      expect((await fetch(url + path)).status).toBe(200);
    }
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${url}/app`)).text())!;
    expect((await fetch(url + script)).headers.get('content-type')).toMatch(/javascript/);
  } finally {
    process.kill(-child.pid!, 'SIGTERM');
    await closed;
  }
  return output;
}

async function expectToInstall(name: string, spec: string) {
  const folder = join(root, name);
  mkdirSync(folder);
  await run(folder, 'npm', 'install', '--prefix', '.', spec);
  const paymaster = join(folder, 'node_modules/.bin/paymaster');
  expect(await run(folder, paymaster, '--version')).toBe(`${manifest.version}\n`);
  await expectToServe(folder, paymaster);

  const typed = `import type { Roster } from 'paymaster/api';
    // @ts-expect-error A treasury is a number.
    export const treasury: Roster['company']['treasury'] = 'much';`;
  writeFileSync(join(folder, 'typed.ts'), typed);
  const tsc = resolve('node_modules/.bin/tsc');
  await run(
    folder,
    tsc,
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'node16',
    'typed.ts',
  );
}

/** The working tree as a repository of its own, since packing rebuilds what other tests run. */
beforeAll(async () => {
  const files = await run('.', 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(clone, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '-qm', 'The working tree');
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

it('installs and builds once on a fresh clone, and serves', async () => {
  const output = await expectToServe(clone, 'npm', 'start');
  expect(output.match(/^> (npm ci|nest build)/gm)).toEqual(['> npm ci', '> nest build']);
  expect(await run(clone, 'npm', 'start', '--', '--version')).not.toContain('> nest build');
});

it('serves the worked example from the tarball', async () => {
  await run(clone, 'npm', 'run', 'prestart');
  await run(clone, 'npm', 'pack', '--pack-destination', root);
  await expectToInstall('from-tarball', join(root, `paymaster-${manifest.version}.tgz`));
});

it('serves the worked example from a git URL', async () => {
  await expectToInstall('from-git', `git+file://${clone}`);
});
