import { randomUUID } from 'node:crypto';
import { DESIGNS } from '../support/designs';
import { amountsOf, expectRefusal } from '../support/expect';
import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, playWorkedExample, reportWorkedExample } from '../support/worked-example';

const server = useServer();

const cbillsOf = (answer: any) =>
  amountsOf(answer.receipt.companies[0].entries.filter((entry: any) => entry.asset === 'cbills'));

describe('a step applies once or not at all', () => {
  it('when it fails halfway', async () => {
    const { attacker, choices, mission } = await reportWorkedExample(server);
    const state = async () => [
      await attacker.roster(),
      await attacker.ledger(),
      await attacker.api.get(`/washups/${mission.attacker.washupId}`),
    ];
    const before = await state();
    const assign = [{ pilotId: attacker.pilots[0], unitId: attacker.units[2] }];
    await expectRefusal(attacker.settle({ ...choices, assign }), 422, 'wrong_trade');
    expect(await state()).toEqual(before);
  });

  it.each(['stages/pay', 'run'])(
    'when twelve clients send %s at once, and then again',
    async (route) => {
      const { attacker, mission } = await reportWorkedExample(server);
      const send = () =>
        attacker.api.send('POST', `/washups/${mission.attacker.washupId}/${route}`);
      const replies = [
        ...(await Promise.all(Array.from({ length: 12 }, send))),
        await send(),
        await send(),
      ];
      expect(replies.map(({ body }) => body.code ?? 'done').sort()).toEqual([
        'done',
        ...Array(13).fill('stage_out_of_order'),
      ]);
      expect(await attacker.treasury()).toBe(
        route === 'run' ? CLOSING.attackerByDefault : 16_074_972 + 4_750_000,
      );
    },
  );
});

describe('the order of stages', () => {
  it('refuses a stage too early or done, and a choice for a stage that is not run', async () => {
    const { attacker, mission } = await reportWorkedExample(server);
    const post = (route: string, body = {}) =>
      attacker.api.post(`/washups/${mission.attacker.washupId}/${route}`, body);
    await expectRefusal(post('stages/upkeep'), 409, 'stage_out_of_order');
    await expectRefusal(post('stages/lunch'), 400, 'invalid_request');
    await expectRefusal(post('stages/pay', { sell: [] }), 400, 'invalid_request');
    await expectRefusal(post('run', { through: 'repairs', sell: [] }), 400, 'invalid_request');
    expect((await post('run', { through: 'repairs' })).nextStage).toBe('rescue');
    await expectRefusal(post('run', { through: 'upkeep' }), 409, 'stage_out_of_order');
    await expectRefusal(post('run', { repair: [] }), 400, 'invalid_request');
    await expectRefusal(post('run', { through: 'pay', sell: [] }), 400, 'invalid_request');
  });

  it('lets an action through by its own route once its stage is next, and puts it on the record', async () => {
    const { attacker, league } = await reportWorkedExample(server);
    const sell = () => attacker.api.post(`/units/${attacker.units[1]}/sell`);
    await attacker.settle({ through: 'rescue' });
    await expectRefusal(sell(), 409, 'stage_out_of_order');
    await attacker.settle({ through: 'salvage' });
    await sell();
    await league.organizer.post(`${attacker.path}/adjustments`, { reason: 'Prize', cbills: 7 });
    const closed = await attacker.settle();
    expect([amountsOf(closed.stages[6].entries), amountsOf(closed.otherEntries)]).toEqual([
      [2_423_645],
      [7],
    ]);
    expect(closed.treasury).toBe(CLOSING.attackerByDefault + 2_423_645 + 7);
  });
});

it('refuses a unit named twice in a force, a report or a choice', async () => {
  const { league, attacker, defender } = await playWorkedExample(server);
  const twice = [attacker.units[0], attacker.units[0].toUpperCase()];
  await expectRefusal(
    league.sign(attacker, defender, { attacker: { unitIds: twice } }),
    400,
    'invalid_request',
  );
  const { id } = await league.sign(attacker, defender);
  const report = (units: object[]) =>
    league.organizer.put(`/missions/${id}/report`, reportOf({ attacker: { units } }));
  await expectRefusal(
    report(twice.map((unitId) => ({ unitId, fate: 'wrecked' }))),
    400,
    'invalid_request',
  );
  await report([]);
  await expectRefusal(attacker.settle({ sell: twice }), 400, 'invalid_request');
});

