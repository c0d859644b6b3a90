import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { hashOf } from '../../src/core/entry-hash';
import { chained } from '../../src/core/event-hash';
import { LEAGUE_TABLES } from '../../src/store/entities';
import { expectRefusal } from '../support/expect';
import { newLeague, TestLeague } from '../support/league';
import { runCommand } from '../support/process';
import { useOwnServer } from '../support/own-server';
import { playSeason, type Season } from './season';

const server = useOwnServer();
let season: Season;
beforeAll(async () => {
  season = await playSeason(server);
  const { league } = season;
  const companyIds = [(await league.company('One')).id, (await league.company('Two')).id];
  await league.organizer.post(`${league.path}/rounds`, {
    playedOn: '2026-03-14',
    size: 'small',
    companyIds,
  });
});

const verify = ({ organizer, path }: TestLeague, query = '') =>
  organizer.get(`${path}/verify${query}`);
const sql = (text: string, ...parameters: unknown[]) => server.database.tamper(text, parameters);
const finding = (code: string, detail = '') => ({ code, detail: expect.stringContaining(detail) });

async function recordOf({ organizer, path }: TestLeague): Promise<string> {
  return (await organizer.send('GET', `${path}/record`)).bytes.toString();
}

const parsed = (record: string) =>
  record
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

async function oneGame() {
  const league = await newLeague(server);
  const [red, blue] = [
    await league.company('Red', ['sentry']),
    await league.company('Blue', ['scout']),
  ];
  const mission = await league.play(red, blue);
  const { receipt } = await red.settle();
  return { league, red, blue, mission, head: receipt.leagueHead };
}

it('passes a season, and finds each of its heads', async () => {
  const { league } = season;
  const events = await league.events();
  const { seq, hash } = events[9];
  const end = { events: events.length, head: events.at(-1).hash };
  expect(await verify(league, `?head=${hash}`)).toMatchObject({
    ok: true,
    ...end,
    givenHeadSeq: seq,
    findings: [],
  });
  const look = (head: string) => season.ann.api.get(`${league.path}/head?head=${head}`);
  expect(await look(hash.toUpperCase())).toEqual({ ...end, givenHeadSeq: seq });

  const foreign = (await (await newLeague(server)).events())[0].hash;
  expect(await look(foreign)).toEqual({ ...end, givenHeadSeq: null });
  expect((await verify(league, `?head=${foreign}`)).findings).toEqual([finding('head_not_found')]);
});

it('passes while writes go on', async () => {
  const { league, red } = await oneGame();
  const designId = await league.design('scout');
  let writing = true;
  const writes = (async () => {
    for (let round = 0; round < 12; round++) {
      const { receipt } = await red.api.post(`${red.path}/units`, { designId });
      await red.api.post(`/events/${receipt.eventId}/undo`);
      await league.company(`Company ${round}`);
    }
  })().finally(() => (writing = false));
  const lengths = new Set();
  while (writing) {
    const { findings, events } = await verify(league);
    expect(findings).toEqual([]);
    lengths.add(events);
  }
  await writes;
  expect(lengths.size).toBeGreaterThan(1);
});

