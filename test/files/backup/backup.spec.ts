import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SECTIONS } from '../../../src/records/proof/sections';
import { ENTITIES } from '../../../src/store/entities';
import { forge, type Line, rowLines } from '../../records/forgery';
import { playSeason, type Season } from '../../records/season';
import type { Api } from '../../support/api';
import { expectRefusal } from '../../support/expect';
import { newLeague, type TestCompany } from '../../support/league';
import { type OwnServer, startOwnServer, useOwnServer } from '../../support/own-server';
import { runCommand } from '../../support/process';
import { ADMIN_TOKEN } from '../../support/server';
import { embeddedStorage, newStorage } from '../../support/storage';

/** PostgreSQL under TEST_DATABASE_URL. The league always comes from the embedded database. */
const target = useOwnServer();
const folder = mkdtempSync(join(tmpdir(), 'paymaster-test-'));
const sourceStorage = embeddedStorage();
let source: OwnServer;
let season: Season;
let backup: string;
let stranger: TestCompany;

beforeAll(async () => {
  source = await startOwnServer(sourceStorage);
  season = await playSeason(source);
  await (await newLeague(source, { name: 'Not in the backup' })).company('Others');
  backup = await source.admin.get(`${season.league.path}/backup`);
  stranger = await (await newLeague(target)).company('Strangers', ['sentry']);
});
afterAll(async () => {
  await source.close();
  await sourceStorage.drop();
  rmSync(folder, { recursive: true });
});

const restore = (file: unknown, headers = {}) =>
  target.admin.post('/leagues/restore', file, headers);
const moved = (api: Api) => target.anonymous.as(api.token);

/** Every row of the target, as one hash. */
async function contents() {
  const { database } = target;
  const rows = (await database.tables()).map((table) => `SELECT t::text FROM ${table.tableName} t`);
  return database.query(
    `SELECT md5(string_agg(t, '' ORDER BY t)) FROM (${rows.join(' UNION ')}) r`,
  );
}

it("has a section for every table but the server's own", () => {
  const left = ENTITIES.filter((entity) => !SECTIONS.some(({ table }) => table === entity));
  expect(left.map(({ name }) => name)).toEqual([
    'ServerSettingEntity',
    'SignInRequestEntity',
    'FormerAccessEntity',
    'BackupNoteEntity',
    'WebhookEntity',
  ]);
});

it('is taken by no player, and restored by the admin alone', async () => {
  const { organizer, path } = season.league;
  await expectRefusal(season.ann.api.get(`${path}/backup`), 403, 'forbidden');
  await expectRefusal(organizer.post('/leagues/restore', backup), 403, 'forbidden');
  await expectRefusal(source.admin.get(`/leagues/${randomUUID()}/backup`), 404, 'not_found');
});

