import { nightOf, playOut } from '../seasons/club';
import { newLeague, reportOf, type TestCompany } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

async function twoScouts(rules: object) {
  const league = await newLeague(server, { rules });
  const [red, blue] = [
    await league.company('Red', ['scout']),
    await league.company('Blue', ['scout']),
  ];
  const sides = { attacker: { companyId: red.id }, defender: { companyId: blue.id } };
  const propose = (terms = {}) =>
    red.api.post(`${league.path}/missions`, { type: 'escort', size: 'small', ...sides, ...terms });
  return { league, red, blue, propose };
}

const booked = async (company: TestCompany, category: string) =>
  (await company.ledger(`?category=${category}`)).map(({ amount }) => amount);

describe("a size's tonnage", () => {
  const rules = { missions: { defaultTons: { small: 15, medium: 100 } } };

  it('limits a mission that names no limit of its own', async () => {
    const { red, propose } = await twoScouts(rules);
    const named = [{ maxTons: 500 }, { maxBattleValue: 5000 }, { size: 'large' }, {}];
    const missions = await Promise.all(named.map(propose));
    expect(missions.map(({ maxTons }) => maxTons)).toEqual([500, null, null, 15]);
    const signature = { side: 'attacker', unitIds: red.units, employer: 'Davion' };
    const { body } = await red.api.send('POST', `/missions/${missions[3].id}/sign`, signature);
    expect(body.detail).toBe('The force weighs 20 tons; the mission allows 15');
  });

  it('follows a change of size, where a named limit stays', async () => {
    const { red, propose } = await twoScouts(rules);
    const { id } = await propose();
    const tons = [];
    for (const change of [
      { size: 'medium' },
      { maxTons: 60 },
      { size: 'small' },
      { maxTons: null },
    ]) {
      tons.push((await red.api.patch(`/missions/${id}`, change)).maxTons);
    }
    expect(tons).toEqual([100, 60, 60, 15]);
  });

  it("goes by each table's own size in a round", async () => {
    const { league, red, blue } = await twoScouts(rules);
    const tables = [{ attackerIds: [red.id], defenderIds: [blue.id], size: 'medium' }];
    const round = await league.organizer.post(
      `${league.path}/rounds`,
      nightOf([red, blue], { tables }),
    );
    expect(await red.api.get(`/missions/${round.tables[0].missionId}`)).toMatchObject({
      maxTons: 100,
    });
  });
});

