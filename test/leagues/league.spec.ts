import { DESIGNS } from '../support/designs';
import { amountsOf, expectRefusal } from '../support/expect';
import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

describe('members', () => {
  it("lose their old token when it is replaced or revoked, and cannot touch another's", async () => {
    const league = await newLeague(server);
    const [{ id, api }, other] = [await league.member('auditor'), await league.member()];
    await expectRefusal(other.api.post(`/members/${id}/token`), 403, 'forbidden');
    const renewed = api.as((await api.post(`/members/${id}/token`)).token);
    await expectRefusal(api.get('/me'), 401, 'unauthenticated');
    expect(await renewed.get('/me')).toMatchObject({
      id,
      role: 'auditor',
      leagueId: league.id,
      companyId: null,
    });
    expect((await league.organizer.delete(`/members/${id}/token`)).revoked).toBe(true);
    await expectRefusal(renewed.get('/me'), 401, 'unauthenticated');
  });

  it('change role only by an organizer, and always include one', async () => {
    const league = await newLeague(server);
    const { id, api } = await league.member();
    const stepDown = () =>
      league.organizer.patch(`/members/${league.organizerId}`, { role: 'player' });
    await expectRefusal(api.patch(`/members/${id}`, { role: 'organizer' }), 403, 'forbidden');
    expect((await api.patch(`/members/${id}`, { name: 'Renamed' })).name).toBe('Renamed');
    await expectRefusal(stepDown(), 409, 'last_organizer');
    await expectRefusal(
      league.organizer.delete(`/members/${league.organizerId}/token`),
      409,
      'last_organizer',
    );
    await league.organizer.patch(`/members/${id}`, { role: 'organizer' });
    await stepDown();
    await expectRefusal(league.member(), 403, 'forbidden');
  });

  it("get organizer tokens, and no others, from the admin, who does not run a league's books", async () => {
    const league = await newLeague(server);
    const player = await league.member();
    await expectRefusal(
      server.admin.post(`${league.path}/members`, { name: 'P', role: 'player' }),
      403,
      'forbidden',
    );
    await expectRefusal(server.admin.post(`/members/${player.id}/token`), 403, 'forbidden');
    await expectRefusal(
      server.admin.post(`${league.path}/companies`, { name: 'Mine' }),
      403,
      'forbidden',
    );
    const { token } = await server.admin.post(`/members/${league.organizerId}/token`);
    expect((await server.admin.as(token).get('/me')).id).toBe(league.organizerId);
    expect(await server.admin.all('/leagues')).toContainEqual(
      expect.objectContaining({ id: league.id }),
    );
  });
});

it('a league is read without a token only while it is public', async () => {
  const league = await newLeague(server);
  const company = await league.company('On Show');
  const read = () => server.anonymous.get(`${company.path}/roster`);
  await expectRefusal(read(), 401, 'unauthenticated');
  await league.organizer.patch(league.path, { public: true });
  expect((await read()).company.name).toBe('On Show');
  await expectRefusal(
    server.anonymous.patch(company.path, { name: 'Mine' }),
    401,
    'unauthenticated',
  );
});

describe('founding', () => {
  it('gives the funds and eight crews, named in order, to the caller or whom an organizer names', async () => {
    const league = await newLeague(server);
    const [player, rival, auditor] = [
      await league.member(),
      await league.member(),
      await league.member('auditor'),
    ];
    const founding = { name: 'Iron Magpies', ownerId: player.id, pilotNames: ['Ada', 'Bo'] };
    const found = (change = {}) =>
      league.organizer.post(`${league.path}/companies`, { ...founding, ...change });
    await expectRefusal(rival.api.post(`${league.path}/companies`, founding), 403, 'forbidden');
    await expectRefusal(found({ ownerId: auditor.id }), 422, 'invalid_owner');
    await expectRefusal(
      found({ ownerId: (await newLeague(server)).organizerId }),
      404,
      'not_found',
    );
    const company = await found();
    expect(company).toMatchObject({
      ownerId: player.id,
      status: 'active',
      treasury: 30_000_000,
      gamesPlayed: 0,
    });
    const crews = await player.api.all(`/companies/${company.id}/pilots`);
    expect(
      crews.map((crew) => `${crew.name} ${crew.gunnery}/${crew.piloting}`).slice(0, 5),
    ).toEqual(['Ada 4/4', 'Bo 4/5', 'Crew 3 4/5', 'Crew 4 4/5', 'Crew 5 5/6']);
  });
});

