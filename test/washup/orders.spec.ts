import { randomUUID } from 'node:crypto';
import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

/** A damaged Sentry, a scout, a crew with points to spend, and orders that use every list. */
async function scene() {
  const league = await newLeague(server);
  const company = await league.company('Iron Magpies', ['sentry', 'scout']);
  const [[sentry, scout], { pilots }] = [company.units, company];
  await league.organizer.post(`${company.path}/adjustments`, {
    reason: 'A skirmish',
    units: [{ unitId: sentry, damage: { armorDamaged: true } }],
    pilots: [{ pilotId: pilots[1], skillPoints: 4 }],
  });
  const [tank, rookie] = [randomUUID(), randomUUID()];
  // Backwards, since the order is the wash-up's and not the request's.
  const orders = {
    assign: [{ pilotId: rookie, unitId: tank }],
    recruit: [{ id: rookie, name: 'Kit', externalId: 'crew-9' }],
    train: [{ pilotId: pilots[1], skill: 'piloting' }],
    upgrade: [{ unitId: sentry, designId: await league.design('sentryW5') }],
    buy: [{ id: tank, designId: await league.design('tank'), externalId: 'unit-9' }],
    sell: [scout],
    repair: [sentry],
  };
  const place = (body: object, query = '') =>
    company.api.post(`${company.path}/orders${query}`, body);
  return { league, company, orders, place };
}

const linesOf = ({ receipt }: any) =>
  receipt.companies[0].entries.map(({ category, amount }: any) => [category, amount]);

describe('orders', () => {
  it("are previewed, booked in the wash-up's order as one event, and undone in one step", async () => {
    const { league, company, orders, place } = await scene();
    const before = await company.roster();
    const preview = await place(orders, '?dryRun=true');
    expect(await company.roster()).toEqual(before);

    const placed = await place(orders);
    expect(linesOf(placed)).toEqual([
      ['repair', -32_315],
      ['sale', 750_000],
      ['purchase', -1_200_001],
      ['upgrade', -5_054_816],
      ['training', -4],
      ['recruitment', -100_000],
    ]);
    const { receipt, ...roster } = placed;
    expect([roster, linesOf(preview)]).toEqual([await company.roster(), linesOf(placed)]);
    expect(roster.units[1]).toMatchObject({ externalId: 'unit-9', pilotId: orders.recruit[0].id });
    expect((await league.events()).at(-1).summary).toBe(
      'Iron Magpies repaired 1 unit, sold 1 unit, bought 1 unit, upgraded 1 mech, trained 1 skill, recruited 1 crew and seated 1 crew',
    );

    await company.api.post(`/events/${receipt.eventId}/undo`);
    expect(await company.roster()).toEqual(before);
  });

  it('change nothing if the last of them is refused', async () => {
    const { company, orders, place } = await scene();
    const before = await company.roster();
    const assign = [{ pilotId: company.pilots[0], unitId: orders.buy[0].id }];
    await expectRefusal(place({ ...orders, assign }), 422, 'wrong_trade');
    expect(await company.roster()).toEqual(before);
  });

  it('do nothing that they do not list', async () => {
    const { company, orders, place } = await scene();
    expect(linesOf(await place({ sell: orders.sell, train: [] }))).toEqual([['sale', 750_000]]);
    await expectRefusal(place({ buy: [] }), 400, 'invalid_request');
    await expectRefusal(place({ bonus: company.pilots }), 400, 'invalid_request');
  });

  it('wait for their stages while a wash-up is open', async () => {
    const { league, company, orders, place } = await scene();
    await league.play(company, await league.company('Dust Devils', ['scout']));
    await company.settle({ through: 'upkeep' });
    await expectRefusal(
      place({ repair: orders.repair, sell: orders.sell }),
      409,
      'stage_out_of_order',
    );
    expect(linesOf(await place({ repair: orders.repair }))).toEqual([['repair', -32_315]]);
  });
});

describe('a quote', () => {
  async function shopping() {
    const league = await newLeague(server);
    const company = await league.company('Iron Magpies');
    const designId = await league.design('sentry');
    await league.organizer.patch(`/designs/${designId}`, { cost: 8_000_000, battleValue: 1000 });
    const sentries = (count: number) => Array.from({ length: count }, () => ({ designId }));
    const quote = (buy: object[]) => company.api.post(`${company.path}/quote`, { buy });
    return { league, company, designId, sentries, quote };
  }

  it('gives what the same orders cost, after faction points, and buys nothing', async () => {
    const { league, company, designId, sentries, quote } = await shopping();
    const faction = 'Federated Suns';
    await league.organizer.patch(`/designs/${designId}`, { factions: [faction] });
    await league.organizer.post(`${company.path}/adjustments`, {
      reason: 'Old favours',
      factionPoints: [{ faction, points: 2 }],
    });
    const buy = [...sentries(1), { designId, faction, factionPoints: 2 }];
    const quoted = await quote(buy);
    expect(await company.treasury()).toBe(30_000_000);

    await company.api.post(`${company.path}/orders`, { buy });
    const price = 30_000_000 - (await company.treasury());
    expect(price).toBeLessThan(16_000_000);
    expect(quoted).toEqual({ price, shortfall: 0, tons: 80, battleValue: 2000 });
  });

  it('prices a basket that the treasury cannot pay for', async () => {
    const { sentries, quote } = await shopping();
    expect(await quote(sentries(5))).toEqual({
      price: 40_000_000,
      shortfall: 10_000_000,
      tons: 200,
      battleValue: 5000,
    });
  });

  it('refuses whatever else the orders would, and any other player', async () => {
    const { league, company, designId, sentries, quote } = await shopping();
    const { api } = await league.company('Dust Devils');
    await expectRefusal(api.post(`${company.path}/quote`, { buy: sentries(1) }), 403, 'forbidden');
    await expectRefusal(quote([]), 400, 'invalid_request');
    await expectRefusal(quote([{ designId: randomUUID() }]), 422, 'unknown_design');
    await league.organizer.patch(`/designs/${designId}`, { banned: true });
    await expectRefusal(quote(sentries(1)), 422, 'design_unavailable');
  });
});