describe('a restore refuses, and stores nothing of,', () => {
  const forged = (change: (lines: Line[]) => unknown[], heading?: object) => () =>
    forge(backup, change, heading);
  const firstOf = (lines: Line[], name: string) => lines.findIndex(({ table }) => table === name);
  const without = (table: string) => forged((lines) => lines.toSpliced(firstOf(lines, table), 1));
  const edited = (table: string, change: object | ((row: any) => object)) =>
    forged((lines) => {
      const { row } = lines[firstOf(lines, table)];
      Object.assign(row, typeof change === 'function' ? change(row) : change);
      return lines;
    });
  const theirs = () => ({ companyId: stranger.id });
  const undoToThem = () => ({ record: 'unit', id: season.mech, before: theirs(), after: {} });
  const inMagpiesSeat = (line: Line) =>
    line.row.unitId === season.magpies.units[1] && line.table === 'pilots'
      ? { ...line, row: { ...line.row, companyId: season.phoenix.id } }
      : line;
  const FOREIGN = /not among the backup's companies/;

  it.each<[string, () => string | Buffer, RegExp]>([
    ['an empty file', () => '', /is empty/],
    ['another kind of file', () => gzipSync(backup), /not a Paymaster backup/],
    ['a file cut in a line', () => backup.slice(0, backup.length / 2), /cut off/],
    ['a file cut between lines', () => backup.replace(/.*\n$/, ''), /cut off/],
    ['a changed name', () => backup.replace('"Ann"', '"Anne"'), /damaged/],
    ['two backups in one file', () => backup + backup, /damaged/],
    ['a newer version', forged((lines) => lines, { version: 4 }), /version 4/],
    ['no rows', forged(() => []), /no league/],
    ['a line that is no row', forged((lines) => [...lines, 7]), /not a row/],
    ['rows out of order', forged((lines) => [...lines, lines[1]]), /out of order/],
    ['a second league', forged((lines) => [lines[0], ...lines]), /out of order/],
    ['a row given twice', forged((lines) => [...lines, lines.at(-1)]), /duplicate key/],
    ['a setting', forged((lines) => [...lines, { table: 'server_settings' }]), /of a table/],
    ['a missing field', edited('members', { name: undefined }), /row\.name must be text/],
    ['NUL in a name', edited('members', { name: 'a\0' }), /row\.name must be text/],
    ['damage of no shape', edited('units', { damage: {} }), /damage\.armorDamaged/],
    ['a rulebook of no shape', edited('rulebooks', { rules: {} }), /rules\.founding/],
    ['a scenario of no shape', edited('scenarios', { state: {} }), /must be a scenario/],
    ['a number too large', edited('pilots', { position: 2 ** 40 }), /out of range/],
    ['no such day', edited('missions', { playedOn: '2026-02-30' }), /out of range/],
    ['a broken constraint', edited('pilots', { gunnery: 9 }), /pilots_skills/],
    ['a missing unit', without('units'), /not among the backup's units/],
    ['a missing event', without('events'), /events do not run/],
    ['a missing entry', without('ledger_entries'), /Entry 1 is missing/],
    ['a changed amount', edited('ledger_entries', { amount: 1 }), /match its hash/],
    ['a changed treasury', edited('companies', { treasury: 1 }), /has treasury 1;/],
    ['changed points', edited('faction_points', { points: 99 }), /has points 99;/],
    ['a better crew', edited('pilots', { gunnery: 0 }), /has gunnery 0;/],
    ['a cheaper unit', edited('units', { cost: 1 }), /has cost 1;/],
    ['another summary', edited('events', { summary: 'No' }), /Event 1 does not match/],
    ['a missing rulebook', edited('leagues', { rulebookVersion: 2 }), /rulebooks do not/],
    ['a game under one', edited('missions', { rulebookVersion: 2 }), /under a rulebook/],
    ['a member yet to come', edited('members', { seq: 9999 }), /newer than/],
    ['a game not counted', edited('companies', { gamesPlayed: 0 }), /and its wash-ups/],
    ['a game not confirmed', edited('missions', { state: 'signed' }), /and its mission/],
    ['an undo of nothing', edited('companies', { undoEventId: randomUUID() }), /would undo/],
    ["a crew in another's seat", forged((lines) => lines.map(inMagpiesSeat)), /sits in another/],
    ["another league's entry", edited('ledger_entries', () => ({ ...theirs(), seq: 3 })), FOREIGN],
    ["another league's points", edited('faction_points', theirs), FOREIGN],
    ["another league's unit", edited('units', theirs), FOREIGN],
    [
      'a contract with another league',
      edited('missions', ({ contracts: [lead, ...others] }) => ({
        contracts: [{ ...lead, ...theirs() }, ...others],
      })),
      FOREIGN,
    ],
    ['an undo into another league', edited('events', () => ({ effects: [undoToThem()] })), FOREIGN],
    ["another league's id", edited('units', () => ({ id: stranger.units[0] })), /duplicate key/],
  ])('%s', async (_, file, reason) => {
    const before = await contents();
    const { detail } = await expectRefusal(restore(file()), 422, 'invalid_file');
    expect(detail).toMatch(reason);
    expect(await contents()).toEqual(before);
  });

  it('a form', async () => {
    const form = new FormData();
    form.set('file', new Blob([backup]));
    await expectRefusal(restore(form), 415, 'unsupported_media_type');
  });

  it('more than 2 GiB, before it is sent', async () => {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-length': 2 ** 31 + 1 };
    const upload = request(`${target.url}/v1/leagues/restore`, { method: 'POST', headers });
    upload.flushHeaders();
    const [{ statusCode }] = await once(upload, 'response');
    upload.destroy();
    expect(statusCode).toBe(413);
  });
});

it('serves others while an upload stalls, and stores nothing when it is dropped', async () => {
  const before = await contents();
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const upload = request(`${target.url}/v1/leagues/restore`, { method: 'POST', headers });
  await new Promise((sent) => upload.on('error', () => undefined).write(backup, sent));
  expect((await stranger.roster()).units).toHaveLength(1);
  upload.destroy();
  expect(await contents()).toEqual(before);
});

describe('a league moved from the embedded database', () => {
  it('is checked by a dry run, which stores nothing', async () => {
    const before = await contents();
    const reply = await target.admin.send('POST', '/leagues/restore?dryRun=true', backup);
    expect(reply).toMatchObject({ status: 200, body: { id: season.league.id } });
    expect(await contents()).toEqual(before);
  });

  it('is restored once, however often it is sent', async () => {
    const key = { 'idempotency-key': 'move' };
    const restored = await restore(backup, key);
    expect(restored.companies).toHaveLength(3);
    for (const { id, ledgerHead, entries } of restored.companies) {
      const original = await season.ann.api.get(`/companies/${id}/ledger/verify`);
      expect(original).toMatchObject({ head: ledgerHead, entries });
    }
    expect(await restore(backup, key)).toEqual(restored);
    const another = forge(backup, () => []);
    await expectRefusal(restore(another, key), 422, 'idempotency_key_reused');
    await expectRefusal(restore(backup), 409, 'league_exists');
  });

  it('reads the same with the same tokens, and backs up the same', async () => {
    const { league, bo, magpies, devils, phoenix } = season;
    const lists = ['rulebook', 'designs?q=sentry', 'missions', 'deals', 'events', 'standings'];
    const paths = [
      '/me',
      season.scenario,
      `/washups/${await phoenix.washupId()}`,
      ...[magpies, devils, phoenix].flatMap(({ path }) => [`${path}/roster`, `${path}/ledger`]),
      ...lists.map((list) => `${league.path}/${list}`),
    ];
    for (const path of paths) expect(await moved(bo.api).get(path)).toEqual(await bo.api.get(path));
    expect(rowLines(await target.admin.get(`${league.path}/backup`))).toEqual(rowLines(backup));
  });

  it('plays on to the same books', async () => {
    const { bo, phoenix } = season;
    const run = `/washups/${await phoenix.washupId()}/run`;
    const [here, there] = [await moved(bo.api).post(run), await bo.api.post(run)];
    expect(here).toMatchObject({ status: 'closed', treasury: there.treasury });
    expect((await moved(bo.api).get(`${phoenix.path}/ledger/verify`)).ok).toBe(true);
  });
});

it('moves a league from the command line too', async () => {
  await source.close();
  const said = (code: number, words: string) => ({ code, output: expect.stringContaining(words) });
  const [file, cut] = [join(folder, 'league.backup'), join(folder, 'cut.backup')];
  const backUp = (league: string) => runCommand(['backup', league, file], sourceStorage.env);
  expect(await backUp('Nobody')).toEqual(said(1, season.league.id));
  expect(await backUp('liga zoë 戦闘')).toEqual(said(0, 'Backed up'));
  writeFileSync(cut, readFileSync(file).subarray(0, -100));

  const { env, drop } = await newStorage();
  try {
    expect(await runCommand(['restore', cut], env)).toEqual(said(1, 'The backup is cut off'));
    expect(await runCommand(['restore', file], env)).toEqual(said(0, 'Restored Liga Zoë'));
  } finally {
    await drop();
  }
});
