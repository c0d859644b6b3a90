import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Launching, ServerProcess } from '../support/process';
import { embeddedStorage } from '../support/storage';
import { IS_ROOT } from './support/cluster';
import { Load } from './support/load';
import { preloading, serve, temporary } from './support/scene';
import { smallDisk } from './support/small-disk';

async function newFolder() {
  const env = await temporary(embeddedStorage());
  return { env, folder: env.PAYMASTER_DATA_DIR! };
}

const hasEnded = ({ child }: ServerProcess) => child.exitCode !== null;

/** Its last lines are a message for a person, not a stack. */
async function expectCleanExit(load: Load, server: ServerProcess, cause: RegExp) {
  await load.until('the server to end', () => hasEnded(server));
  load.server = null;
  expect(await server.stop()).toBe(1);
  expect(server.output()).toMatch(/The database in .* has stopped: .*\n.*start again\.\n$/);
  expect(server.output()).toMatch(cause);
}

async function expectRecovery(load: Load, env: object, how?: Launching) {
  const server = await serve(env, how);
  await load.expectIntact(server);
  load.server = server;
  await load.moreOf('answered', 8);
  await load.finish();
}

/** With one line, and no stack. */
async function expectRefusedStart(env: object, cause: string, how?: Launching) {
  await expect(serve(env, how)).rejects.toThrow(RegExp(`ended early:\n.*${cause}.*\n$`, 'i'));
}

it('refuses a second process on one folder, and leaves the first alone', async () => {
  const { env } = await newFolder();
  const load = await Load.on(await serve(env));
  await expectRefusedStart(env, 'is locked by another Paymaster process');
  await load.finish();
});

it('ends, with the books intact, when the write-ahead log cannot be written', async () => {
  const { env } = await newFolder();
  const server = await serve(env);
  const load = await Load.on(server);
  await load.moreOf('answered', 8);

  execFileSync('prlimit', [`--pid=${server.child.pid}`, '--fsize=1048576']);

  await expectCleanExit(load, server, /File too large/);
  await expectRecovery(load, env);
});

it('never answers a commit that fsync failed for', async () => {
  const { env, folder } = await newFolder();
  const broken = join(folder, 'broken');
  const failing = preloading(`
    import fs from 'node:fs';
    const { fsyncSync } = fs;
    fs.fsyncSync = (file) => {
      if (!fs.existsSync(${JSON.stringify(broken)})) return fsyncSync(file);
      throw Object.assign(new Error('EIO'), { code: 'EIO' });
    };`);
  const server = await serve({ ...env, ...failing });
  const load = await Load.on(server, 1);
  await load.moreOf('answered', 4);

  writeFileSync(broken, '');
  const mostAnswered = load.seen.answered + 1;

  await expectCleanExit(load, server, /could not fsync/);
  expect(load.seen.answered).toBeLessThanOrEqual(mostAnswered);
  await expectRecovery(load, env);
});

describe('a folder that may not be written', () => {
  /** Root gives up its right to ignore permissions. Another user might not see this checkout. */
  const bound = {
    wrapper: IS_ROOT ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [],
  };

  it('is refused at the start, whichever part it is, and is intact once mended', async () => {
    const { env, folder } = await newFolder();
    const server = await serve(env, bound);
    const load = await Load.on(server, 1);
    await load.moreOf('answered', 4);
    load.server = null;
    await server.stop('SIGKILL');

    for (const part of ['.', 'postgres', 'postgres/base', 'postgres/pg_wal']) {
      execFileSync('chmod', ['-R', 'a-w', join(folder, part)]);
      const refusal = expectRefusedStart(env, 'permission denied', bound);
      await refusal.finally(() => execFileSync('chmod', ['-R', 'u+w', folder]));
    }

    await expectRecovery(load, env, bound);
  });
});

describe('a full disk', () => {
  it('gives 503, and recovers by itself once there is room', async () => {
    const { env, folder } = await newFolder();
    const disk = smallDisk(folder);
    const server = await serve({ ...env, ...disk.env });
    const load = await Load.on(server, 1);

    disk.fill();
    await load.moreOf('unavailable', 10);
    expect(server.output()).toMatch(/No space left on device/);

    disk.free();
    await load.moreOf('answered', 8);
    await load.finish();
  });

  it('is named at the start, which succeeds once there is room', async () => {
    const { env, folder } = await newFolder();
    const disk = smallDisk(folder);
    const server = await serve(env);
    const load = await Load.on(server, 1);
    await load.moreOf('answered', 20);
    load.server = null;
    await server.stop('SIGKILL');
    // A start would make do with the room that this file gives back.
    rmSync(join(folder, 'postgres/postmaster.pid'));

    disk.fill();
    await expectRefusedStart({ ...env, ...disk.env }, 'no space left on device');

    disk.free();
    await expectRecovery(load, env);
  });

  it('is named at the very first start', async () => {
    const { env, folder } = await newFolder();
    const disk = smallDisk(folder);
    rmSync(join(folder, 'postgres'), { recursive: true });
    disk.fill();
    await expectRefusedStart({ ...env, ...disk.env }, 'the disk has 0 MB free');
  });
});
