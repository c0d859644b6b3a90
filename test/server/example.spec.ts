import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ADMIN_TOKEN, useServer } from '../support/server';

const server = useServer();

it('has an example that plays a game to its end, choosing from the options', async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['-r', '@swc-node/register', 'examples/play-a-game.ts'],
    { env: { ...process.env, PAYMASTER_URL: server.url, PAYMASTER_ADMIN_TOKEN: ADMIN_TOKEN } },
  );
  const league = /\/leagues\/\S+/.exec(stdout)![0];
  expect(await server.anonymous.all(`${league}/missions`)).toMatchObject([{ status: 'closed' }]);

  // Each pays for its mech, transport, maintenance, a salary, the upgrade and a recruit.
  const spent = 3_231_527 + 40_000 + 64_631 + 20_000 + (7_275_380 - 3_231_527) * 1.25 + 100_000;
  // One Sentry is 7,768,473 short of the 11,000,000 that full pay takes. The loser gets some relief.
  const [won, lost] = [5_500_000 - 3_884_237, 2_750_000 - 1_942_118 + 9_695];
  const treasuries = [30e6 + won - spent, 30e6 + lost - 32_315 - spent].map(Math.round);
  const companies = await server.anonymous.all(`${league}/companies`);
  expect(companies.map(({ treasury }) => treasury)).toEqual(treasuries);
  expect(stdout).toContain('Chosen: Repair Sentry SNT-04');
});
