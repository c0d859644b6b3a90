import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { TestCompany } from '../support/league';
import { type ServerProcess, spawnServer } from '../support/process';
import { newStorage, type Storage } from '../support/storage';
import { CLOSING, reportWorkedExample } from '../support/worked-example';

const NO_ADMIN_TOKEN = { PAYMASTER_ADMIN_TOKEN: '', PAYMASTER_LOG_LEVEL: 'error' };

let storage: Storage;
let server: ServerProcess;
let firstOutput: string;
let adminToken: string;

const start = async () =>
  (server = await spawnServer({ ...storage.env, ...NO_ADMIN_TOKEN }, ['--demo']));
const bash = async (script: string, env = {}) =>
  (
    await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], {
      env: { ...process.env, ...env },
    })
  ).stdout;

beforeAll(async () => {
  storage = await newStorage();
  firstOutput = (await start()).output();
  adminToken = /Admin token.*: (\S+)/.exec(firstOutput)![1];
});

afterAll(async () => {
  await server.stop();
  await storage.drop();
});

it('prints its address and the docs page, and both answer', async () => {
  expect(firstOutput).toContain(`${server.url}/docs`);
  expect(await (await fetch(`${server.url}/docs`)).text()).toContain('swagger-ui');
  expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: 'ok' });
});

it('adds a demo with games played, whose curl line settles the waiting wash-up', async () => {
  const missions = () =>
    server.anonymous.all(`/leagues/${/Demo league: (\S+)/.exec(firstOutput)![1]}/missions`);
  expect((await missions()).map(({ status }) => status)).toEqual([
    ...Array(4).fill('closed'),
    'settling',
  ]);
  expect(JSON.parse(await bash(/curl .*/.exec(firstOutput)![0])).status).toBe('closed');
});

it('plays docs/first-game.md as it is written', async () => {
  const page = readFileSync('docs/first-game.md', 'utf8');
  const blocks = (language: string) =>
    [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))]
      .map(([, code]) => code)
      .join('');
  expect(blocks('text')).toContain(`${CLOSING.defender}\n${CLOSING.attacker}`);
  expect(await bash(blocks('sh'), { PAYMASTER_URL: server.url, ADMIN: adminToken })).toBe(
    blocks('text'),
  );
});

it('has it all after a restart, and neither shows the admin token nor adds the demo again', async () => {
  const { attacker, defender, choices } = await reportWorkedExample({
    admin: server.admin.as(adminToken),
  });
  await attacker.settle(choices);
  await defender.settle({ through: 'rescue' });
  const books = [await attacker.roster(), await attacker.ledger()];
  const leagues = await server.admin.as(adminToken).all('/leagues');

  expect(await server.stop()).toBe(0);
  await start();
  const [ours, theirs] = [attacker, defender].map(
    ({ id, ownerId, api }) => new TestCompany(id, ownerId, server.admin.as(api.token)),
  );
  expect(server.output()).not.toContain('pm_');
  expect(await server.admin.as(adminToken).all('/leagues')).toEqual(leagues);
  const [roster, ledger] = [await ours.roster(), await ours.ledger()];
  expect([roster, ledger]).toEqual(books);
  expect([roster.company.treasury, (await theirs.settle()).treasury]).toEqual([
    CLOSING.attacker,
    CLOSING.defender,
  ]);
});