describe("an edit by the database's owner", () => {
  const OTHER_VALUE: Record<string, (column: string) => string> = {
    uuid: () => 'gen_random_uuid()',
    text: (column) => `coalesce(${column}, '') || 'x'`,
    boolean: (column) => `NOT ${column}`,
    json: () => `'{"forged": [1e999, "\\u0000"]}'`,
    date: (column) => `coalesce(${column}, '2026-01-01') + 1`,
    timestamptz: (column) => `coalesce(${column}, now()) + interval '1 ms'`,
    array: (column) => `array_append(${column}, NULL)`,
    number: (column) => `coalesce(${column}, 0) + 1`,
  };

  /** Each edit that the table's constraints allow is made to one row, judged, and taken back. */
  it.each(LEAGUE_TABLES.filter(({ name }) => name !== 'idempotency_keys'))(
    'is named in each column of $name, and so is a deleted row',
    async (facts) => {
      const { name, record, logged, ofLeague } = facts;
      const tables = await server.database.tables();
      const { columns } = tables.find(({ tableName }) => tableName === name)!;
      const primaryColumns = columns.filter(({ isPrimary }) => isPrimary);
      const key = primaryColumns.map(({ databaseName }) => databaseName).join(', ');
      const rows = await sql(
        `SELECT to_json(t)::text AS saved FROM (SELECT * FROM ${name} ${ofLeague} LIMIT 2) t`,
        season.league.id,
      );
      // The first member and token are those that ask for the verdict.
      const { saved } = rows.at(-1);
      const original = `json_populate_record(NULL::${name}, $1)`;
      const theRow = `(${key}) = (SELECT ${key} FROM ${original})`;
      const named = [];
      for (const { propertyName: field, databaseName, type, isArray, isPrimary } of columns) {
        if (isPrimary || field === 'leagueId' || !logged.includes(field)) continue;
        const column = `"${databaseName}"`;
        const value = (OTHER_VALUE[isArray ? 'array' : type] ?? OTHER_VALUE.number)(column);
        const set = (to: string) =>
          sql(`UPDATE ${name} SET ${column} = ${to} WHERE ${theRow}`, saved);
        const refused = await set(value).then(
          () => false,
          (error) => /^23/.test(error.code) || Promise.reject(error),
        );
        if (refused) continue;
        const { ok, findings } = await verify(season.league);
        await set(`(${original}).${column}`);
        expect({ field, ok }).toEqual({ field, ok: false });
        const naming = record ? ` has ${field}` : '(Event|Entry) [12] ';
        expect(findings.map(({ detail }: any) => detail)).toContainEqual(
          expect.stringMatching(naming),
        );
        named.push(field);
      }
      expect(named).not.toEqual([]);

      if (record === 'league') return;
      await sql(`DELETE FROM ${name} WHERE ${theRow}`, saved);
      const { findings } = await verify(season.league);
      await sql(`INSERT INTO ${name} SELECT * FROM ${original}`, saved);
      expect(findings[0].code).toMatch(/^(record|event|entry)_missing$/);
      expect((await verify(season.league)).findings).toEqual([]);
    },
  );

  it('is put in words', async () => {
    const { league, red, mission } = await oneGame();
    await sql(
      `UPDATE missions SET report = replace(report::text, 'success', 'failure')::json WHERE id = $1`,
      mission.id,
    );
    await sql('UPDATE units SET cost = 1 WHERE id = $1', red.units[0]);
    await sql("INSERT INTO faction_points VALUES ($1, 'Liao', 9)", red.id);
    expect((await verify(league)).findings.map(({ detail }: any) => detail)).toEqual([
      `No event made the faction points ${red.id}/Liao`,
      `The unit "Sentry SNT-04" (${red.units[0]}) has cost 1; the log says 3231527`,
      `The mission ${mission.id} has report.attacker.outcome "failure"; the log says "success"`,
    ]);
  });

  it('stays in sight after an honest write has covered it', async () => {
    const { league, red } = await oneGame();
    await sql("UPDATE companies SET name = 'Forged' WHERE id = $1", red.id);
    await red.api.patch(red.path, { name: 'Crimson' });
    expect((await verify(league)).findings).toEqual([
      finding('change_unlogged', 'name "Forged"; the log left it "Red"'),
    ]);
  });

  it('is named when the last event is dropped', async () => {
    const { league } = await oneGame();
    await league.organizer.patch(league.path, { name: 'Renamed' });
    await sql("DELETE FROM events WHERE league_id = $1 AND kind = 'league_changed'", league.id);
    await sql("UPDATE leagues SET name = 'Test League' WHERE id = $1", league.id);
    expect((await verify(league)).findings).toEqual([finding('log_end_mismatch')]);
  });

  it('shows against an old head when the whole log is hashed afresh', async () => {
    const { league, head } = await oneGame();
    let prevHash = '0'.repeat(64);
    for (const { event } of parsed(await recordOf(league)).filter((line) => line.event)) {
      const forged = chained({ ...event, summary: 'Nothing happened' }, prevHash);
      await sql(
        'UPDATE events SET summary = $2, prev_hash = $3, hash = $4 WHERE id = $1',
        event.id,
        forged.summary,
        prevHash,
        forged.hash,
      );
      prevHash = forged.hash;
    }
    await sql('UPDATE leagues SET head = $2 WHERE id = $1', league.id, prevHash);
    expect((await verify(league)).ok).toBe(true);
    expect((await verify(league, `?head=${head}`)).findings).toEqual([finding('head_not_found')]);
    expect(
      (await league.organizer.get(`${league.path}/head?head=${head}`)).givenHeadSeq,
    ).toBeNull();
  });

  it.each([
    ['effects', `'null'`],
    ['effects', `'[null, 7]'`],
    [
      'effects',
      `'[{"record": "company", "id": "__proto__", "before": null, "after": {"treasury": {}, "name": "\\ud800"}}]'`,
    ],
    [
      'effects',
      `'[{"record": "unit", "id": "x", "before": null, "after": {"a": ${'['.repeat(3000)}${']'.repeat(3000)}}}]'`,
    ],
    ['seq', '-2147483648'],
    ['seq', '2147483647'],
    ['recorded_at', `'infinity'`],
  ])('gets a verdict when it is nonsense in %s (%#)', async (column, value) => {
    const league = await newLeague(server);
    await league.company('Red');
    await sql(`UPDATE events SET ${column} = ${value} WHERE league_id = $1 AND seq = 2`, league.id);
    expect((await verify(league)).findings[0].code).toMatch(/^event_/);
  });
});

