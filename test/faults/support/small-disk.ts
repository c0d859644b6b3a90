import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterTest, preloading } from './scene';

/** Moves a folder onto a small disk of its own. Without the right to mount one, it is imitated. */
export function smallDisk(folder: string) {
  const filler = join(folder, 'filler');
  const mounted =
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', folder]).status === 0;
  if (mounted) {
    afterTest(() => execFileSync('umount', [folder]));
    cpSync(process.env.PAYMASTER_TEST_TEMPLATE!, folder, { recursive: true });
  }
  const imitation = preloading(`
      import fs from 'node:fs';
      const { writeSync } = fs;
      fs.writeSync = (file, ...rest) => {
        const grows = file > 2 && rest[3] + rest[2] > fs.fstatSync(file).size;
        if (!grows || !fs.existsSync(${JSON.stringify(filler)})) return writeSync(file, ...rest);
        throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
      };
      const { statfsSync } = fs;
      fs.statfsSync = (path) => ({
        ...statfsSync(path),
        ...(fs.existsSync(${JSON.stringify(filler)}) && { bavail: 0 }),
      });`);
  const room = () => (mounted ? statfsSync(folder).bavail * statfsSync(folder).bsize : 0);
  return {
    env: mounted ? {} : imitation,
    fill: () => writeFileSync(filler, Buffer.alloc(room())),
    free: () => rmSync(filler),
  };
}
