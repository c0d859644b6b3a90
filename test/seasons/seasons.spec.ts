import { parse } from 'csv-parse/sync';
import { expectRefusal } from '../support/expect';
import { reportOf } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { useServer } from '../support/server';
import { newClub, nextSeason, nightOf, playOut, seasonsOf, standingsOf } from './club';

const server = useServer();
const elsewhere = useOwnServer();

const ATTACKER_LOSES = { attacker: { outcome: 'failure' }, defender: { outcome: 'success' } };
const pointsOf = (standings: any[]) => standings.map((row) => `${row.companyName} ${row.points}`);

describe('the next season', () => {
  it('starts in one call, with the same tokens, companies and books', async () => {
    const { league, companies } = await newClub(server, [...'AB']);
    const [a, b] = companies;
    await playOut(league, a, b);
    const round = await league.organizer.post(`${league.path}/rounds`, nightOf(companies));
    const [treasury, closing] = [await a.treasury(), await standingsOf(league)];

    const winter = await nextSeason(league);
    const [first, second] = await seasonsOf(league);
    expect(first).toMatchObject({ number: 1, status: 'closed', closedAt: winter.startedAt });
    expect(second).toMatchObject({ id: winter.id, number: 2, status: 'open', closedAt: null });
    expect((await a.api.get(`/rounds/${round.id}`)).tables[0].status).toBe('cancelled');
    expect(await a.treasury()).toBe(treasury);
    expect(await standingsOf(league, winter.id)).toMatchObject([{ games: 0 }, { games: 0 }]);

    await playOut(league, b, a);
    expect(await standingsOf(league, first.id)).toEqual(closing);
    expect(pointsOf(await standingsOf(league, winter.id))).toEqual(['B 3', 'A 0']);
    expect(await standingsOf(league)).toMatchObject([{ points: 3 }, { points: 3 }]);
  });

  it('is refused while a game is unconfirmed or a wash-up is open, and names each', async () => {
    const { league, companies } = await newClub(server, [...'ABCD']);
    const [a, b, c, d] = companies;
    await league.play(a, b);
    await a.settle();
    await league.sign(c, d);

    const { status, body } = await league.organizer.send('POST', `${league.path}/seasons`, {
      name: 'Winter',
      carryOver: 'all',
    });
    expect([status, body.code]).toEqual([409, 'season_busy']);
    expect(body.errors.map(({ detail }: any) => detail)).toEqual([
      'C against D (open engagement) must be confirmed or cancelled',
      'B must finish its wash-up',
    ]);
    expect(await seasonsOf(league)).toHaveLength(1);
  });

  it('can retire every company, which is no fold, and sends captives home', async () => {
    const { league, companies } = await newClub(server, [...'AB']);
    const [a, b] = companies;
    const units = [{ unitId: b.units[0], fate: 'wrecked', rescueRolls: [1] }];
    await playOut(league, a, b, { defender: { units } });
    const closing = await standingsOf(league);

    const winter = await nextSeason(league, 'none');
    expect((await a.api.get(a.path)).status).toBe('retired');
    expect((await b.api.get(`/pilots/${b.pilots[0]}`)).status).toBe('active');
    await expectRefusal(a.api.post(`/units/${a.units[0]}/sell`), 409, 'company_folded');
    expect(await standingsOf(league, (await seasonsOf(league))[0].id)).toEqual(closing);
    expect(await standingsOf(league, winter.id)).toEqual([]);

    await league.company('Heir', [], { id: a.ownerId, api: a.api });
    expect(await standingsOf(league, winter.id)).toMatchObject([
      { companyName: 'Heir', games: 0, folds: 0, netWorth: 30_000_000 },
    ]);
    expect(await standingsOf(league)).toMatchObject([
      { companyName: 'Heir', points: 3, folds: 0 },
      { companyName: null, points: 0, folds: 0 },
    ]);
    expect(await league.organizer.get(`${league.path}/verify`)).toMatchObject({ ok: true });
  });
});

