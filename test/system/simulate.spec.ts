import { execFileSync } from 'node:child_process';
import manifest from '../../package.json';

it('runs the simulation from its command, on the embedded database', () => {
  const [, ...args] = manifest.scripts.simulate.split(' ');
  const env = { ...process.env, TEST_DATABASE_URL: '' };
  const output = execFileSync(process.execPath, [...args, '--games', '1'], { env }).toString();
  expect(output).toMatch(/from seed 1: every invariant held/);
});
