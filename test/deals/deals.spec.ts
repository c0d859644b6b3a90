import { expectRefusal } from '../support/expect';
import { newLeague, type TestCompany } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

/** The loser's commander and two more crews are captured, and the winner may salvage three mechs. */
async function afterARout({ rules = {}, settled = true } = {}) {
  const league = await newLeague(server, { rules });
  const winner = await league.company('Winner', ['sentry']);
  const loser = await league.company('Loser', ['sentry', 'sentry', 'sentry']);
  const units = loser.units.map((unitId) => ({
    unitId,
    fate: 'abandoned',
    rescueRolls: [1],
    damage: { armorDamaged: true },
  }));
  await league.play(winner, loser, { defender: { units } }, { attacker: { salvageRights: 100 } });
  await winner.settle();
  if (settled) await loser.settle();
  const offer = (by: TestCompany, terms: object) =>
    by.api.post(`${league.path}/deals`, { proposedBy: by.id, ...terms });
  const ransom = (price: number, crew = 1, by = winner) =>
    offer(by, { kind: 'ransom', pilotId: loser.pilots[crew], price });
  const buyBack = (price: number, unitId = loser.units[0]) =>
    offer(winner, { kind: 'buy_back', unitId, price });
  const statusOf = async ({ id }: { id: string }) => (await winner.api.get(`/deals/${id}`)).status;
  const state = async () => [await winner.roster(), await loser.roster()];
  return { league, winner, loser, ransom, buyBack, statusOf, state };
}

const answer = ({ api }: Pick<TestCompany, 'api'>, { id }: { id: string }, verb = 'accept') =>
  api.post(`/deals/${id}/${verb}`);
const outcomesOf = async (requests: Promise<any>[]) =>
  (
    await Promise.all(
      requests.map((request) =>
        request.then(
          ({ status }) => status,
          ({ reply }) => reply.body.code,
        ),
      ),
    )
  ).sort();

