import { expectRefusal } from '../support/expect';
import { reportOf, type TestCompany } from '../support/league';
import { useServer } from '../support/server';
import {
  forfeit,
  newClub,
  nextSeason,
  nightOf,
  playOut,
  playTable,
  pointsOf,
  signAs,
  standingsOf,
  startRound,
  tableOf,
} from './club';

const server = useServer();

/** A plays B, C has the bye, and D is late. */
async function night(more = {}) {
  const { league, companies } = await newClub(server, [...'ABCD'], { preset: 'club' });
  const [a, b, c, d] = companies;
  const round = await startRound(league, [a, b, c], [tableOf(a, b)], more);
  const path = `/rounds/${round.id}`;
  const addTable = (...sides: [TestCompany, TestCompany]) =>
    league.organizer.post(`${path}/tables`, tableOf(...sides));
  const digest = async () => (await a.api.get(`${path}/digest`)).messages.join('\n');
  return { league, a, b, c, d, table: round.tables[0], path, addTable, digest };
}

it("gives a latecomer who joins a table the round's salvage rights, unless it is given others", async () => {
  const { league, c, d, table } = await night({ salvageRights: 100 });
  const allies = [{ companyId: c.id }, { companyId: d.id, salvageRights: 0 }];
  const { defender } = await league.organizer.patch(`/missions/${table.missionId}`, {
    defender: { allies },
  });
  expect(defender.allies).toMatchObject([{ salvageRights: 100 }, { salvageRights: 0 }]);
});

it('names who won a season when it closes, and a forfeit in the digest', async () => {
  const { league, b, table, digest } = await night();
  await forfeit(league, table.missionId, b);
  expect(await digest()).toContain('3 points, 0–0–0 and 1 win by forfeit');
  await nextSeason(league);
  expect((await league.events()).at(-1).summary).toBe('Season 1 closed, won by A; Winter began');
});

describe('a bye', () => {
  it('scores once its round has a confirmed game, and no longer when that is void', async () => {
    const { league, a, b, table } = await night();
    expect((await pointsOf(league)).C).toBe(0);
    await playTable(league, table, [a, b]);
    expect((await standingsOf(league))[1]).toMatchObject({
      companyName: 'C',
      byes: 1,
      points: 1,
      games: 0,
    });
    await league.organizer.post(`/missions/${table.missionId}/void`, { reason: 'A practice game' });
    expect((await pointsOf(league)).C).toBe(0);
  });

  it('does not score for a company that was moved to a table', async () => {
    const { league, a, c, table, path } = await night();
    await league.organizer.patch(`/missions/${table.missionId}`, {
      defender: { companyId: c.id, employer: 'Liao' },
    });
    await playTable(league, table, [a, c]);
    expect(await pointsOf(league)).toEqual({ A: 3, B: 0, C: 0, D: 0 });
    expect(await a.api.get(path)).toMatchObject({ byeCompanyId: null, oddCompanyId: null });
  });

  it('does not go to a newcomer if the others would then meet again', async () => {
    const { league, companies } = await newClub(server, [...'ABN']);
    await playOut(league, companies[0], companies[1]);
    expect((await startRound(league, companies)).byeCompanyName).toBe('B');
  });
});