it('leaves a debt when upkeep is above the treasury, and lets a penniless company finish', async () => {
  const league = await newLeague(server, { rules: { founding: { funds: 11_725_027 } } });
  const [poor, other] = [
    await league.company('Poor', ['sentry', 'shockwave']),
    await league.company('Other', ['sentry']),
  ];
  const units = poor.units.map((unitId) => ({ unitId, damage: { armorDamaged: true } }));
  await league.play(poor, other, { attacker: { payPercent: 0, units } });
  const closed = await poor.settle();
  // Upkeep of 364,501, and the commander's priority repair of 32,315; the other repair must wait.
  expect(closed).toMatchObject({ status: 'closed', openingTreasury: 0, treasury: -396_816 });
  expect(closed.stages[3].notes).toMatchObject([{ code: 'unrepaired', unitId: poor.units[1] }]);
  await expectRefusal(poor.api.post(`/units/${poor.units[1]}/repair`), 422, 'insufficient_funds');
});

describe('salvage', () => {
  async function wreckBoth(salvageRights: number) {
    const league = await newLeague(server);
    const [winner, loser] = [
      await league.company('Winner', ['sentry', 'scout']),
      await league.company('Loser', ['sentry']),
    ];
    const wreck = (unitId: string) => ({
      units: [{ unitId, fate: 'wrecked', rescueRolls: [6], damage: { engineHits: 1 } }],
    });
    await league.play(
      winner,
      loser,
      { attacker: wreck(winner.units[1]), defender: wreck(loser.units[0]) },
      { attacker: { salvageRights }, defender: { salvageRights: 100 } },
    );
    const enemyWreck = () => winner.api.get(`/units/${loser.units[0]}`);
    const before = await enemyWreck();
    const { stages } = await winner.settle({ repair: [] });
    await loser.settle();
    return { winner, loser, before, after: await enemyWreck(), cash: amountsOf(stages[5].entries) };
  }

  it("at 50% gives cash and no unit, and nothing for one's own wreck", async () => {
    const { winner, before, after, cash } = await wreckBoth(50);
    // 2,423,645 less 1,292,611 and 161,576 of repairs, halved.
    expect([before.status, before.saleValue, cash, after.status]).toEqual([
      'on_field',
      969_458,
      [484_729],
      'lost',
    ]);
    expect((await winner.roster()).units).toMatchObject([
      { id: winner.units[0] },
      { id: winner.units[1], damageCategory: 'wrecked' },
    ]);
  });

  it('at 100% gives the unit with its damage and no cash', async () => {
    const { winner, loser, after, cash } = await wreckBoth(100);
    expect(cash).toEqual([]);
    expect(after).toMatchObject({
      status: 'owned',
      companyId: winner.id,
      pilotId: null,
      priority: false,
      repairBill: 1_454_187,
    });
    expect((await loser.roster()).units).toEqual([]);
  });
});

it('gives a pilot who escapes an annihilated unit one roll, whatever is retried, refused or dry-run', async () => {
  const league = await newLeague(server);
  const [winner, loser] = [
    await league.company('Winner', ['sentry']),
    await league.company('Loser', ['sentry']),
  ];
  const { id } = await league.sign(winner, loser);
  const report = reportOf({
    defender: { units: [{ unitId: loser.units[0], fate: 'annihilated', crew: 'stranded' }] },
  });
  const dry = await league.organizer.put(`/missions/${id}/report?dryRun=true`, report);
  expect(dry.defender.rescues).toEqual([
    { pilotId: loser.pilots[0], target: 4, rolls: [], result: null },
  ]);

  const { rescues, washupId } = (await league.organizer.put(`/missions/${id}/report`, report))
    .defender;
  expect(rescues).toMatchObject([{ rolls: [{ rolledBy: 'server' }] }]);
  const { value } = rescues[0].rolls[0];
  await expectRefusal(
    league.organizer.put(`/missions/${id}/report`, report),
    409,
    'report_confirmed',
  );
  await expectRefusal(loser.settle({ sell: [randomUUID()] }), 422, 'not_on_roster');
  for (const query of [...Array(8).fill('?dryRun=true'), '']) {
    const { notes } = (await loser.api.post(`/washups/${washupId}/run${query}`)).stages[4];
    expect(notes).toMatchObject([
      { detail: `Commander rolls ${value}, needing 4 (server die)` },
      { code: value >= 4 ? 'rescued' : 'captured' },
    ]);
  }
});