describe('the catalog', () => {
  it('is searched by words, type, seller, price and ban', async () => {
    const league = await newLeague(server);
    for (const name of ['sentry', 'sentryW5', 'clanSentry', 'tank', 'proto'] as const) {
      await league.design(name);
    }
    const found = async (query: string) =>
      (await league.organizer.all(`${league.path}/designs?${query}`)).map(
        ({ chassis, model }) => model ?? chassis,
      );
    expect(await found('q=w5+SENT')).toEqual(['SNT-W5']);
    expect(await found('q=%25')).toEqual([]);
    expect(await found('type=vehicle&faction=federated+suns')).toEqual(['Sample Tank']);
    expect(await found('type=vehicle&faction=Kurita')).toEqual([]);
    expect(await found('maxCost=3231527&buyable=true')).toEqual(['Sample Tank', 'SNT-04']);
    expect(await found('buyable=false')).toEqual(['Sample Proto', 'Sample C']);
    const first = await league.organizer.get(`${league.path}/designs?limit=4`);
    expect(
      (await league.organizer.get(`${league.path}/designs?cursor=${first.nextCursor}`)).items,
    ).toMatchObject([{ model: 'SNT-W5' }]);
  });

  it('refuses a twin, and a design that does not fit its type', async () => {
    const league = await newLeague(server);
    const add = (design: object) => league.organizer.post(`${league.path}/designs`, design);
    await add(DESIGNS.tank);
    await expectRefusal(
      add({ ...DESIGNS.tank, chassis: ' sample TANK', model: '' }),
      409,
      'design_exists',
    );
    await expectRefusal(add({ ...DESIGNS.tank, motive: null }), 400, 'invalid_request');
    await expectRefusal(add({ ...DESIGNS.sentry, troopers: 5 }), 400, 'invalid_request');
    expect((await add({ ...DESIGNS.fighter, chassis: 'Sample Tank' })).type).toBe('aerospace');
  });

  it('is edited without changing owned units, and is not for sale in other leagues', async () => {
    const league = await newLeague(server);
    const company = await league.company('Owners', ['sentry']);
    const designId = await league.design('sentry');
    const edited = await league.organizer.patch(`/designs/${designId}`, {
      cost: '9000000',
      tons: null,
      year: 3056,
    });
    expect(edited).toMatchObject({
      cost: 9_000_000,
      tons: 40,
      year: 3056,
      factions: ['Inner Sphere General'],
    });
    expect((await company.roster()).units[0].cost).toBe(3_231_527);
    const abroad = await (await newLeague(server)).company('Abroad');
    await expectRefusal(
      abroad.api.post(`${abroad.path}/units`, { designId }),
      422,
      'unknown_design',
    );
  });

  it('is open to players only if the rulebook says so', async () => {
    const league = await newLeague(server);
    const { api } = await league.member();
    await expectRefusal(api.post(`${league.path}/designs`, DESIGNS.tank), 403, 'forbidden');
    await league.changeRules({ market: { playersMayAddDesigns: true } });
    expect((await api.post(`${league.path}/designs`, DESIGNS.tank)).buyable).toBe(true);
  });
});