describe('a running round', () => {
  it("gains a table for a latecomer, on the round's terms, and the bye is gone", async () => {
    const { league, a, b, c, d, table, addTable, digest } = await night({
      maxTons: 150,
      salvageRights: 50,
    });
    await playTable(league, table, [a, b]);
    await expectRefusal(addTable(d, a), 409, 'already_seated');
    const round = await addTable(d, c);
    expect(round).toMatchObject({ byeCompanyId: null, tables: [{ number: 1 }, { number: 2 }] });
    expect(await d.api.get(`/missions/${round.tables[1].missionId}`)).toMatchObject({
      ...{ roundId: round.id, size: 'small', maxTons: 150, playedOn: '2026-03-14' },
      ...{ attacker: { salvageRights: 50 }, defender: { salvageRights: 50 } },
    });

    await playTable(league, round.tables[1], [d, c]);
    expect(await pointsOf(league)).toEqual({ A: 3, B: 0, C: 0, D: 3 });
    expect(await digest()).toContain('Table 2: D beat C');
    expect(await digest()).not.toContain('Bye');
  });

  it('seats no company at a second table by a change of terms', async () => {
    const { league, a, c, d, addTable } = await night();
    const { tables } = await addTable(d, c);
    for (const attacker of [{ companyId: a.id }, { allies: [{ companyId: a.id }] }]) {
      const change = league.organizer.patch(`/missions/${tables[1].missionId}`, { attacker });
      await expectRefusal(change, 409, 'already_seated');
    }
  });

  it.each(['rewind', 'reopen'])(
    'does not %s a void table while one of its companies has another',
    async (how) => {
      const { league, a, b, d, table, addTable } = await night();
      const { organizer } = league;
      const [game, body] = [`/missions/${table.missionId}`, { reason: 'A mistake' }];
      await playTable(league, table, [a, b]);
      const { receipt } = await organizer.post(`${game}/void`, body);
      const { tables } = await addTable(d, a);
      const path = how === 'rewind' ? `/events/${receipt.eventId}/rewind` : `${game}/reopen`;
      await expectRefusal(organizer.post(path, body), 409, 'already_seated');

      await organizer.post(`/missions/${tables[1].missionId}/cancel`, body);
      await organizer.post(path, body);
      expect((await organizer.get(game)).status).toBe(how === 'rewind' ? 'settling' : 'reported');
    },
  );

  it('gains no table once its season has closed', async () => {
    const { league, c, d, addTable } = await night();
    await nextSeason(league);
    await expectRefusal(addTable(d, c), 409, 'season_closed');
  });

  it("loses an ally who goes home, which frees that force and restores the lead's pay", async () => {
    const { league, companies } = await newClub(server, [...'ABC'], { preset: 'club' });
    const [a, b, c] = companies;
    const round = await startRound(league, companies, [
      { ...tableOf(a, b), attackerIds: [a.id, c.id] },
    ]);
    const [table] = round.tables;
    await signAs(c, table.missionId, 'attacker');
    const { attacker } = await league.organizer.patch(`/missions/${table.missionId}`, {
      attacker: { allies: [] },
    });
    expect(attacker).toMatchObject({ allies: [], pay: 3_500_000 });
    expect((await c.api.get(c.path)).openMissionId).toBeNull();

    await playTable(league, table, [a, b]);
    expect((await a.api.get(`/rounds/${round.id}/digest`)).messages[0]).toContain(
      'Table 1: A beat B',
    );
    expect(await a.api.get(`/rounds/${round.id}`)).toMatchObject({ oddCompanyId: null });
  });

  it('can leave the employers for the players to name', async () => {
    const { a, table } = await night({ openEmployers: true });
    expect(table).toMatchObject({ attackerEmployer: null, defenderEmployer: null });
    const signature = { side: 'attacker', unitIds: a.units, employer: 'Liao' };
    const path = `/missions/${table.missionId}`;
    expect((await a.api.post(`${path}/sign`, signature)).attacker.employer).toBe(
      'Capellan Confederation',
    );
    expect((await a.api.post(`${path}/withdraw`)).attacker.employer).toBeNull();
  });

  it("has briefings that only an organizer writes, and that leave a table's signatures", async () => {
    const { league, a, table, path } = await night({ briefing: 'Night fighting' });
    expect((await a.api.get(path)).briefing).toBe('Night fighting');
    await expectRefusal(a.api.patch(path, { briefing: 'Noon' }), 403, 'forbidden');
    expect((await league.organizer.patch(path, { briefing: 'Dusk\nand rain' })).briefing).toBe(
      'Dusk\nand rain',
    );
    await expectRefusal(
      league.organizer.patch(path, { briefing: 'x'.repeat(5001) }),
      400,
      'invalid_request',
    );

    await signAs(a, table.missionId, 'attacker');
    expect(
      await league.organizer.patch(`/missions/${table.missionId}`, { briefing: 'Hold the ford' }),
    ).toMatchObject({
      briefing: 'Hold the ford',
      termsVersion: 1,
      attacker: { signed: true },
    });
  });
});

