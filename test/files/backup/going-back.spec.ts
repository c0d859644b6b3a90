import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forge, rowLines } from '../../records/forgery';
import { listen } from '../../records/live/listener';
import { playSeason } from '../../records/season';
import { expectRefusal } from '../../support/expect';
import { newLeague, reportOf, TestLeague } from '../../support/league';
import { useOwnServer } from '../../support/own-server';
import { playWorkedExample } from '../../support/worked-example';
import {
  cutthroatTable,
  newTable,
  placements,
  rescueTable,
  type Table,
} from '../../tabletop/table';
import { backupDirOf, backupsIn } from './folder';

const server = useOwnServer();

const remove = (league: TestLeague, name = 'Test League', more = '') =>
  server.admin.delete(`${league.path}?name=${encodeURIComponent(name)}${more}`);
const goBack = (name: string, query = '') =>
  server.admin.post(`/backups/restore${query}`, { name });

/** Leaves a backup of the league as it is in the server's folder, and gives its name. */
async function backedUp(league: TestLeague): Promise<string> {
  const { lastBackup } = await remove(league);
  await goBack(lastBackup);
  return lastBackup;
}

/** Leaves nothing of the league but its backups, and gives the newest one's name. */
async function loseDatabase(league: TestLeague): Promise<string> {
  const { lastBackup } = await remove(league);
  await server.database.query('DELETE FROM former_access WHERE league_id = $1', [league.id]);
  return lastBackup;
}

describe('deleting a league', () => {
  it('takes its exact name, and a dry run does nothing', async () => {
    const league = await newLeague(server);
    await expectRefusal(remove(league, 'test league'), 422, 'wrong_name');
    await expectRefusal(server.admin.delete(league.path), 400, 'invalid_request');
    expect(await remove(league, 'Test League', '&dryRun=true')).toMatchObject({ lastBackup: null });
    expect(backupsIn(backupDirOf(server.storage), league.id)).toEqual([]);
    expect((await league.organizer.get(league.path)).id).toBe(league.id);
  });

  it('leaves none of its rows and all of its neighbours, and its last backup restores it whole', async () => {
    const neighbour = await playWorkedExample(server);
    const tables = (await server.database.tables())
      .map(({ tableName }) => tableName)
      .filter((name) => name !== 'former_access');
    const counts = () =>
      server.database.query(
        `SELECT ${tables.map((name) => `(SELECT count(*) FROM ${name}) AS ${name}`)}`,
      );
    const before = await counts();
    const { league, ann } = await playSeason(server);
    await ann.api.patch(`/members/${ann.id}`, { name: 'Anne' });
    await ann.api.post(
      `${league.path}/invitations`,
      { memberId: ann.id },
      { 'idempotency-key': 'one' },
    );
    await server.anonymous.post('/sign-in-requests', { leagueId: league.id, name: 'Anne' });
    const rows = rowLines(await server.admin.get(`${league.path}/backup`));

    const { lastBackup } = await remove(league, 'Liga Zoë 戦闘');
    expect(await counts()).toEqual(before);
    await expectRefusal(ann.api.get('/me'), 401, 'unauthenticated');
    expect((await neighbour.league.organizer.get(`${neighbour.league.path}/verify`)).ok).toBe(true);
    await expect(server.database.query('DELETE FROM ledger_entries')).rejects.toThrow(
      /append-only/,
    );

    await server.admin.post(
      '/leagues/restore',
      readFileSync(join(backupDirOf(server.storage), lastBackup)),
    );
    expect(rowLines(await server.admin.get(`${league.path}/backup`))).toEqual(rows);
  });

  it("does not open another league's history to deletion", async () => {
    const [league, other] = [await newLeague(server), await newLeague(server)];
    const sql = `DO $$ BEGIN PERFORM set_config('paymaster.deleting_league', '${league.id}', true);
      DELETE FROM events WHERE league_id = '${other.id}'; END $$`;
    await expect(server.database.query(sql)).rejects.toThrow(/append-only/);
  });
});

