import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { newLeague } from '../support/league';
import { runCommand, spawnServer } from '../support/process';
import { embeddedStorage } from '../support/storage';

/** The real `npm start`, without the install and the build that come before it. */
function npmStart(...args: string[]) {
  // A bad setting ends the start, even if a flag is lost on its way.
  const env = { ...process.env, PORT: 'none' };
  const { status, stderr } = spawnSync('npm', ['start', '--ignore-scripts', ...args], { env });
  return { status, stderr: stderr.toString() };
}

it('gets its flags through npm, and names each bad one', () => {
  const { status, stderr } = npmStart('--', '--host', 'a/b', '--port', 'eighty');
  expect(status).toBe(1);
  expect(stderr).toContain(
    '--host must be an address or a host name.\n--port must be a whole number from 0 to 65535.\n',
  );
});

it.each([['--host', '127.0.0.1'], ['--data=books'], ['--demo'], ['--dry-run']])(
  'does not start when npm has kept %s, as it does in PowerShell',
  (...args) => {
    const { status, stderr } = npmStart(...args);
    expect(status).toBe(1);
    expect(stderr).toContain(`npm kept ${args[0].split('=')[0]} for itself`);
  },
);

it('works on the folder of --data in every command, whatever the environment says', async () => {
  const [first, second] = [embeddedStorage(), embeddedStorage()];
  const [books, others] = [first.env.PAYMASTER_DATA_DIR, second.env.PAYMASTER_DATA_DIR];
  const [unused, file] = [join(books, 'unused'), join(books, 'league.backup')];
  const env = { DATABASE_URL: '', PAYMASTER_DATA_DIR: unused };
  try {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', books];
    const server = await spawnServer({ ...env, HOST: 'a/b', PORT: 'none' }, ['serve', ...flags]);
    await newLeague(server, { name: 'Flagged' }).finally(server.stop);

    expect(await runCommand(['backup', 'Flagged', file, '--data', books], env)).toEqual({
      code: 0,
      output: expect.stringMatching(/^Backed up Flagged/),
    });
    expect(await runCommand(['restore', file, '--data', others], env)).toEqual({
      code: 0,
      output: expect.stringMatching(/^Restored Flagged/),
    });
    expect(await runCommand(['admin-token', '--data', books, '--port', '8080'], env)).toEqual({
      code: 0,
      output: expect.stringContaining('http://127.0.0.1:8080/app/host#token='),
    });
    expect(existsSync(unused)).toBe(false);
    expect(statSync(join(books, 'postgres')).mode & 0o777).toBe(0o700);

    const both = { DATABASE_URL: 'postgres://127.0.0.1/unused' };
    expect(await runCommand(['restore', file, '--data', others], both)).toEqual({
      code: 1,
      output: expect.stringContaining('Give only one of them'),
    });
  } finally {
    await Promise.all([first.drop(), second.drop()]);
  }
});