it("shows one figure in the roster's quote, the options, the dry run and the ledger, above 2^31 too", async () => {
  const league = await newLeague(server, { rules: { founding: { funds: 50_000_000_000 } } });
  const [rich, other] = [await league.company('Rich'), await league.company('Other', ['sentry'])];
  const design = await league.organizer.post(`${league.path}/designs`, {
    ...DESIGNS.sentry,
    model: 'Gilded',
    cost: 20_000_000_010,
  });
  const { id: unitId } = await rich.api.post(`${rich.path}/units`, {
    designId: design.id,
    pilotId: rich.pilots[1],
  });
  await league.play(rich, other, {
    attacker: { units: [{ unitId, damage: { locationsLost: 1 } }] },
  });
  const { options } = await rich.settle({ through: 'upkeep' });

  const bill = 3_000_000_002;
  expect((await rich.roster()).units[0]).toMatchObject({
    repairBill: bill,
    saleValue: 15_000_000_008 - bill,
  });
  expect(options.repair).toEqual([
    {
      value: unitId,
      label: 'Repair Sentry Gilded',
      price: bill,
      amount: -bill,
      asset: 'cbills',
      default: true,
      allowed: true,
      reason: null,
      detail: null,
    },
  ]);
  expect(cbillsOf(await rich.api.post(`/units/${unitId}/repair?dryRun=true`))).toEqual([-bill]);
  await rich.settle({ repair: [unitId] });
  expect(amountsOf(await rich.ledger('?category=repair'))).toEqual([-bill]);
});

it('holds the tech ban for purchases and upgrades on every route', async () => {
  const { league, attacker, mission } = await reportWorkedExample(server);
  const washup = `/washups/${mission.attacker.washupId}`;
  const [clan, proto] = [await league.design('clanSentry'), await league.design('proto')];
  const upgrade = [{ unitId: attacker.units[1], designId: clan }];
  const expectBan = (path: string, body: object) =>
    expectRefusal(league.organizer.post(path, body), 422, 'tech_banned');
  await attacker.settle({ through: 'salvage' });
  for (const designId of [clan, proto]) {
    await expectBan(`${washup}/run`, { buy: [{ designId }] });
    await expectBan(`${washup}/stages/market`, { buy: [{ designId }] });
    await expectBan(`${attacker.path}/units`, { designId });
  }
  const { options } = await attacker.settle({ through: 'market' });
  expect(options.upgrade).toContainEqual(
    expect.objectContaining({ value: upgrade[0], allowed: false, reason: 'tech_banned' }),
  );
  await expectBan(`${washup}/run`, { upgrade });
  await expectBan(`${washup}/stages/upgrades`, { upgrade });
  await attacker.settle();
  await expectBan(`/units/${attacker.units[1]}/upgrade`, { designId: clan });
});

it('lets a later choice name a unit or crew whose id the client chose, unless the id is in use anywhere', async () => {
  const { league, attacker } = await reportWorkedExample(server);
  const [unitId, pilotId] = [randomUUID(), randomUUID()];
  const designId = await league.design('sentry');
  const elsewhere = await (await newLeague(server)).company('Elsewhere', ['sentry']);
  await expectRefusal(
    attacker.settle({ buy: [{ id: elsewhere.units[0], designId }] }),
    409,
    'id_taken',
  );
  await expectRefusal(
    attacker.settle({ buy: [{ id: unitId, designId }], recruit: [{ id: unitId, name: 'Twin' }] }),
    409,
    'id_taken',
  );
  await attacker.settle({
    buy: [{ id: unitId, designId }],
    upgrade: [{ unitId, designId: await league.design('sentryW5') }],
    recruit: [{ id: pilotId, name: 'New hand' }],
    assign: [{ pilotId, unitId }],
  });
  expect(await attacker.api.get(`/units/${unitId}`)).toMatchObject({
    model: 'SNT-W5',
    pilotId,
    deployable: true,
  });
});

it('swaps two crews of equal units in one request', async () => {
  const company = await (await newLeague(server)).company('Swappers', ['sentry', 'sentry']);
  const assign = [0, 1].map((index) => ({
    pilotId: company.pilots[index],
    unitId: company.units[1 - index],
  }));
  await company.api.post(`${company.path}/assignments`, { assign });
  expect((await company.roster()).units.map((unit: any) => unit.pilotId)).toEqual([
    company.pilots[1],
    company.pilots[0],
  ]);
});