describe('going back', () => {
  it('takes back the books, keeps the place in the list, and can itself be taken back', async () => {
    const league = await newLeague(server);
    const company = await league.company('Iron Magpies');
    const name = await backedUp(league);
    await newLeague(server);
    const order = await server.admin.all('/leagues');
    await league.organizer.post(`${company.path}/adjustments`, { reason: 'A slip', cbills: 5 });

    expect(await goBack(name, '?dryRun=true')).toMatchObject({ lastBackup: null });
    expect(await company.treasury()).toBe(30_000_005);
    const { lastBackup } = await goBack(name);
    expect(await company.treasury()).toBe(30_000_000);
    expect(await server.admin.all('/leagues')).toEqual(order);
    expect(
      (await server.admin.all(`/backups?leagueId=${league.id}`)).map((each) => each.name),
    ).toEqual([lastBackup, name]);
    await goBack(lastBackup);
    expect(await company.treasury()).toBe(30_000_005);
  });

  it('does not carry out again a request that the backup holds, and keeps its answer out of the file', async () => {
    const league = await newLeague(server);
    const company = await league.company('Iron Magpies');
    const prize = { reason: 'A prize', cbills: 1000 };
    const award = () =>
      league.organizer.post(`${company.path}/adjustments`, prize, { 'idempotency-key': 'prize' });
    await award();
    const rows = rowLines(await league.organizer.get(`${league.path}/backup`));
    const keys = rows
      .map((line) => JSON.parse(line))
      .filter(({ table }) => table === 'idempotency_keys');
    expect(keys.map(({ row }) => Object.keys(row))).toEqual([['callerId', 'key', 'createdAt']]);

    await goBack(await backedUp(league));
    const { detail } = await expectRefusal(award(), 422, 'idempotency_key_reused');
    expect(detail).toMatch(/carried out before the league was restored/);
    expect(await company.treasury()).toBe(30_001_000);
  });

  it('forgets the rulebooks, the retries and the streams of the history that it took back', async () => {
    const league = await newLeague(server);
    const name = await backedUp(league);
    const found = async (funds: number) => {
      await league.changeRules({ founding: { funds } });
      const key = { 'idempotency-key': 'found' };
      return (await league.organizer.post(`${league.path}/companies`, { name: 'Magpies' }, key))
        .treasury;
    };
    expect(await found(111)).toBe(111);
    const stream = await listen(league.organizer, `${league.path}/events/stream`);
    await goBack(name);
    expect(await stream.take()).toMatchObject([
      { event: 'problem', data: { detail: expect.stringContaining('gone back') } },
    ]);
    expect(await found(222)).toBe(222);
    expect((await league.organizer.get(`${league.path}/rulebook`)).rules.founding.funds).toBe(222);
  });

  it.each([
    ['in one step', (_league: TestLeague, name: string) => goBack(name)],
    [
      'by deleting and restoring',
      async (league: TestLeague, name: string) => {
        await remove(league);
        return server.admin.post(
          '/leagues/restore',
          readFileSync(join(backupDirOf(server.storage), name)),
        );
      },
    ],
  ])('%s revives no token, invitation, role or name', async (_how, restore) => {
    const league = await newLeague(server);
    const { organizer, path } = league;
    const [lost, leaver, deputy, loyal] = [
      await league.member(),
      await league.member('player', 'Quentin'),
      await league.member('organizer'),
      await league.member(),
    ];
    const [hall, single] = [
      await organizer.post(`${path}/invitations`, { uses: 9 }),
      await organizer.post(`${path}/invitations`, { memberId: loyal.id }),
    ];
    const name = await backedUp(league);

    await organizer.delete(`/members/${lost.id}/token`);
    await organizer.post(`/members/${leaver.id}/forget`, { reason: 'Left' });
    await organizer.patch(`/members/${deputy.id}`, { role: 'player' });
    await server.anonymous.post('/join', { code: single.code });

    // The second time, the league that is deleted is one that was itself restored.
    for (let time = 0; time < 2; time++) {
      expect((await restore(league, name)).changes).toEqual([
        '2 devices signed out again',
        '2 invitations withdrawn again',
        '1 member forgotten again',
        '1 member demoted again',
      ]);
      for (const { api } of [lost, leaver]) {
        await expectRefusal(api.get('/me'), 401, 'unauthenticated');
      }
      for (const { code } of [hall, single]) {
        await expectRefusal(
          server.anonymous.post('/join', { code, name: 'New' }),
          422,
          'invitation_invalid',
        );
      }
      expect((await deputy.api.get('/me')).role).toBe('player');
      expect(await server.admin.get(`${path}/backup`)).not.toContain('Quentin');
      expect(await loyal.api.get(`${path}/verify`)).toMatchObject({ ok: true });
      expect((await loyal.api.get(`${path}/audit`)).organizerActs[0].kind).toBe('league_restored');
    }
  });

  it('keeps a device signed out on a new database too, by the newest backup that is whole', async () => {
    const league = await newLeague(server);
    const [thief, friend] = [await league.member(), await league.member()];
    const older = await backedUp(league);
    await league.organizer.delete(`/members/${thief.id}/token`);
    await backedUp(league);
    writeFileSync(join(backupDirOf(server.storage), await loseDatabase(league)), 'Cut short');

    expect((await goBack(older)).changes).toEqual(['1 device signed out again']);
    await expectRefusal(thief.api.get('/me'), 401, 'unauthenticated');
    expect((await friend.api.get(`${league.path}/verify`)).ok).toBe(true);
  });

  it('keeps, on a new database, the cuts of a history that was abandoned', async () => {
    const league = await newLeague(server, { public: true });
    const bob = await league.member('organizer');
    const first = await backedUp(league);
    const eve = await league.member('organizer');
    const second = await backedUp(league);
    await league.organizer.delete(`/members/${eve.id}/token`);
    await league.organizer.patch(`/members/${bob.id}`, { role: 'player' });
    await league.organizer.patch(league.path, { public: false });
    await goBack(first);
    await loseDatabase(league);

    expect(await goBack(second)).toMatchObject({ public: false });
    await expectRefusal(eve.api.get('/me'), 401, 'unauthenticated');
    expect((await bob.api.get('/me')).role).toBe('player');
  });

  it('keeps the cuts that a restore made again, when the league has since moved here', async () => {
    const league = await newLeague(server, { public: true });
    const older = await backedUp(league);
    await league.organizer.patch(league.path, { public: false });
    const { lastBackup: abandoned } = await goBack(older);
    rmSync(join(backupDirOf(server.storage), abandoned));
    await loseDatabase(league);
    expect(await goBack(older)).toMatchObject({ public: false });
  });

  it('keeps a league private that has been made so since', async () => {
    const league = await newLeague(server, { public: true });
    const name = await backedUp(league);
    await league.organizer.patch(league.path, { public: false });
    expect(await goBack(name)).toMatchObject({
      public: false,
      changes: ['the league private again'],
    });
    await expectRefusal(server.anonymous.get(league.path), 401, 'unauthenticated');
    expect((await league.organizer.get(`${league.path}/verify`)).ok).toBe(true);
  });

  describe('and then forward again', () => {
    /** A league that has gone back, from a history with more devices, invitations and rights. */
    async function goneBack() {
      const league = await newLeague(server);
      const { organizer, path } = league;
      const [pest, leaver, deputy, heir] = [
        await league.member(),
        await league.member('organizer'),
        await league.member('organizer'),
        await league.member(),
      ];
      const name = await backedUp(league);
      const devices = [];
      for (const { id: memberId } of [pest, leaver]) {
        const { code } = await organizer.post(`${path}/invitations`, { memberId });
        devices.push(server.anonymous.as((await server.anonymous.post('/join', { code })).token));
      }
      const invitations = [
        await organizer.post(`${path}/invitations`, { uses: 9 }),
        await deputy.api.post(`${path}/invitations`, { role: 'organizer' }),
      ];
      await organizer.patch(`/members/${heir.id}`, { role: 'organizer' });
      await organizer.patch(path, { public: true });
      const { head } = await organizer.get(`${path}/head`);
      const { lastBackup } = await goBack(name);
      return {
        league,
        pest,
        leaver,
        deputy,
        devices,
        invitations,
        head,
        forward: () => goBack(lastBackup),
      };
    }

    it('gives the very league that was left, if nobody has lost access meanwhile', async () => {
      const { league, head, devices, forward } = await goneBack();
      await league.company('A false start');
      expect(await forward()).toMatchObject({ leagueHead: head, public: true, changes: [] });
      for (const api of devices) expect((await api.get('/me')).leagueId).toBe(league.id);
    });

    it.each<[string, (scene: Awaited<ReturnType<typeof goneBack>>) => Promise<unknown>]>([
      ['shut out', ({ league, pest }) => league.organizer.delete(`/members/${pest.id}/token`)],
      [
        'forgotten',
        ({ league, leaver }) =>
          league.organizer.post(`/members/${leaver.id}/forget`, { reason: 'Left' }),
      ],
      [
        'demoted',
        ({ league, deputy }) => league.organizer.patch(`/members/${deputy.id}`, { role: 'player' }),
      ],
    ])(
      'ends the devices and invitations of the other history, if somebody was %s meanwhile',
      async (_how, cut) => {
        const scene = await goneBack();
        await cut(scene);
        await scene.forward();
        for (const api of scene.devices) {
          await expectRefusal(api.get('/me'), 401, 'unauthenticated');
        }
        for (const { code } of scene.invitations) {
          await expectRefusal(
            server.anonymous.post('/join', { code, name: 'New' }),
            422,
            'invitation_invalid',
          );
        }
        expect((await scene.league.organizer.get(`${scene.league.path}/verify`)).ok).toBe(true);
      },
    );
  });

  it('leaves the league as it is if the backup does not restore, or is not in the folder', async () => {
    const [league, other] = [await newLeague(server), await newLeague(server)];
    const name = await backedUp(league);
    const company = await league.company('Iron Magpies');
    const file = join(backupDirOf(server.storage), name);
    const whole = readFileSync(file, 'utf8');
    const { lastBackup: theirs } = await remove(other);
    for (const content of [
      whole.slice(0, -9),
      forge(whole, (lines) => lines.slice(0, -1)),
      readFileSync(join(file, '..', theirs)),
    ]) {
      writeFileSync(file, content);
      await expectRefusal(goBack(name), 422, 'invalid_file');
    }
    for (const stray of [`../backups/${name}`, 'nothing.backup', '']) {
      await expectRefusal(goBack(stray), 404, 'not_found');
    }
    expect(await company.treasury()).toBe(30_000_000);
  });
});

