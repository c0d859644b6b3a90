import { amountsOf, expectRefusal } from '../support/expect';
import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, workedExampleIn } from '../support/worked-example';

const server = useServer();

async function signedExample() {
  const example = await workedExampleIn(await newLeague(server));
  const { league, attacker, defender, terms } = example;
  const { id } = await league.sign(attacker, defender, terms);
  return { ...example, path: `/missions/${id}` };
}

const codesOf = ({ warnings }: any) => warnings.map(({ code }: any) => code);

describe('a report in parts', () => {
  it("gets the worked example's figures from two halves sent at the same moment", async () => {
    const { attacker, defender, report, choices, path } = await signedExample();
    const answers = await Promise.all([
      attacker.api.patch(`${path}/report`, { ...report, defender: { outcome: 'failure' } }),
      defender.api.patch(`${path}/report`, { ...report, attacker: { outcome: 'success' } }),
    ]);
    const [first, second] = answers.sort((a, b) => a.report.version - b.report.version);
    expect([codesOf(first), codesOf(second)]).toEqual([[], ['not_confirmed']]);
    expect(await attacker.api.get(path)).toMatchObject({
      status: 'reported',
      report: { version: 2, confirmedBy: [] },
    });

    await attacker.api.post(`${path}/confirm`, { side: 'attacker', version: 2 });
    await defender.api.post(`${path}/confirm`, { side: 'defender', version: 2 });
    expect((await attacker.settle(choices)).treasury).toBe(CLOSING.attacker);
    expect((await defender.settle()).treasury).toBe(CLOSING.defender);
  });

  it('is confirmed by a sender who knows the rest, and by no other', async () => {
    const { league, attacker, defender, report, path } = await signedExample();
    const standing = async (api: typeof attacker.api, patch: object) =>
      (await api.patch(`${path}/report`, patch)).report.confirmedBy;
    expect(await standing(attacker.api, { ...report, baseVersion: 0 })).toEqual(['attacker']);
    expect(await standing(attacker.api, { title: 'Kerr' })).toEqual(['attacker']);
    expect(await standing(defender.api, { atClub: false, baseVersion: 2 })).toEqual(['defender']);
    expect(await standing(defender.api, { atClub: true, confirm: false })).toEqual([]);
    expect(await standing(league.organizer, { title: null })).toEqual([]);
    expect(await league.organizer.patch(`${path}/report`, { baseVersion: 5 })).toMatchObject({
      status: 'settling',
      report: { title: null, atClub: true },
    });
  });

  it('refuses a stale base either way, and a first part that is not a whole report', async () => {
    const {
      attacker: { api },
      report,
      path,
    } = await signedExample();
    const part = { attacker: { outcome: 'success' }, fieldHeldBy: 'attacker' };
    const { errors } = await expectRefusal(
      api.patch(`${path}/report`, part),
      400,
      'invalid_request',
    );
    expect(errors).toMatchObject([{ pointer: '/defender/outcome' }]);
    const filed = await api.put(`${path}/report`, { ...report, confirm: false });
    expect(filed.report.confirmedBy).toEqual([]);
    for (const send of [api.put, api.patch]) {
      await expectRefusal(
        send(`${path}/report`, { ...report, baseVersion: 0 }),
        409,
        'report_changed',
      );
    }
    expect((await api.get(path)).report.version).toBe(1);
  });
});