it("corrects a closed season's results, and keeps its net worths", async () => {
  const { league, companies } = await newClub(server, [...'AB']);
  const { id } = await playOut(league, companies[0], companies[1]);
  const [winner, loser] = await standingsOf(league);
  await nextSeason(league);
  const [closed] = await seasonsOf(league);
  const reason = 'The sides were swapped';

  await league.organizer.post(`/missions/${id}/amend`, {
    reason,
    report: reportOf(ATTACKER_LOSES),
  });
  expect(await standingsOf(league, closed.id)).toMatchObject([
    { companyName: 'B', points: 3, netWorth: loser.netWorth },
    { companyName: 'A', points: 0, netWorth: winner.netWorth },
  ]);
  const reopening = await league.organizer.send('POST', `/missions/${id}/reopen`, { reason });
  expect([reopening.status, reopening.body.detail]).toEqual([
    409,
    expect.stringMatching(/season/i),
  ]);
});

describe("a season's honours", () => {
  it('name the crews with the most kills and the fallen, and follow a void', async () => {
    const { league, companies } = await newClub(server, [...'ABC']);
    const [a, b, c] = companies;
    const lost = (unitId: string, destroyedBy?: string, crew = 'killed') => ({
      ...{ unitId, fate: 'wrecked', crew, destroyedBy, rescueRolls: [6] },
    });
    const dated = { mission: { playedOn: '2026-03-14' } };
    await playOut(
      league,
      a,
      b,
      { defender: { units: b.units.map((id) => lost(id, a.pilots[1])) } },
      dated,
    );
    const report = { defender: { units: [lost(c.units[1], a.pilots[0])] } };
    const second = await playOut(league, a, c, report, dated);
    const [{ id }] = await seasonsOf(league);
    const honours = () => b.api.get(`/seasons/${id}/honours`);

    expect(await honours()).toMatchObject({
      mostKills: [
        { rank: 1, pilotId: a.pilots[1], companyName: 'A', kills: 2 },
        { rank: 2, pilotId: a.pilots[0], kills: 1 },
      ],
      fallen: [
        { pilotId: b.pilots[0], unitId: b.units[0], destroyedBy: a.pilots[1] },
        { pilotId: b.pilots[1], companyName: 'B', playedOn: '2026-03-14' },
        { pilotId: c.pilots[1], missionId: second.id, destroyedBy: a.pilots[0] },
      ],
    });
    await league.organizer.post(`/missions/${second.id}/void`, { reason: 'A practice game' });
    expect(await honours()).toMatchObject({ mostKills: [{ kills: 2 }], fallen: [{}, {}] });
    const winter = await nextSeason(league);
    expect(await b.api.get(`/seasons/${winter.id}/honours`)).toMatchObject({
      mostKills: [],
      fallen: [],
    });
  });

  it('include its table as CSV, with no formula in it', async () => {
    const { league, companies } = await newClub(server, ['=1+1', 'Birch, "the" tree']);
    await playOut(league, companies[0], companies[1]);
    const [{ id }] = await seasonsOf(league);
    const netWorth = (await standingsOf(league))[0].netWorth;
    await nextSeason(league, 'none');

    const csv = await league.organizer.get(`${league.path}/standings/export?seasonId=${id}`);
    expect(parse(csv, { bom: true, columns: true })).toMatchObject([
      { rank: '1', company: "'=1+1", points: '3', net_worth: String(netWorth) },
      { rank: '2', company: 'Birch, "the" tree', failures: '1' },
    ]);
  });
});

it('logs seasons and rounds as effects, and moves them in a backup', async () => {
  const { league, companies } = await newClub(server, [...'ABC']);
  await playOut(league, companies[0], companies[1]);
  const round = await league.organizer.post(`${league.path}/rounds`, nightOf(companies));
  const winter = await nextSeason(league, 'none');
  const idsChangedBy = async ({ receipt }: any) =>
    (await league.organizer.get(`/events/${receipt.eventId}`)).effects.map(({ id }: any) => id);
  expect(await idsChangedBy(round)).toEqual([round.id, round.tables[0].missionId]);
  expect(await idsChangedBy(winter)).toEqual(expect.arrayContaining([round.seasonId, winter.id]));

  await elsewhere.admin.post('/leagues/restore', await server.admin.get(`${league.path}/backup`));
  const moved = elsewhere.anonymous.as(league.organizer.token);
  for (const list of ['seasons', 'rounds', `standings?seasonId=${round.seasonId}`, 'verify']) {
    const path = `${league.path}/${list}`;
    expect(await moved.get(path)).toEqual(await league.organizer.get(path));
  }
});
