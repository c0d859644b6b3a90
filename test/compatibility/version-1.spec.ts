import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readSettings } from '../../src/server/settings';
import { openDatabase } from '../../src/store/database/database';
import { TestCompany, TestLeague } from '../support/league';
import { startTestServer, type TestServer } from '../support/server';
import { newStorage, type Storage } from '../support/storage';

// Version 1 wrote these files. If one no longer opens, write the migration; never remake the file.
const fixture = (name: string) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');
const known = JSON.parse(fixture('answers.json'));

async function fromDump(storage: Storage) {
  const { dataSource, close } = await openDatabase(readSettings(storage.env));
  const emptied = 'DROP SCHEMA public CASCADE; CREATE SCHEMA public;';
  await dataSource.query(emptied + fixture('league.sql')).finally(close);
  return startTestServer(storage);
}

async function fromBackup(storage: Storage) {
  const server = await startTestServer(storage);
  await server.admin.post('/leagues/restore', fixture('league.backup')).catch(async (error) => {
    await server.close();
    throw error;
  });
  return server;
}

describe.each([
  ['SQL dump', fromDump],
  ['backup', fromBackup],
])("version 1's %s", (_, open) => {
  let storage: Storage;
  let server: TestServer;
  beforeAll(async () => void (server = await open((storage = await newStorage()))));
  afterAll(async () => {
    await server.close();
    await storage.drop();
  });

  const as = (member: string) => server.anonymous.as(`version-1-token-of-${member}`);
  const companyOf = async (member: string) => {
    const { companyId, id } = await as(member).get('/me');
    return new TestCompany(companyId, id, as(member));
  };

  it('gives every answer that version 1 gave, and verifies to the same heads', async () => {
    const answers = Object.entries<object>(known.answers);
    expect(answers.filter(([path]) => path.endsWith('/verify'))).toHaveLength(3);
    for (const [path, answer] of answers) {
      expect({ path, answer: await as('Ann').get(path) }).toMatchObject({ path, answer });
    }
  });

  it('plays on: an undo, the open wash-up, a sealed choice and a new game', async () => {
    const [magpies, phoenix] = [await companyOf('Ann'), await companyOf('Bo')];
    await phoenix.api.post(`/events/${known.undoable}/undo`);
    expect(await phoenix.treasury()).toBe(30_000_000 - 3_231_527);
    await phoenix.settle();
    expect(await phoenix.treasury()).toBe(30_000_000 - 3_231_527 + 4_500_000 - 124_631);

    const move = { type: 'seal_allocation', tokens: 1 };
    expect((await phoenix.api.post(`${known.scenario}/moves`, move)).waitingOn).toEqual([
      magpies.ownerId,
    ]);

    const league = new TestLeague(known.leagueId, '', as('The-organizer'));
    await league.play(magpies, phoenix);
    for (const company of [magpies, phoenix]) {
      await company.settle();
      const { head } = known.answers[`${company.path}/ledger/verify`];
      expect((await company.api.get(`${company.path}/ledger/verify?head=${head}`)).ok).toBe(true);
    }
  });
});

it('has the first migration as it was released: a change of schema is a new migration', () => {
  const source = readFileSync('migrations/1798156800000-first-schema.ts', 'utf8');
  const hash = createHash('sha256').update(source.replaceAll('\r\n', '\n')).digest('hex');
  expect(hash).toBe(known.firstMigrationSha256);
});