it('warns of an unplayed round, and of a company with nothing to field, before it pairs', async () => {
  const { league, a, b, table } = await night();
  const empty = await league.company('Empty');
  const warnings = async () =>
    (await league.organizer.post(`${league.path}/rounds?dryRun=true`, nightOf([a, empty])))
      .warnings;
  await signAs(a, table.missionId, 'attacker');
  const calledOff = await startRound(league, [a, b]);
  await league.organizer.post(`/rounds/${calledOff.id}/cancel`, { reason: 'Too soon' });
  const unfit = { code: 'nothing_to_field', companyId: empty.id };
  expect(await warnings()).toMatchObject([{ code: 'round_unplayed' }, unfit]);
  await forfeit(league, table.missionId, b);
  expect(await warnings()).toMatchObject([unfit]);
});

it("has a digest with the standings after its round, and not today's", async () => {
  const { league, a, b, c, table, digest } = await night();
  await playTable(league, table, [a, b]);
  for (const company of [a, b]) await company.settle();
  const then = await digest();
  expect(then).toContain('Rank 1: A (A player 1), 3 points, 1–0–0');

  const second = await startRound(league, [a, b], [tableOf(b, a)]);
  await playTable(league, second.tables[0], [b, a]);
  await b.settle();
  await playOut(league, b, c);
  await league.organizer.post(`${c.path}/adjustments`, { reason: 'Painting', leaguePoints: 9 });
  await league.company('Newcomer');
  expect(await digest()).toBe(then);
});

it("keeps a side game in an old round's digest when it is reopened and confirmed again", async () => {
  const { league, a, b, c, d, digest } = await night();
  const { id } = await league.play(d, c);
  await startRound(league, [a, b]);
  await league.organizer.post(`/missions/${id}/reopen`, { reason: 'A doubt' });
  await league.organizer.put(`/missions/${id}/report`, reportOf());
  expect(await digest()).toContain('Rank 1: D (A player 4), 3 points');
});

describe('a forfeit', () => {
  it('scores for the enemy and the bye, moves no money, and is no game played', async () => {
    const { league, a, b, table, digest } = await night();
    await signAs(a, table.missionId, 'attacker');
    const before = await a.api.get(a.path);
    const { status, receipt } = await forfeit(league, table.missionId, b);

    expect(status).toBe('forfeited');
    expect(receipt.companies.flatMap(({ entries }: any) => entries)).toEqual([]);
    expect(await a.api.get(a.path)).toMatchObject({
      treasury: before.treasury,
      gamesPlayed: 0,
      openMissionId: null,
      openWashupId: null,
    });
    expect(await pointsOf(league)).toEqual({ A: 3, B: 0, C: 1, D: 0 });
    expect((await standingsOf(league))[0]).toMatchObject({ games: 0, forfeitWins: 1 });
    expect(await digest()).toContain('Table 1: B forfeited to A');
  });

  it('scores for each ally of the other side', async () => {
    const { league, companies } = await newClub(server, [...'ABC']);
    const [a, b, c] = companies;
    const round = await startRound(league, companies, [
      { ...tableOf(a, b), attackerIds: [a.id, c.id] },
    ]);
    await forfeit(league, round.tables[0].missionId, b);
    expect(await pointsOf(league)).toEqual({ A: 3, B: 0, C: 3 });
  });

  it('takes an organizer, a party to the game, and a game that is not confirmed', async () => {
    const { league, a, b, c, table } = await night();
    const claim = a.api.post(`/missions/${table.missionId}/forfeit`, {
      companyId: b.id,
      reason: 'Late',
    });
    await expectRefusal(claim, 403, 'forbidden');
    await expectRefusal(forfeit(league, table.missionId, c), 422, 'not_a_party');
    await playTable(league, table, [a, b]);
    await expectRefusal(forfeit(league, table.missionId, b), 409, 'mission_state');
  });

  it('is in the audit, and can be rewound so that the game is played after all', async () => {
    const { league, a, b, table } = await night();
    await signAs(a, table.missionId, 'attacker');
    const { receipt } = await forfeit(league, table.missionId, b);
    const { organizerActs } = await a.api.get(`${league.path}/audit`);
    expect(organizerActs.map(({ id }: any) => id)).toContain(receipt.eventId);

    await league.organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'Only late' });
    expect(await pointsOf(league)).toEqual({ A: 0, B: 0, C: 0, D: 0 });
    expect(await signAs(b, table.missionId, 'defender')).toMatchObject({
      status: 'signed',
      forfeit: null,
    });
    expect(await a.api.get(`${league.path}/verify`)).toMatchObject({ ok: true });
  });
});