describe('a light force and relief', () => {
  // A scout costs 1,000,000, a ninth of the 9,000,000 that full pay takes.
  const rules = { pay: { fullPayForcePercent: 200, reliefPercent: 50 } };

  async function blueLosesItsScout() {
    const scene = await twoScouts(rules);
    const { league, red, blue } = scene;
    const units = [{ unitId: blue.units[0], fate: 'annihilated' }];
    const report = reportOf({ defender: { units } });
    const { id } = await league.sign(red, blue);
    await red.api.put(`/missions/${id}/report`, report);
    const confirm = () =>
      blue.api.post(`/missions/${id}/confirm`, { side: 'defender', version: 1 });
    const correct = (how: string, body = {}) =>
      league.organizer.post(`/missions/${id}/${how}`, { reason: 'Misread', ...body });
    const discrepancies = async () =>
      (await league.organizer.get(`${league.path}/audit`)).discrepancies;
    return { ...scene, id, confirm, correct, discrepancies };
  }

  it('are forecast as they are booked', async () => {
    const { blue, id, confirm, discrepancies } = await blueLosesItsScout();
    const { companies } = await blue.api.get(`/missions/${id}/forecast`);
    await confirm();
    await blue.settle();
    // 29,000,000 in cash and 250,000 of pay fall 750,000 short.
    const lines = [
      { category: 'contract_pay', amount: 2_250_000 },
      { category: 'light_force', amount: -2_000_000 },
      { category: 'relief', amount: 375_000 },
    ];
    expect(companies[1].lines.slice(0, 3)).toMatchObject(lines);
    expect((await blue.ledger()).slice(2, 5)).toMatchObject(lines);
    expect([companies[1].treasury, await discrepancies()]).toEqual([await blue.treasury(), []]);
  });

  it('an amendment works the light force out again, and leaves the relief', async () => {
    const { red, blue, confirm, correct, discrepancies } = await blueLosesItsScout();
    await confirm();
    await Promise.all([red.settle(), blue.settle()]);
    await correct('amend', {
      report: reportOf({ attacker: { outcome: 'failure' }, defender: { outcome: 'success' } }),
    });
    expect(await booked(blue, 'light_force')).toEqual([-2_000_000, -2_000_000]);
    expect([await booked(blue, 'relief'), await booked(red, 'relief')]).toEqual([[375_000], []]);
    await correct('amend', { terms: [{ companyId: blue.id, pay: 500_000 }] });
    expect(await booked(blue, 'light_force')).toEqual([-2_000_000, -2_000_000, 4_000_000]);
    expect(await discrepancies()).toEqual([]);
  });

  it('an amendment says that relief stands, to each company whose pay or losses it changes', async () => {
    const { red, blue, confirm, correct } = await blueLosesItsScout();
    await confirm();
    await Promise.all([red.settle(), blue.settle()]);
    const told = async (body: object) =>
      (await correct('amend?dryRun=true', body)).warnings
        .filter(({ code }: any) => code === 'relief_stands')
        .map(({ detail }: any) => detail);
    expect(await told({ report: reportOf() })).toEqual([
      expect.stringMatching(/^Blue: it keeps its relief of 375,000/),
    ]);
    const units = [{ unitId: blue.units[0], fate: 'annihilated' }];
    const report = reportOf({ attacker: { outcome: 'failure' }, defender: { units } });
    expect(await told({ report })).toEqual([expect.stringMatching(/^Red: it was paid no relief/)]);
    expect(await told({ terms: [{ companyId: blue.id, employer: 'Liao' }] })).toEqual([]);
  });

  it('a void takes both back, and rewinding it gives them again', async () => {
    const { league, blue, confirm, correct, discrepancies } = await blueLosesItsScout();
    await confirm();
    await blue.settle();
    const settled = await blue.treasury();
    const { receipt } = await correct('void');
    expect(await booked(blue, 'relief')).toEqual([375_000, -375_000]);
    expect([await blue.treasury(), await discrepancies()]).toEqual([29_000_000, []]);
    await league.organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'It was played' });
    expect([await blue.treasury(), await discrepancies()]).toEqual([settled, []]);
  });

  it('relief is paid once, though its stage is undone and run again', async () => {
    const { blue, confirm, correct, discrepancies } = await blueLosesItsScout();
    await confirm();
    await blue.api.post(`/events/${(await blue.settle()).receipt.eventId}/undo`);
    await blue.settle();
    await correct('reconcile');
    expect(await booked(blue, 'relief')).toEqual([375_000, -375_000, 375_000]);
    expect(await discrepancies()).toEqual([]);
  });

  it('a signer is told what full pay takes', async () => {
    const { red, propose } = await twoScouts(rules);
    const { signing } = await red.api.get(`/missions/${(await propose()).id}/options`);
    expect(signing).toMatchObject({ fullPayCost: 5_000_000, units: [{ cost: 1_000_000 }] });
  });
});

describe('a company whose only mech sits out', () => {
  async function beaten(earlyRecall: boolean) {
    const league = await newLeague(server, { rules: { missions: { earlyRecall } } });
    // The commander's unit would not sit out.
    const [red, blue] = [
      await league.company('Red', ['scout']),
      await league.company('Blue', [['scout', 1]]),
    ];
    const units = [{ unitId: blue.units[0], damage: { locationsLost: 1 } }];
    await playOut(league, red, blue, { defender: { units } });
    const pair = () =>
      league.organizer.post(`${league.path}/rounds?dryRun=true`, nightOf([red, blue]));
    const sign = () => league.sign(red, blue, { defender: { unitIds: blue.units } });
    return { league, blue, pair, sign };
  }

  it('is told its ways out, on its roster and when it tries to sign', async () => {
    const { blue, pair, sign } = await beaten(false);
    const { waysOut } = await blue.roster();
    expect(waysOut.map(({ code }: any) => code)).toEqual(['buy', 'sell', 'fold']);
    await expect(sign()).rejects.toThrow(
      /Blue has nothing fit to deploy. Its ways out: Buy a unit/,
    );
    expect((await pair()).warnings).toMatchObject([
      { code: 'nothing_to_field', companyId: blue.id },
    ]);
  });

  it('recalls it under `earlyRecall`, and keeps it in the force after buying another', async () => {
    const { league, blue, pair, sign } = await beaten(true);
    expect(await blue.roster()).toMatchObject({
      units: [{ gamesOut: 1, deployable: true, blockers: [] }],
      waysOut: [],
    });
    expect((await pair()).warnings).toEqual([]);
    const { id } = await sign();
    await blue.api.post(`${blue.path}/units`, {
      designId: await league.design('scout'),
      pilotId: blue.pilots[2],
    });
    const corrected = await league.organizer.patch(`/missions/${id}`, { size: 'large' });
    expect(corrected.defender.unitIds).toEqual(blue.units);
  });
});