it('proves a league from version 1 as it was found, and tells what its log cannot', async () => {
  const backup = readFileSync('test/fixtures/v1/league.backup');
  const { id, leagueHead } = await server.admin.post('/leagues/restore', backup);
  const { token } = await server.admin.post(`/leagues/${id}/members`, {
    name: 'New',
    role: 'organizer',
  });
  const league = new TestLeague(id, '', server.admin.as(token));
  const { organizer: api } = league;
  expect(await verify(league, `?head=${leagueHead}`)).toMatchObject({ ok: true, findings: [] });

  const [mission] = await api.all(`${league.path}/missions`);
  expect(await api.all(`/missions/${mission.id}/reports`)).toMatchObject([
    { version: mission.report.version, current: true, kind: 'checkpoint', memberId: null },
  ]);
  const { companyId } = mission.attacker;
  const [[old], [checkpoint]] = [
    await league.events('?kind=unit_bought'),
    await league.events('?kind=checkpoint'),
  ];
  await expectRefusal(api.get(`/events/${old.id}/rosters`), 409, 'not_recorded');
  expect(await api.all(`/events/${checkpoint.id}/rosters?companyId=${companyId}`)).toEqual([
    await api.get(`/companies/${companyId}/roster`),
  ]);

  await sql("UPDATE events SET summary = 'Nothing' WHERE id = $1", old.id);
  expect((await verify(league)).findings).toEqual([finding('event_altered', `Event ${old.seq} `)]);
});

it('follows the prices that an import changes', async () => {
  const league = await newLeague(server);
  const id = await league.design('sentry');
  const sheet =
    'Chassis,Model,Type,Tech base,Tons,Cost\nSentry,SNT-04,Mech,Inner Sphere,45,999\nLocust,LCT-1V,Mech,Inner Sphere,20,1500000\n';
  const imported = await league.organizer.post(`${league.path}/designs/import`, sheet);
  expect(imported).toMatchObject({ created: 1, updated: 1 });
  expect((await verify(league)).findings).toEqual([]);
  await sql('UPDATE designs SET cost = 5 WHERE id = $1', id);
  expect((await verify(league)).findings).toEqual([
    finding('record_altered', 'cost 5; the log says 999'),
  ]);
});

describe('the record', () => {
  const folder = mkdtempSync(join(tmpdir(), 'paymaster-record-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function offline(lines: object[], ...options: string[]) {
    const file = join(folder, 'record.jsonl');
    writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
    return runCommand(['verify', file, ...options]);
  }

  it('holds no secret', async () => {
    const record = await recordOf(season.league);
    const tokens = await sql('SELECT hash FROM tokens WHERE league_id = $1', season.league.id);
    for (const secret of [
      season.ann.api.token,
      ...tokens.map(({ hash }: any) => hash),
      '"tokens":2',
    ]) {
      expect(record).not.toContain(secret);
    }
  });

  it('passes `paymaster verify`, and fails it when cut short', async () => {
    const lines = parsed(await recordOf(season.league));
    expect(await offline(lines, '--head', lines[5].event.hash)).toEqual({
      code: 0,
      output: expect.stringContaining('The given head is event 5'),
    });
    expect(await offline(lines.slice(0, -1))).toEqual({
      code: 1,
      output: expect.stringContaining('(entry_missing)'),
    });
  });

  it('fails it when a ledger is rewritten, and sealed by one more event', async () => {
    const league = await newLeague(server);
    const { id } = await league.company('Red');
    const [heading, ...lines] = parsed(await recordOf(league));
    const { entry } = lines.pop();
    const { event: last } = lines.at(-1);
    const forged = { ...entry, explanation: 'A gift' };
    forged.hash = hashOf(forged);
    const effects = [
      {
        record: 'company',
        id,
        before: { ledgerHead: entry.hash },
        after: { ledgerHead: forged.hash },
      },
    ];
    const event = chained({ ...last, seq: last.seq + 1, effects }, last.hash);
    const file = [{ ...heading, events: event.seq }, ...lines, { event }, { entry: forged }];
    const { code, output } = await offline(file, '--json', '--head', last.hash);
    expect([code, JSON.parse(output).findings]).toEqual([
      1,
      [finding('ledger_rewritten', 'event 3')],
    ]);
  });

  it('can be checked by the program in docs/record.md, which shares no code with the server', async () => {
    const [, program] = /```js\n(.*?)```/s.exec(readFileSync('docs/record.md', 'utf8'))!;
    const headOf = runInNewContext(`${program}; headOf`, { require: () => ({ createHash }) });
    const record = await recordOf(season.league);
    expect(headOf(record)).toBe((await verify(season.league)).head);

    // The server hashes an event of over a thousand effects in steps.
    const league = await newLeague(server);
    for (const cost of [1000, 2000]) {
      const rows = Array.from({ length: 2100 }, (_, n) => `Mech ${n},Mech,Inner Sphere,20,${cost}`);
      await league.organizer.post(
        `${league.path}/designs/import`,
        ['Name,Type,Tech base,Tons,Cost', ...rows].join('\n'),
      );
    }
    const large = await recordOf(league);
    expect(parsed(large).at(-1).event.effects).toHaveLength(2101);
    expect(await verify(league)).toMatchObject({ ok: true, head: headOf(large) });
    expect(() => headOf(record.replace('"outcome":"success"', '"outcome":"failure"'))).toThrow(
      /Event \d+/,
    );
  });
});