describe('the rulebook', () => {
  it("says of each value whether it is the campaign's, a house value or the league's", async () => {
    const league = await newLeague(server);
    const { version, origins, changes, rules } = await league.changeRules({
      recruiting: { fee: '150000' },
      skills: { costToReach: { gunnery: { 3: 9 } } },
      clauses: { premium_pay: null, hazard_pay: { points: 0, payBonusPercent: 2.5 } },
    });
    expect([version, rules.recruiting]).toEqual([
      2,
      { fee: 150_000, gunnery: 5, piloting: 6, patienceGames: 3, neverSeatedLeave: true },
    ]);
    expect(Object.keys(rules.clauses)).toEqual([
      'half_salvage',
      'free_transport',
      'full_salvage',
      'hazard_pay',
    ]);
    expect(origins).toMatchObject({
      'recruiting.fee': 'league',
      'clauses.hazard_pay.points': 'league',
      'pay.percent.failure': 'campaign',
      'pay.percent.draw': 'house',
      'skills.costToReach.piloting.4': 'campaign',
      'skills.costToReach.gunnery.4': 'house',
      'market.bannedTech': 'campaign',
      factions: 'house',
    });
    expect(changes).toContainEqual({ path: 'recruiting.fee', from: 100_000, to: 150_000 });
    expect(changes).toContainEqual({ path: 'clauses.premium_pay.points', from: 3, to: null });
    expect(
      (await league.organizer.get(`${league.path}/rulebook?version=1`)).rules.recruiting.fee,
    ).toBe(100_000);
    expect(await league.organizer.all(`${league.path}/rulebook/versions`)).toMatchObject([
      { version: 1, changes: [] },
      { version: 2, changes },
    ]);
    await expectRefusal(
      league.organizer.get(`${league.path}/rulebook?version=3`),
      404,
      'not_found',
    );
  });

  it('refuses a patch that makes no sense, with every fault', async () => {
    const league = await newLeague(server);
    const patch = {
      recruiting: { fee: -1 },
      market: { salePercent: 101 },
      skills: { costToReach: { gunnery: { 3: null } } },
      founding: { crews: [{ count: 2, gunnery: 4, piloting: 4, commander: true }] },
      clauses: { odd: { salvageRights: 75 } },
      upkeep: 3,
      weather: true,
    };
    const { errors } = await expectRefusal(league.changeRules(patch), 400, 'invalid_request');
    expect(errors.map(({ pointer }: any) => pointer).sort()).toEqual([
      '/clauses/odd/points',
      '/clauses/odd/salvageRights',
      '/founding/crews',
      '/market/salePercent',
      '/recruiting/fee',
      '/skills/costToReach/gunnery/3',
      '/upkeep',
      '/weather',
    ]);
    expect((await league.organizer.get(`${league.path}/rulebook`)).version).toBe(1);
  });

  it('keeps a faction that the league has used', async () => {
    const league = await newLeague(server);
    await league.sign(await league.company('A', ['sentry']), await league.company('B', ['sentry']));
    const factions = (...names: string[]) => ({
      factions: names.map((name) => ({ name, aliases: [], groups: [] })),
    });
    await expectRefusal(
      league.changeRules(factions('Federated Suns', 'Kurita')),
      409,
      'faction_in_use',
    );
    expect(
      (await league.changeRules(factions('Federated Suns', 'Draconis Combine', 'ComStar'))).rules
        .factions,
    ).toHaveLength(3);
  });

  it('stays as it was at the first signature for a mission, its wash-ups and the quotes meanwhile', async () => {
    const league = await newLeague(server);
    const [ours, theirs] = [
      await league.company('Ours', ['scout']),
      await league.company('Theirs', ['scout']),
    ];
    const { id } = await league.sign(ours, theirs, { defender: { unitIds: undefined } });
    await league.changeRules({ upkeep: { maintenancePercent: 10 }, market: { salePercent: 50 } });
    await theirs.api.post(`/missions/${id}/sign`, { side: 'defender', unitIds: theirs.units });
    expect((await league.organizer.put(`/missions/${id}/report`, reportOf())).rulebookVersion).toBe(
      1,
    );
    expect((await theirs.roster()).units[0].saleValue).toBe(750_000);
    await theirs.settle();
    expect((await theirs.roster()).units[0].saleValue).toBe(500_000);
    await ours.settle();
    await league.play(ours, theirs);
    await theirs.settle();
    expect(amountsOf(await theirs.ledger('?category=maintenance'))).toEqual([-20_000, -100_000]);
  });
});