describe("an organizer's backup", () => {
  const status = (league: TestLeague) => league.organizer.get(`${league.path}/backup/status`);

  it('is noted on the desk, and is due again after a round', async () => {
    const league = await newLeague(server);
    const [one, two] = [
      await league.company('One', ['scout']),
      await league.company('Two', ['scout']),
    ];
    const { tables } = await league.organizer.post(`${league.path}/rounds`, {
      playedOn: '2026-03-14',
      size: 'small',
      companyIds: [one.id, two.id],
    });
    expect(await status(league)).toMatchObject({ lastCopyAt: null, copyIsDue: false });
    const mission = `/missions/${tables[0].missionId}`;
    for (const { id, units } of [one, two]) {
      const side = tables[0].attackerIds.includes(id) ? 'attacker' : 'defender';
      await league.organizer.post(`${mission}/sign`, { side, unitIds: units });
    }
    await league.organizer.put(`${mission}/report`, reportOf({ fieldHeldBy: 'defender' }));
    expect((await status(league)).copyIsDue).toBe(true);
    await league.organizer.get(`${league.path}/backup`);
    expect(await status(league)).toMatchObject({
      copyIsDue: false,
      lastCopyAt: expect.any(String),
    });
  });

  const SEALINGS: [string, () => Promise<Table>, RegExp][] = [
    [
      'a weather plan',
      async () => {
        const table = await rescueTable(server);
        await table.ada.move('seal_weather', { plan: 'RCCRRCRCCR' });
        await table.ada.move('reveal_weather');
        return table;
      },
      /RCCRR/,
    ],
    [
      'an allocation',
      async () => {
        const table = await newTable(server, 'bidding_war');
        await table.bo.move('pick_coffin', { coffin: 'centerline_1' });
        await table.ada.move('seal_allocation', { tokens: 3 });
        return table;
      },
      /"(tokens|allocation)":3/,
    ],
    [
      'placements',
      async () => {
        const table = await cutthroatTable(server);
        await table.ada.move('seal_placements', placements(1, '0917'));
        return table;
      },
      /"0917"/,
    ],
  ];

  it.each(SEALINGS)(
    'leaves out %s, and restores with that scenario void',
    async (_what, seal, secret) => {
      const { league, path, ada } = await seal();
      expect(await server.admin.get(`${league.path}/backup`)).toMatch(secret);
      const backup = await league.organizer.get(`${league.path}/backup`);
      expect(backup).not.toMatch(secret);
      const { moves } = await server.anonymous.get(path);

      await remove(league);
      expect((await server.admin.post('/leagues/restore', backup)).changes).toEqual([
        '1 scenario voided for lack of a sealed choice',
      ]);
      expect(await ada.api.get(path)).toMatchObject({ status: 'voided', moves });
      expect((await ada.api.get(`${league.path}/verify`)).ok).toBe(true);
    },
  );

  it('keeps the secret of a game that is over, and lets one with no secret go on', async () => {
    const { league, path, ada, bo } = await SEALINGS[0][1]();
    await bo.move('concede');
    const next = await ada.api.post(`${league.path}/scenarios`, {
      kind: 'bidding_war',
      memberIds: [ada.id, bo.id],
    });
    const seen = await server.anonymous.get(path);
    const backup = await league.organizer.get(`${league.path}/backup`);
    expect(backup).not.toMatch(/RCCRR/);

    await remove(league);
    expect((await server.admin.post('/leagues/restore', backup)).changes).toEqual([]);
    expect(await server.anonymous.get(path)).toEqual(seen);
    expect(
      (
        await bo.api.post(`/scenarios/${next.id}/moves`, {
          type: 'pick_coffin',
          coffin: 'centerline_1',
        })
      ).status,
    ).toBe('active');
  });

  it("has none of the salts from which joiners' tokens are derived", async () => {
    const league = await newLeague(server);
    await league.organizer.post(`${league.path}/invitations`, {});
    const [, salt] = /"salt":"(\w+)"/.exec(await server.admin.get(`${league.path}/backup`))!;
    expect(await league.organizer.get(`${league.path}/backup`)).not.toContain(salt);
  });
});
