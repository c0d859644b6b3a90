import { DESIGNS } from '../support/designs';
import { expectRefusal } from '../support/expect';
import { type GameOptions, newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

async function table(options: GameOptions = {}, rules?: object) {
  const league = await newLeague(server, { rules });
  const red = await league.company('Red', ['scout', 'tank']);
  const blue = await league.company('Blue', ['scout']);
  const { id } = await league.sign(red, blue, options);
  return { league, red, blue, path: `/missions/${id}` };
}

const UNSIGNED = { unitIds: null };

describe('a proposal', () => {
  it("keeps the signature of a player who changes it, and clears the other's", async () => {
    const { league, red, blue, path } = await table({ defender: UNSIGNED });
    expect(
      await red.api.patch(path, { size: 'large', defender: { employer: null } }),
    ).toMatchObject({
      attacker: { signed: true, pay: 7_000_000 },
      defender: { employer: null },
    });
    await expectRefusal(red.api.patch(path, { maxTons: 74 }), 422, 'force_too_large');
    await expectRefusal(
      blue.api.patch(path, { attacker: { unitIds: red.units } }),
      403,
      'forbidden',
    );
    await expectRefusal(
      (await league.member()).api.patch(path, { size: 'small' }),
      403,
      'forbidden',
    );

    expect(await blue.api.patch(path, { maxTons: 74 })).toMatchObject({
      status: 'proposed',
      attacker: { signed: false, unitIds: [] },
    });
    expect(await red.roster()).toMatchObject({
      company: { openMissionId: null },
      units: [{ deployable: true }, { deployable: true }],
    });
  });

  it('takes an organizer for pay and rights, where players do not set terms', async () => {
    const rules = { missions: { playersSetTerms: false } };
    const { league, red, blue, path } = await table({ defender: UNSIGNED }, rules);
    const propose = (terms: object) =>
      blue.api.post(`${league.path}/missions`, {
        ...{ type: 'escort', size: 'small', defender: { guest: 'Pirates' } },
        attacker: { companyId: blue.id, ...terms },
      });
    await expectRefusal(propose({ pay: 2_499_999 }), 403, 'forbidden');
    await expectRefusal(propose({ salvageRights: 50 }), 403, 'forbidden');
    expect((await propose({ pay: 2_500_000, salvageRights: 0 })).status).toBe('proposed');

    await expectRefusal(red.api.patch(path, { attacker: { pay: 1 } }), 403, 'forbidden');
    await league.organizer.patch(path, { attacker: { pay: 1, salvageRights: 100 } });
    expect((await red.api.patch(path, { type: 'escort' })).attacker).toMatchObject({
      pay: 1,
      salvageRights: 100,
    });
    await expectRefusal(red.api.patch(path, { defender: { guest: 'Pirates' } }), 403, 'forbidden');
  });
});

it("limits a side's battle value, which a unit keeps whatever the catalog says later", async () => {
  const league = await newLeague(server);
  const design = await league.organizer.post(`${league.path}/designs`, {
    ...DESIGNS.sentry,
    battleValue: 1000,
  });
  const red = await league.company('Red', ['scout']);
  const { id: unitId } = await red.api.post(`${red.path}/units`, {
    designId: design.id,
    pilotId: red.pilots[1],
  });
  await league.organizer.patch(`/designs/${design.id}`, { battleValue: 5 });
  const propose = (maxBattleValue: number, unitIds: string[]) =>
    red.api.post(`${league.path}/missions`, {
      ...{ type: 'escort', size: 'small', maxBattleValue, defender: { guest: 'Pirates' } },
      attacker: { companyId: red.id, employer: 'Davion', unitIds },
    });
  const { detail } = await expectRefusal(
    propose(999, [unitId, red.units[0]]),
    422,
    'force_too_large',
  );
  expect(detail).toBe(
    'The force has a battle value of 1,000; the mission allows 999; ' +
      'Sample Scout S-1 cannot deploy: has no battle value, which this mission limits',
  );
  expect((await propose(1000, [unitId])).attacker.battleValue).toBe(1000);
});

describe('a signed mission', () => {
  it('is corrected by an organizer alone, and keeps what fits of its report', async () => {
    const { league, red, blue, path } = await table();
    const [scout, tank] = red.units;
    const attacker = {
      units: [
        { unitId: scout, damage: { armorDamaged: true } },
        { unitId: tank, fate: 'wrecked' },
      ],
    };
    const defender = {
      units: [{ unitId: blue.units[0], fate: 'annihilated', destroyedBy: red.pilots[1] }],
    };
    const { playedOn } = await red.api.put(
      `${path}/report`,
      reportOf({ attacker, defender, story: 'Dawn.\nDusk.' }),
    );
    await expectRefusal(blue.api.patch(path, { size: 'small' }), 403, 'forbidden');

    const change = { type: 'escort', playedOn: null, attacker: { unitIds: [scout] } };
    expect(await league.organizer.patch(path, change)).toMatchObject({
      status: 'reported',
      playedOn,
      attacker: { signed: true, unitIds: [scout] },
      report: {
        ...{ version: 2, confirmedBy: [], fieldHeldBy: 'defender', story: 'Dawn.\nDusk.' },
        attacker: { units: [{ unitId: scout, damage: { armorDamaged: true } }] },
        defender: { units: [{ fate: 'annihilated', destroyedBy: null }] },
      },
    });
    expect((await red.roster()).units.map(({ deployable }: any) => deployable)).toEqual([
      false,
      true,
    ]);

    await league.organizer.patch(`${path}/report`, { baseVersion: 2 });
    await expectRefusal(league.organizer.patch(path, { size: 'small' }), 409, 'report_confirmed');
  });

  it('takes a late ally with its force, who shares the default pay, and lets it go again', async () => {
    const { league, path } = await table();
    const late = await league.company('Late', ['scout']);
    const allied = (...allies: object[]) => league.organizer.patch(path, { defender: { allies } });
    const ally = { companyId: late.id, employer: 'Liao' };
    await expectRefusal(allied(ally), 400, 'invalid_request');
    expect(await allied({ ...ally, unitIds: late.units })).toMatchObject({
      status: 'signed',
      defender: { pay: 2_250_000, allies: [{ pay: 2_250_000, signed: true }] },
    });
    expect((await allied()).defender).toMatchObject({ pay: 4_500_000, allies: [] });
    expect((await late.roster()).company.openMissionId).toBeNull();
  });
});
