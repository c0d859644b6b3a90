// Writes the fixtures of the version in package.json, for its release. Needs TEST_DATABASE_URL and pg_dump.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import manifest from '../../package.json';
import { type InProcess, startInProcess } from '../support/in-process';
import type { TestLeague } from '../support/league';
import { POSTGRES_URL, postgresStorage } from '../support/storage';
import { compact } from './baseline';
import { folderOf, hashOfMigration, sha256, tokenOf } from './fixtures';
import { playLeague } from './played-league';

const version = parseInt(manifest.version);
const write = (name: string, text: string) => writeFileSync(`${folderOf(version)}/${name}`, text);

const LISTS = `rulebook members designs missions deals scenarios events?limit=500 seasons rounds
  standings audit verify`.split(/\s+/);

/** Every way in that outlasts a release: a token for each member, Flo's tool, and Ann's cookie. */
async function fixAccess(server: InProcess, league: TestLeague) {
  const fix = (name: string, column: string, id: string) =>
    server.database.query(`UPDATE tokens SET hash = $2 WHERE ${column} = $1`, [
      id,
      sha256(tokenOf(version, name)),
    ]);
  for (const { id, name } of await league.organizer.all(`${league.path}/members`)) {
    await fix(name, 'member_id', id);
  }
  const as = (name: string) => server.anonymous.as(tokenOf(version, name));
  const flo = await as('Flo').get('/me');
  const tool = await as('Flo').post(`/members/${flo.id}/tokens`, {
    device: 'A bot',
    scope: 'read',
  });
  await fix('a bot', 'id', tool.id);
  const { headers, body } = await as('Ann').send('POST', '/sessions');
  const cookie = headers.get('set-cookie')!.split(';')[0];
  return { as, browser: { cookie, 'paymaster-device': body.tokenId } };
}

async function writeAnswers(server: InProcess) {
  const { league, companies, allied, round, scenario, undoable } = await playLeague(server);
  const { as, browser } = await fixAccess(server, league);
  const { companyId } = await as('Flo').get('/me');
  const keyed = { path: `/companies/${companyId}/pilots`, body: { name: 'Hired once' } };
  const answer = await as('Flo').post(keyed.path, keyed.body, { 'idempotency-key': 'hire' });
  // It comes last, so it has no event to post.
  const webhook = await as('The organizer').post(`${league.path}/webhooks`, {
    url: `${server.anonymous.url}/webhook`,
    format: 'standard',
  });
  const paths = [
    league.path,
    ...LISTS.map((list) => `${league.path}/${list}`),
    `/missions/${allied.id}/reports`,
    `/rounds/${round.id}/digest`,
    ...companies.flatMap(({ path }) => [`${path}/roster`, `${path}/ledger/verify`]),
  ];
  const answers: Record<string, object> = {};
  for (const path of paths) answers[path] = await as('Ann').get(path);
  const migrations = Object.fromEntries(
    readdirSync('migrations')
      .filter((name) => /^\d/.test(name))
      .map((name) => [name, hashOfMigration(name)]),
  );
  const known = {
    migrations,
    leagueId: league.id,
    scenario,
    undoable,
    browser,
    retry: { ...keyed, key: 'hire', answer },
    webhookId: webhook.id,
    answers,
  };
  write('answers.json', `${JSON.stringify(known)}\n`);
  write('league.backup', await server.admin.get(`${league.path}/backup`));
}

async function freeze() {
  if (!POSTGRES_URL) throw new Error('Set TEST_DATABASE_URL');
  if (existsSync(`${folderOf(version)}/league.sql`)) {
    throw new Error(`Version ${version} has its fixtures already`);
  }
  mkdirSync(folderOf(version), { recursive: true });
  const document = compact(JSON.parse(readFileSync('openapi.json', 'utf8')));
  write('openapi.json', `${JSON.stringify(document)}\n`);
  const storage = await postgresStorage(POSTGRES_URL);
  const server = await startInProcess(storage, { PAYMASTER_WEBHOOKS: 'any' });
  try {
    await writeAnswers(server);
    const options = ['--inserts', '--no-owner', '--no-privileges', storage.env.DATABASE_URL];
    const dump = execFileSync('pg_dump', options, { encoding: 'utf8', maxBuffer: Infinity });
    write('league.sql', dump.replace(/^\\(un)?restrict .*\n/gm, ''));
  } finally {
    await server.close();
    await storage.drop();
  }
}

void freeze();
