// Writes the fixtures of the version in package.json, for its release. Needs TEST_DATABASE_URL and pg_dump.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import manifest from '../../package.json';
import { type InProcess, startInProcess } from '../support/in-process';
import { POSTGRES_URL, postgresStorage } from '../support/storage';
import { compact } from './baseline';
import { folderOf, hashOfMigration, sha256, tokenOf } from './fixtures';
import { playLeague } from './played-league';

const version = parseInt(manifest.version);
const write = (name: string, text: string) => writeFileSync(`${folderOf(version)}/${name}`, text);

const LISTS = `rulebook members designs missions deals scenarios events?limit=500 seasons rounds
  standings audit verify`.split(/\s+/);

async function writeAnswers(server: InProcess) {
  const { league, companies, allied, round, scenario, undoable } = await playLeague(server);
  for (const { id, name } of await league.organizer.all(`${league.path}/members`)) {
    const hash = sha256(tokenOf(version, name));
    await server.database.query('UPDATE tokens SET hash = $2 WHERE member_id = $1', [id, hash]);
  }
  const paths = [
    league.path,
    ...LISTS.map((list) => `${league.path}/${list}`),
    `/missions/${allied.id}/reports`,
    `/rounds/${round.id}/digest`,
    ...companies.flatMap(({ path }) => [`${path}/roster`, `${path}/ledger/verify`]),
  ];
  const ann = server.anonymous.as(tokenOf(version, 'Ann'));
  const answers: Record<string, object> = {};
  for (const path of paths) answers[path] = await ann.get(path);
  const migrations = Object.fromEntries(
    readdirSync('migrations')
      .filter((name) => /^\d/.test(name))
      .map((name) => [name, hashOfMigration(name)]),
  );
  const known = { migrations, leagueId: league.id, scenario, undoable, answers };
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
  const server = await startInProcess(storage);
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