describe('a deal', () => {
  it('accepted twice at once settles once', async () => {
    const { loser, ransom } = await afterARout();
    const [deal, before] = [await ransom(1000), await loser.treasury()];
    expect(await outcomesOf([answer(loser, deal), answer(loser, deal)])).toEqual([
      'deal_closed',
      'settled',
    ]);
    expect(await loser.treasury()).toBe(before - 1000);
  });

  it('settles alone when the treasury cannot pay for two accepted at once', async () => {
    const { loser, ransom } = await afterARout();
    const price = await loser.treasury();
    const deals = [await ransom(price, 1), await ransom(price, 2)];
    expect(await outcomesOf(deals.map((deal) => answer(loser, deal)))).toEqual([
      'insufficient_funds',
      'settled',
    ]);
    expect(
      (await loser.roster()).pilots.filter((pilot: any) => pilot.status === 'captive'),
    ).toHaveLength(2);
    expect(await loser.treasury()).toBe(0);
  });

  it('of 0 works for a company in debt, and makes no entry', async () => {
    const { league, winner, loser, ransom } = await afterARout();
    await league.organizer.post(`${loser.path}/adjustments`, {
      reason: 'Fine',
      cbills: -99_000_000,
    });
    const { status, receipt } = await answer(winner, await ransom(0, 1, loser));
    expect([status, receipt.companies.flatMap(({ entries }: any) => entries)]).toEqual([
      'settled',
      [],
    ]);
    expect((await loser.roster()).pilots[1].status).toBe('active');
  });

  it('moves nothing when it is refused, declined or withdrawn', async () => {
    const { winner, loser, ransom, statusOf, state } = await afterARout();
    const before = await state();
    const [dear, other] = [await ransom(1e12), await ransom(5)];
    await expectRefusal(answer(loser, dear), 422, 'insufficient_funds');
    await expectRefusal(answer(winner, other), 403, 'forbidden');
    await expectRefusal(answer(loser, other, 'withdraw'), 403, 'forbidden');
    expect(await statusOf(dear)).toBe('open');
    expect([
      (await answer(loser, dear, 'decline')).status,
      (await answer(winner, other, 'withdraw')).status,
    ]).toEqual(['declined', 'withdrawn']);
    await expectRefusal(answer(loser, other), 409, 'deal_closed');
    expect(await state()).toEqual(before);
  });

  it('is offered only by one of its two parties', async () => {
    const { league, loser } = await afterARout();
    const third = await league.company('Third');
    const offer = { kind: 'ransom', pilotId: loser.pilots[1], price: 1, proposedBy: third.id };
    await expectRefusal(third.api.post(`${league.path}/deals`, offer), 403, 'forbidden');
    await expectRefusal(league.organizer.post(`${league.path}/deals`, offer), 422, 'not_a_party');
  });

  it('sells salvage back, with its damage and without its new crew', async () => {
    const { winner, loser, buyBack } = await afterARout();
    await winner.api.post(`${winner.path}/assignments`, {
      assign: [{ pilotId: winner.pilots[1], unitId: loser.units[0] }],
    });
    const { receipt } = await answer(loser, await buyBack(700));
    expect(receipt.companies.flatMap(({ entries }: any) => entries)).toMatchObject([
      { companyId: loser.id, category: 'buy_back', amount: -700, counterpartyId: winner.id },
      { companyId: winner.id, category: 'buy_back', amount: 700, counterpartyId: loser.id },
    ]);
    expect((await loser.roster()).units).toMatchObject([
      { id: loser.units[0], damageCategory: 'light', pilotId: null, priority: false },
    ]);
    expect((await winner.roster()).pilots[1].unitId).toBeNull();
    await expectRefusal(buyBack(1, winner.units[0]), 422, 'not_salvaged');
  });

  it('lapses when its subject changes, but not for a new name', async () => {
    const { winner, loser, ransom, buyBack, statusOf } = await afterARout();
    const [outbid, accepted, released] = [await ransom(9), await ransom(5), await ransom(5, 2)];
    const [repaired, sold, renamed] = [
      await buyBack(1),
      await buyBack(1, loser.units[1]),
      await buyBack(1, loser.units[2]),
    ];
    await answer(loser, accepted);
    await winner.api.post(`/pilots/${loser.pilots[2]}/release`);
    await winner.api.post(`/units/${loser.units[0]}/repair`);
    await winner.api.post(`/units/${loser.units[1]}/sell`);
    await winner.api.patch(`/units/${loser.units[2]}`, { name: 'Trophy' });
    const statuses = await Promise.all(
      [outbid, accepted, released, repaired, sold, renamed].map(statusOf),
    );
    expect(statuses).toEqual(['lapsed', 'settled', 'lapsed', 'lapsed', 'lapsed', 'open']);
  });

  it("waits for an organizer above the league's threshold", async () => {
    const { league, loser, ransom, state } = await afterARout({
      rules: { deals: { approvalAbove: 1000 } },
    });
    const organizer = { api: league.organizer };
    expect((await answer(loser, await ransom(1000, 2))).status).toBe('settled');
    const [deal, before] = [await ransom(1001), await state()];
    await expectRefusal(answer(organizer, deal, 'approve'), 409, 'deal_state');
    expect((await answer(loser, deal)).status).toBe('awaiting_approval');
    expect(await state()).toEqual(before);
    await expectRefusal(answer(loser, deal, 'approve'), 403, 'forbidden');
    expect((await answer(organizer, deal, 'approve')).status).toBe('settled');
  });

  it('does not pass the threshold in pieces', async () => {
    const { loser, ransom, buyBack } = await afterARout({
      rules: { deals: { approvalAbove: 1000 } },
    });
    const statuses = [];
    for (const offer of [
      () => ransom(600),
      () => buyBack(400),
      () => ransom(1, 2),
      () => ransom(0, 0),
    ]) {
      statuses.push((await answer(loser, await offer())).status);
    }
    expect(statuses).toEqual(['settled', 'settled', 'awaiting_approval', 'settled']);
  });

  it("is paid no earlier than stage 5 of the payer's wash-up", async () => {
    const { loser, ransom, buyBack } = await afterARout({ settled: false });
    await expectRefusal(ransom(1), 409, 'not_captive');
    const deal = await buyBack(1);
    await expectRefusal(answer(loser, deal), 409, 'stage_out_of_order');
    await loser.settle({ through: 'repairs' });
    expect((await answer(loser, deal)).receipt.companies[0].entries).toMatchObject([
      { stage: 'rescue' },
    ]);
  });
});

