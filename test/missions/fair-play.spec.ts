import { newClub, playOut, pointsOf, signAs, startRound, tableOf } from '../seasons/club';
import { expectRefusal } from '../support/expect';
import { reportOf, type TestCompany, type TestLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';

const server = useOwnServer();
const clubOf = (names: string, rules?: object) =>
  newClub(server, [...names], { preset: 'club', rules });

/** The attacker's player proposes a game, unsigned. */
const propose = (league: TestLeague, attacker: TestCompany, defender: TestCompany, more = {}) =>
  attacker.api.post(`${league.path}/missions`, {
    ...{ type: 'open_engagement', size: 'small', ...more },
    attacker: { companyId: attacker.id, employer: 'Davion' },
    defender: { companyId: defender.id, employer: 'Kurita' },
  });

describe("a round's table", () => {
  async function table(preset: string) {
    const { league, companies } = await newClub(server, [...'AB'], { preset });
    const [a, b] = companies;
    const round = await startRound(league, companies, [tableOf(a, b)], { maxTons: 150 });
    const { missionId } = round.tables[0];
    return { league, a, b, missionId, path: `/missions/${missionId}` };
  }

  it.each(['basic', 'club'])(
    'has terms that only an organizer changes, under %s',
    async (preset) => {
      const { league, a, path } = await table(preset);
      const changes = [
        { size: 'large' },
        { maxTons: null },
        { attacker: { employer: 'Liao' } },
        { briefing: 'I win' },
      ];
      for (const change of changes) {
        await expectRefusal(a.api.patch(path, change), 403, 'forbidden');
      }
      expect(await a.api.get(path)).toMatchObject({ size: 'small', maxTons: 150, termsVersion: 1 });
      expect(await league.organizer.patch(path, { size: 'large' })).toMatchObject({
        size: 'large',
      });
    },
  );

  it('is called off by all its players, and not by one', async () => {
    const { a, b, path } = await table('club');
    const cancel = ({ api }: TestCompany) => api.post(`${path}/cancel`, { reason: 'Too late' });
    expect(await cancel(b)).toMatchObject({ status: 'proposed', defender: { asksToCancel: true } });
    expect(await cancel(a)).toMatchObject({ status: 'cancelled' });
  });

  it('is not called off by a request that its player has since signed over', async () => {
    const { a, b, missionId, path } = await table('club');
    await b.api.post(`${path}/cancel`, { reason: 'Too late' });
    await signAs(b, missionId, 'defender');
    expect(await a.api.post(`${path}/cancel`, { reason: 'Scared' })).toMatchObject({
      status: 'proposed',
    });
  });

  it('is not escaped by folding', async () => {
    const { league, b, path } = await table('club');
    await expectRefusal(b.api.post(`${b.path}/fold`), 403, 'forbidden');
    await league.organizer.post(`${b.path}/fold`);
    expect(await league.organizer.get(path)).toMatchObject({ status: 'cancelled' });
  });
});

describe('the weekly limit', () => {
  async function friends() {
    const { league, companies } = await clubOf('ABC');
    const [a, b, c] = companies;
    await playOut(league, a, b);
    const early = await propose(league, a, b);
    const second = await playOut(league, b, a, {}, { mission: { playedOn: '2020-01-01' } });
    return { league, a, b, c, early, second };
  }

  it('stops a third game of two players in 7 days, whatever date they give it', async () => {
    const { league, a, b, c, early } = await friends();
    const { detail } = await expectRefusal(
      propose(league, a, b, { playedOn: '2031-01-01' }),
      403,
      'forbidden',
    );
    expect(detail).toContain('A and B have played 2 games in 7 days');
    await expectRefusal(signAs(a, early.id, 'attacker'), 403, 'forbidden');

    const { id } = await propose(league, a, c);
    await expectRefusal(
      a.api.patch(`/missions/${id}`, { defender: { companyId: b.id } }),
      403,
      'forbidden',
    );
  });

  it('outlasts a fold', async () => {
    const { league, a, b } = await friends();
    await b.api.post(`${b.path}/fold`);
    const heir = await league.company('H', [], { id: b.ownerId, api: b.api });
    await expectRefusal(propose(league, heir, a), 403, 'forbidden');
  });

  it('lets the players sign a game that an organizer arranged, but not enlarge it', async () => {
    const { league, a, b } = await friends();
    const unsigned = { unitIds: null };
    const { id } = await league.sign(a, b, { attacker: unsigned, defender: unsigned });
    await expectRefusal(a.api.patch(`/missions/${id}`, { size: 'large' }), 403, 'forbidden');
    await signAs(a, id, 'attacker');
    expect(await signAs(b, id, 'defender')).toMatchObject({ status: 'signed' });
  });

  it("leaves a round's table alone", async () => {
    const { league, a, b } = await friends();
    const [{ missionId }] = (await startRound(league, [a, b], [tableOf(a, b)])).tables;
    await signAs(a, missionId, 'attacker');
    expect(await signAs(b, missionId, 'defender')).toMatchObject({ status: 'signed' });
  });

  it('forgets a game that is void', async () => {
    const { league, a, b, second } = await friends();
    await league.organizer.post(`/missions/${second.id}/void`, { reason: 'A practice game' });
    expect(await propose(league, a, b)).toMatchObject({ status: 'proposed' });
  });

  it('forgets a game after 7 days', async () => {
    const { league, a, b, second } = await friends();
    const age = (by: string) =>
      server.database.tamper(
        'UPDATE washups SET opened_at = opened_at - $2::interval WHERE mission_id = $1',
        [second.id, by],
      );
    await age('167 hours');
    await expectRefusal(propose(league, a, b), 403, 'forbidden');
    await age('1 hour');
    expect(await propose(league, a, b)).toMatchObject({ status: 'proposed' });
  });
});

describe('a report in which both sides succeed', () => {
  async function agreed(preset: string) {
    const { league, companies } = await newClub(server, [...'AB'], { preset });
    const [a, b] = companies;
    const path = `/missions/${(await league.sign(a, b)).id}`;
    await a.api.put(`${path}/report`, reportOf({ defender: { outcome: 'success' } }));
    const mission = await b.api.post(`${path}/confirm`, { side: 'defender', version: 1 });
    return { league, a, b, path, mission };
  }

  it('waits for an organizer', async () => {
    const { league, a, path, mission } = await agreed('club');
    expect(mission).toMatchObject({ status: 'reported', awaitsOrganizer: true });
    const confirmation = { side: 'attacker', version: 1 };
    await a.api.send('POST', `${path}/confirm`, confirmation);
    expect(await pointsOf(league)).toEqual({ A: 0, B: 0 });
    expect(JSON.stringify(await league.organizer.get(`${league.path}/waiting`))).toContain(
      'approve_report',
    );

    expect(await league.organizer.post(`${path}/confirm`, confirmation)).toMatchObject({
      status: 'settling',
      awaitsOrganizer: false,
    });
    expect(await pointsOf(league)).toEqual({ A: 3, B: 3 });
  });

  it('can be replaced by the players with one that needs none', async () => {
    const { a, b, path } = await agreed('club');
    await a.api.put(`${path}/report`, reportOf());
    expect(await b.api.post(`${path}/confirm`, { side: 'defender', version: 2 })).toMatchObject({
      status: 'settling',
    });
  });

  it.each([
    [{}, { payPercent: 100 }, true],
    [{}, { payPercent: 50.01 }, true],
    [{ payPercent: 75 }, { payPercent: 75 }, false],
    [{ outcome: 'draw', payPercent: 75 }, { outcome: 'draw', payPercent: 75 }, true],
  ])('is matched by pay of %j and %j: %s', async (attacker, defender, awaitsOrganizer) => {
    const { a, b, path } = await agreed('club');
    await a.api.put(`${path}/report`, reportOf({ attacker, defender }));
    const mission = await b.api.post(`${path}/confirm`, { side: 'defender', version: 2 });
    expect(mission).toMatchObject({ awaitsOrganizer });
  });

  it('counts at once under the basic rulebook', async () => {
    expect((await agreed('basic')).mission).toMatchObject({ status: 'settling' });
  });
});

it('holds a ransom above 3,000,000 for an organizer', async () => {
  const { league, companies } = await clubOf('AB');
  const [captor, loser] = companies;
  const pilots = loser.pilots
    .slice(3, 5)
    .map((pilotId) => ({ pilotId, status: 'captive', captorId: captor.id }));
  await league.organizer.post(`${loser.path}/adjustments`, { reason: 'A raid', pilots });
  const ransom = async ({ pilotId }: { pilotId: string }, price: number) => {
    const offer = { kind: 'ransom', pilotId, price, proposedBy: captor.id };
    const { id } = await captor.api.post(`${league.path}/deals`, offer);
    return (await loser.api.post(`/deals/${id}/accept`)).status;
  };
  expect(await ransom(pilots[0], 3_000_000)).toBe('settled');
  expect(await ransom(pilots[1], 3_000_001)).toBe('awaiting_approval');
});

describe('a signature', () => {
  async function proposal() {
    const { league, companies } = await clubOf('AB');
    const [a, b] = companies;
    const { id } = await propose(league, a, b);
    const path = `/missions/${id}`;
    const sign = (company: TestCompany, termsVersion?: number) =>
      company.api.post(`${path}/sign`, {
        side: company === a ? 'attacker' : 'defender',
        unitIds: company.units,
        termsVersion,
      });
    return { league, a, b, path, sign };
  }

  it('is refused for terms that a rival has changed unseen', async () => {
    const { a, b, path, sign } = await proposal();
    expect(await a.api.patch(path, { size: 'large' })).toMatchObject({ termsVersion: 2 });
    for (const seen of [1, 3, undefined]) await expectRefusal(sign(b, seen), 409, 'terms_changed');
    const signing = { defender: { unitIds: b.units } };
    await expectRefusal(b.api.patch(path, signing), 409, 'terms_changed');
    expect((await b.api.get(b.path)).openMissionId).toBeNull();
    expect(await sign(b, 2)).toMatchObject({ defender: { signed: true } });
  });

  it('needs no version from the player who made the change', async () => {
    const { a, path, sign } = await proposal();
    await a.api.patch(path, { size: 'large' });
    expect(await sign(a)).toMatchObject({ attacker: { signed: true } });
  });

  it("is refused for the version before an organizer's change", async () => {
    const { league, a, path, sign } = await proposal();
    await league.organizer.patch(path, { size: 'large' });
    await expectRefusal(sign(a, 1), 409, 'terms_changed');
  });

  it('can be withdrawn by its own player until all have signed, which frees the force', async () => {
    const { a, b, path, sign } = await proposal();
    const withdraw = ({ api }: TestCompany, body = {}) => api.post(`${path}/withdraw`, body);
    await expectRefusal(withdraw(a), 409, 'mission_state');
    await sign(a);
    await expectRefusal(withdraw(b, { companyId: a.id }), 403, 'forbidden');
    expect(await withdraw(a)).toMatchObject({
      status: 'proposed',
      attacker: { signed: false, unitIds: [] },
    });
    await a.api.post(`/units/${a.units.pop()}/sell`);

    await sign(a);
    await expectRefusal(sign(b, 1), 409, 'terms_changed');
    await sign(b, 2);
    await expectRefusal(withdraw(a), 409, 'mission_state');
  });

  it('takes its clauses with it when it is withdrawn', async () => {
    const { league, a, path } = await proposal();
    const factionPoints = [{ faction: 'Davion', points: 1 }];
    await league.organizer.post(`${a.path}/adjustments`, { reason: 'A favour', factionPoints });
    await a.api.post(`${path}/sign`, {
      side: 'attacker',
      unitIds: a.units,
      clauses: ['half_salvage'],
    });
    expect((await a.api.post(`${path}/withdraw`)).attacker).toMatchObject({
      clauses: [],
      salvageRights: 0,
    });
  });

  it.each(['withdrawn', 'cleared'])('keeps no old rulebook once it is %s', async (how) => {
    const { league, a, b, path, sign } = await proposal();
    await sign(a);
    await (how === 'withdrawn'
      ? a.api.post(`${path}/withdraw`)
      : b.api.patch(path, { size: 'large' }));
    await league.changeRules({ missions: { gamesPerWeek: 1 } });
    expect(await sign(a, 2)).toMatchObject({ rulebookVersion: 2 });
  });
});

it('counts skills against a limit, and shows both battle values', async () => {
  const { league, companies } = await clubOf('B');
  await league.organizer.patch(`/designs/${await league.design('sentry')}`, { battleValue: 1069 });
  const a = await league.company('A', ['sentry']);
  const pilots = [{ pilotId: a.pilots[0], gunnery: 3, piloting: 4 }];
  await league.organizer.post(`${a.path}/adjustments`, { reason: 'A veteran', pilots });
  const [{ battleValue, adjustedBattleValue }] = (await a.roster()).units;
  // 1,069 × 1.32 = 1,411.08
  expect([battleValue, adjustedBattleValue]).toEqual([1069, 1411]);

  const signUnder = async (maxBattleValue: number) =>
    signAs(a, (await propose(league, a, companies[0], { maxBattleValue })).id, 'attacker');
  await expectRefusal(signUnder(1410), 422, 'force_too_large');
  expect((await signUnder(1411)).attacker).toMatchObject({ battleValue, adjustedBattleValue });
});

it('lets only the company that asked to cancel take its request back', async () => {
  const { league, companies } = await newClub(server, ['Ash', 'Birch']);
  const [a, b] = companies;
  const path = `/missions/${(await league.sign(a, b)).id}`;
  await a.api.post(`${path}/cancel`, { reason: 'Ill' });
  const withdraw = ({ api }: TestCompany, body = {}) =>
    api.send('POST', `${path}/cancel/withdraw`, body);
  expect((await withdraw(b)).body).toMatchObject({ status: 409, code: 'mission_state' });
  expect((await withdraw(b, { companyId: a.id })).status).toBe(403);
  expect((await withdraw(a)).body).toMatchObject({ status: 'signed', cancellation: null });
  // The other's request is now the only one, so the game stands.
  expect(await b.api.post(`${path}/cancel`, { reason: 'Late' })).toMatchObject({
    status: 'signed',
  });
});