describe('a forecast', () => {
  it("gives the worked example's money and stakes, and no die", async () => {
    const { league, attacker, defender, report, path } = await signedExample();
    await expectRefusal(attacker.api.get(`${path}/forecast`), 409, 'mission_state');
    await attacker.api.put(`${path}/report`, report);
    const forecast = await defender.api.get(`${path}/forecast`);
    const [ours, theirs] = forecast.companies;
    expect(ours).toMatchObject({
      companyName: 'Iron Magpies',
      treasury: CLOSING.attackerByDefault,
    });
    expect(theirs).toMatchObject({
      openingTreasury: 18_274_973,
      treasury: CLOSING.defender,
      units: [{ unitId: defender.units[1], result: 'salvaged', claimedBy: attacker.id }],
      crews: [{ pilotId: defender.pilots[1], result: 'at_risk', target: 4 }],
    });
    expect(amountsOf(theirs.lines)).toEqual([
      2_250_000, 200_000, -2, -90_000, -64_631, -169_870, -20_000, -20_000, -32_315, 1, 1, 1,
    ]);

    const lucky = { defender: { units: [{ unitId: defender.units[1], rescueRolls: [6] }] } };
    await attacker.api.patch(`${path}/report`, lucky);
    expect(await defender.api.get(`${path}/forecast`)).toEqual({ ...forecast, version: 2 });

    await league.organizer.put(`${path}/report`, report);
    await expectRefusal(attacker.api.get(`${path}/forecast`), 409, 'report_confirmed');
  });

  it("counts a guest's wreck, which has no id yet and takes the damage of its type", async () => {
    const league = await newLeague(server);
    const { id: companyId, units: unitIds, api } = await league.company('Alone', ['sentry']);
    const { id } = await api.post(`${league.path}/missions`, {
      ...{ type: 'open_engagement', size: 'small', defender: { guest: 'Pirates' } },
      attacker: { companyId, employer: 'Davion', salvageRights: 50, unitIds },
    });
    const { wreckDamage } = (await api.get(`/missions/${id}/options`)).reporting;
    expect(wreckDamage.map(({ type, damage }: any) => `${type} ${damage.at(-1).kind}`)).toEqual([
      'mech gyroHits',
      'vehicle motiveHits',
      'aerospace locationsLost',
      'protomech locationsLost',
    ]);
    const wrecks = [{ designId: await league.design('scout') }];
    await api.put(`/missions/${id}/report`, reportOf({ defender: { wrecks } }));
    const [{ lines }] = (await api.get(`/missions/${id}/forecast`)).companies;
    expect(lines.filter(({ category }: any) => category === 'salvage')).toMatchObject([
      { amount: (750_000 - 400_000) / 2, unitId: null },
    ]);
  });
});

it("offers a mission's choices to a player, and to an organizer for any company", async () => {
  const league = await newLeague(server);
  const red = await league.company('Red', ['scout', 'shockwave', 'platoon']);
  const blue = await league.company('Blue', ['ejector']);
  const { id } = await league.sign(red, blue, {
    mission: { type: 'escort', maxTons: 45 },
    attacker: { unitIds: null, employer: null },
  });
  const path = `/missions/${id}`;
  const options = await red.api.get(`${path}/options`);
  expect(await league.organizer.get(`${path}/options?companyId=${red.id}`)).toEqual(options);
  expect(options).toMatchObject({ companyId: red.id, side: 'attacker', reporting: null });
  expect(options.signing.units.map(({ detail }: any) => detail)).toEqual([
    null,
    'The force weighs 50 tons; the mission allows 45',
    null,
  ]);
  expect(options.signing.employers).toHaveLength(12);
  expect(options.signing.employers[0].clauses[0]).toMatchObject({
    gives: '50% salvage rights',
    detail: 'That clause needs 1 point with Capellan Confederation; the company has 0',
  });
  await expectRefusal(red.api.get(`${path}/options?companyId=${league.id}`), 422, 'not_a_party');

  const unitIds = [red.units[0], red.units[2]];
  await red.api.post(`${path}/sign`, { side: 'attacker', unitIds, employer: 'Liao' });
  expect(await league.organizer.get(`${path}/options`)).toMatchObject({
    companyId: null,
    signing: null,
    reporting: {
      fieldOpen: false,
      fieldHolders: ['defender'],
      units: [
        { rescueDice: 1, rescueTarget: 3, rollsIfHeldBy: ['defender'] },
        {
          rescueDice: 0,
          damage: [
            { kind: 'armorDamaged', max: null },
            { kind: 'troopersLost', max: 28 },
          ],
        },
        { side: 'defender', rescueDice: 2, rescueTarget: 4, rollsIfHeldBy: [] },
      ],
    },
  });
});