describe('a captive', () => {
  it('who is given up defects on a 6, with skills, trade and points', async () => {
    const { league, winner, loser, ransom } = await afterARout();
    const pilot = `/pilots/${loser.pilots[1]}`;
    await expectRefusal(winner.api.post(`${pilot}/persuade`), 409, 'not_given_up');
    await expectRefusal(winner.api.post(`${pilot}/give-up`), 403, 'forbidden');
    await loser.api.post(`${pilot}/give-up`);
    await expectRefusal(ransom(1), 409, 'given_up');
    await expectRefusal(winner.api.post(`${pilot}/persuade`, { roll: 6 }), 403, 'forbidden');
    await expectRefusal(winner.api.post(`${pilot}/persuade?dryRun=true`), 400, 'invalid_request');

    const { receipt, ...defector } = await league.organizer.post(`${pilot}/persuade`, { roll: 6 });
    expect(defector).toMatchObject({
      companyId: winner.id,
      status: 'active',
      gunnery: 4,
      piloting: 5,
      trade: 'mech',
      skillPoints: 1,
      unitId: null,
      persuasion: { roll: 6, joined: true },
    });
    expect(receipt.companies.flatMap(({ entries }: any) => entries)).toMatchObject([
      { companyId: loser.id, category: 'defection', amount: -1, balance: 0 },
      { companyId: winner.id, category: 'defection', amount: 1, balance: 1 },
    ]);
    expect((await winner.roster()).pilots.at(-1).id).toBe(loser.pilots[1]);
  });

  it("gets the server's one roll, and no second", async () => {
    const { winner, loser } = await afterARout();
    const pilot = `/pilots/${loser.pilots[2]}`;
    await loser.api.post(`${pilot}/give-up`);
    const { status, persuasion } = await winner.api.post(`${pilot}/persuade`);
    expect([status, persuasion.joined]).toEqual(
      persuasion.roll === 6 ? ['active', true] : ['departed', false],
    );
    await expectRefusal(winner.api.post(`${pilot}/persuade`), 409, 'not_captive');
  });

  it('who has gone home is no captive to the company that held them', async () => {
    const { winner, loser } = await afterARout();
    const pilot = `/pilots/${loser.pilots[2]}`;
    await winner.api.post(`${pilot}/release`);
    for (const move of ['release', 'persuade']) {
      await expectRefusal(winner.api.post(`${pilot}/${move}`), 409, 'not_captive');
    }
  });

  it('commander keeps command until given up, is then gone, and must be replaced', async () => {
    const { league, winner, loser } = await afterARout();
    const promote = (crew: number) => loser.api.post(`/pilots/${loser.pilots[crew]}/promote`);
    await loser.api.post(`${loser.path}/units`, {
      designId: await league.design('scout'),
      pilotId: loser.pilots[3],
    });
    await expectRefusal(promote(3), 409, 'commander_exists');
    expect((await loser.api.post(`/pilots/${loser.pilots[0]}/give-up`)).status).toBe('departed');
    await expectRefusal(league.sign(winner, loser), 422, 'no_commander');
    await expectRefusal(promote(1), 409, 'pilot_unavailable');
    await promote(3);
    expect((await league.sign(winner, loser)).defender.force).toMatchObject([{ commander: true }]);
  });
});

