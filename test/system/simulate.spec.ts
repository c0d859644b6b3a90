import { execFileSync } from 'node:child_process';
import manifest from '../../package.json';

it('runs the simulation from its command, on the embedded database and a catalog file', () => {
  const [, ...args] = manifest.scripts.simulate.split(' ');
  const env = { ...process.env, TEST_DATABASE_URL: '' };
  const options = ['--games', '1', '--catalog', 'test/fixtures/files/catalog.csv'];
  const output = execFileSync(process.execPath, [...args, ...options], { env }).toString();
  expect(output).toMatch(/from seed 1: every invariant held/);
});