it('filters and orders missions and wash-ups, with the names of their companies', async () => {
  const league = await newLeague(server);
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const on = (playedOn: string) => ({ mission: { playedOn } });
  const closed = await league.play(red, blue, {}, on('2026-03-01'));
  await Promise.all([red.settle(), blue.settle()]);
  const settling = await league.play(red, blue, {}, on('2026-03-08'));
  await red.settle();
  const unsigned = { attacker: { unitIds: null }, defender: { unitIds: null } };
  const proposed = await league.sign(red, blue, unsigned);
  const cancelled = await league.sign(red, blue, unsigned);
  await red.api.post(`/missions/${cancelled.id}/cancel`, { reason: 'Twice' });
  expect([closed.attacker.companyName, closed.defender.companyName]).toEqual(['Red', 'Blue']);

  const listed: Record<string, any[]> = {
    'order=desc': [cancelled, proposed, settling, closed],
    'status=closed,proposed': [closed, proposed],
    'status=settling&status=cancelled': [settling, cancelled],
    'from=2026-03-08': [settling],
    'from=2026-03-01&to=2026-03-07': [closed],
    [`seasonId=${closed.seasonId}`]: [closed, settling, proposed],
    [`seasonId=${league.id}`]: [],
    [`roundId=${league.id}`]: [],
  };
  for (const [query, missions] of Object.entries(listed)) {
    const found = await red.api.all(`${league.path}/missions?${query}`);
    expect([query, found.map(({ id }) => id)]).toEqual([query, missions.map(({ id }) => id)]);
  }
  await expectRefusal(
    red.api.get(`${league.path}/missions?status=closed,won`),
    400,
    'invalid_request',
  );

  const washups = async (path: string) =>
    (await red.api.all(path)).map(({ companyName, game }) => `${companyName} ${game}`);
  expect(await washups(`${league.path}/washups?status=open`)).toEqual(['Blue 2']);
  expect(await washups(`${league.path}/washups?order=desc`)).toEqual([
    'Blue 2',
    'Red 2',
    'Blue 1',
    'Red 1',
  ]);
  expect(await washups(`${league.path}/washups?status=closed`)).toEqual([
    'Red 1',
    'Blue 1',
    'Red 2',
  ]);
  expect(await washups(`${red.path}/washups?order=desc`)).toEqual(['Red 2', 'Red 1']);
});

it.each([
  ['asc', ['Red', 'Blue']],
  ['desc', ['Blue', 'Red']],
])(
  'skips no open wash-up when each is run before the next page, in %s order',
  async (order, names) => {
    const league = await newLeague(server);
    await league.play(
      await league.company('Red', ['scout']),
      await league.company('Blue', ['scout']),
    );
    const first = `${league.path}/washups?status=open&limit=1&order=${order}`;
    const settled = [];
    for (let next = first; next;) {
      const { items, nextCursor } = await league.organizer.get(next);
      settled.push((await league.organizer.post(`/washups/${items[0].id}/run`)).companyName);
      next = nextCursor && `${first}&cursor=${nextCursor}`;
    }
    expect(settled).toEqual(names);
  },
);

it('tells the news of a game in words, and a player who names the wrong side why not', async () => {
  const league = await newLeague(server);
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const { id } = await league.sign(red, blue, { mission: { type: 'take_the_position' } });
  await red.api.put(`/missions/${id}/report`, reportOf());
  const confirm = (side: string) => blue.api.post(`/missions/${id}/confirm`, { side, version: 1 });
  expect((await expectRefusal(confirm('attacker'), 403, 'forbidden')).detail).toMatch(
    /is fighting/,
  );
  await confirm('defender');
  await red.settle();
  await blue.settle({ through: 'faction_points' });
  const offer = {
    kind: 'sale',
    unitId: red.units[0],
    buyerId: blue.id,
    price: 5000,
    proposedBy: red.id,
  };
  const deal = await red.api.post(`${league.path}/deals`, offer);
  const { detail } = await expectRefusal(
    red.api.post(`/deals/${deal.id}/accept`),
    403,
    'forbidden',
  );
  expect(detail).toMatch(/own company's offer/);
  expect((await league.events()).slice(-4).map(({ summary }: any) => summary)).toEqual([
    'Red beat Blue in a medium fight to take the position',
    'Red ran the whole wash-up of its game 1',
    'Blue ran pay to faction points in the wash-up of its game 1',
    `The sale of ${deal.unitName} by Red to Blue for 5,000 is offered`,
  ]);
});

it("tells a force's cost before it is signed, and whether one party can still cancel", async () => {
  const league = await newLeague(server);
  const own = await league.company('Iron Magpies', ['sentry', 'scout']);
  const rival = await league.company('Dust Devils', ['scout']);
  const proposed = await league.sign(own, rival, { attacker: { unitIds: undefined } });
  expect(proposed).toMatchObject({ cancelTakesAll: false, attacker: { cost: 0 } });

  const signature = { side: 'attacker', unitIds: own.units };
  expect(await own.api.post(`/missions/${proposed.id}/sign?dryRun=true`, signature)).toMatchObject({
    cancelTakesAll: true,
    attacker: { cost: 4_231_527 },
    defender: { cost: 1_000_000 },
  });
});