describe('folding', () => {
  const fold = (company: TestCompany) => company.api.post(`${company.path}/fold`);

  it('leaves the books readable, and lets the player found one new company', async () => {
    const { league, loser } = await afterARout();
    const ledger = await loser.ledger();
    const found = () => loser.api.post(`${league.path}/companies`, { name: 'Again' });
    await expectRefusal(found(), 409, 'company_exists');
    expect((await fold(loser)).status).toBe('folded');
    await expectRefusal(fold(loser), 409, 'company_folded');
    await expectRefusal(
      loser.api.post(`${loser.path}/pilots`, { name: 'Late' }),
      409,
      'company_folded',
    );
    expect(await outcomesOf([found(), found()])).toEqual(['active', 'company_exists']);
    expect((await loser.api.get('/me')).companyId).not.toBe(loser.id);
    expect(await loser.ledger()).toEqual(ledger);
  });

  it("finishes an open wash-up, gives up the company's captives and lapses its offers", async () => {
    const { league, winner, loser, buyBack, statusOf } = await afterARout({ settled: false });
    const [deal, washupId] = [await buyBack(1), await loser.washupId()];
    await fold(loser);
    expect([(await loser.api.get(`/washups/${washupId}`)).status, await statusOf(deal)]).toEqual([
      'closed',
      'lapsed',
    ]);
    expect((await winner.roster()).captivesHeld).toMatchObject([
      { id: loser.pilots[1], givenUp: true },
      { givenUp: true },
    ]);
    await expectRefusal(buyBack(1), 409, 'company_folded');
    expect(
      (await league.organizer.post(`/pilots/${loser.pilots[1]}/persuade`, { roll: 6 })).companyId,
    ).toBe(winner.id);
  });

  it('takes its salvage off the market', async () => {
    const { league, winner, loser } = await afterARout();
    await fold(winner);
    const offer = { kind: 'buy_back', unitId: loser.units[0], price: 1, proposedBy: loser.id };
    await expectRefusal(loser.api.post(`${league.path}/deals`, offer), 409, 'company_folded');
  });

  it('pays for no repairs', async () => {
    const league = await newLeague(server);
    const company = await league.company('Tired', ['sentry']);
    await league.play(company, await league.company('Other', ['sentry']), {
      attacker: { units: [{ unitId: company.units[0], damage: { armorDamaged: true } }] },
    });
    // Founding funds less the Sentry, plus pay, less transport, maintenance and salary.
    expect((await fold(company)).treasury).toBe(26_768_473 + 4_500_000 - 40_000 - 64_631 - 20_000);
  });

  it.each([true, false])(
    'sends held captives home (their wash-up done first: %s)',
    async (settled) => {
      const { winner, loser } = await afterARout({ settled });
      await fold(winner);
      if (!settled) await loser.settle();
      expect((await loser.roster()).pilots.map((pilot: any) => pilot.status)).toEqual(
        Array(8).fill('active'),
      );
    },
  );

  it('cancels a proposal, but cannot erase a mission that both signed', async () => {
    const league = await newLeague(server);
    const [ours, theirs] = [
      await league.company('Ours', ['sentry']),
      await league.company('Theirs', ['sentry']),
    ];
    const signed = await league.sign(ours, theirs);
    await expectRefusal(fold(theirs), 409, 'mission_open');
    await league.organizer.post(`/missions/${signed.id}/cancel`, { reason: 'Rain' });
    const proposed = await league.sign(ours, theirs, { defender: { unitIds: undefined } });
    await fold(theirs);
    expect((await ours.api.get(`/missions/${proposed.id}`)).status).toBe('cancelled');
    expect(await ours.roster()).toMatchObject({
      company: { openMissionId: null },
      units: [{ deployable: true }],
    });
  });
});
