import { STAGE_NAMES } from '../../src/core/washup';
import { Auditor } from '../simulation/auditor';
import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

/** The seller has a mech and a platoon, the buyer a scout; each began with 30,000,000. */
async function market(trades = 'open') {
  const league = await newLeague(server, { rules: { deals: { trades } } });
  const seller = await league.company('Seller', [['sentry', 1], 'platoon']);
  const buyer = await league.company('Buyer', ['scout']);
  const offer = (terms: object) =>
    seller.api.post(`${league.path}/deals`, { proposedBy: seller.id, ...terms });
  const sale = (terms = {}) =>
    offer({ kind: 'sale', unitId: seller.units[0], buyerId: buyer.id, price: 2_000_000, ...terms });
  const payment = (terms = {}) =>
    offer({
      kind: 'payment',
      payerId: seller.id,
      payeeId: buyer.id,
      price: 500,
      note: 'A wager',
      ...terms,
    });
  const accept = ({ id }: { id: string }) => buyer.api.post(`/deals/${id}/accept`);
  const approve = ({ id }: { id: string }) => league.organizer.post(`/deals/${id}/approve`);
  const adjust = (change: object) =>
    league.organizer.post(`${seller.path}/adjustments`, { reason: 'Set up', ...change });
  return { league, seller, buyer, sale, payment, accept, approve, adjust };
}

describe('a sale', () => {
  it('moves the unit as it is, leaves its crew behind, and posts the price both ways', async () => {
    const { league, seller, buyer, sale, accept, adjust } = await market();
    const unitId = seller.units[0];
    await adjust({ units: [{ unitId, gamesOut: 2, damage: { engineHits: 1 } }] });
    const { receipt, ...deal } = await accept(await sale());

    expect(deal).toMatchObject({
      ...{ status: 'settled', payerName: 'Buyer', payeeName: 'Seller', proposedByName: 'Seller' },
      ...{ unitName: 'Sentry SNT-04', pilotName: null, missionId: null },
    });
    expect(receipt.companies.flatMap(({ entries }: any) => entries)).toMatchObject([
      { companyId: buyer.id, category: 'trade', amount: -2_000_000, counterpartyId: seller.id },
      { companyId: seller.id, category: 'trade', amount: 2_000_000, counterpartyId: buyer.id },
    ]);
    expect(await buyer.api.get(`/units/${unitId}`)).toMatchObject({
      ...{ companyId: buyer.id, cost: 3_231_527, gamesOut: 2, pilotId: null },
      damage: { engineHits: 1 },
    });
    const { units, pilots } = await seller.roster();
    expect(units).toHaveLength(1);
    expect(pilots[1]).toMatchObject({ status: 'active', unitId: null, gamesUntilLeaving: 3 });
    await Auditor.ofWhole(league.organizer, league.id);
  });

  it('of troops takes their crew along, with its points and without its command', async () => {
    const { league, seller, buyer, sale, accept, adjust } = await market();
    const { id: unitId, pilotId } = (await seller.roster()).units[1];
    await adjust({
      pilots: [
        { pilotId, skillPoints: 1 },
        { pilotId: seller.pilots[0], status: 'killed' },
      ],
    });
    await seller.api.post(`/pilots/${pilotId}/promote`);
    await accept(await sale({ unitId }));

    expect(await buyer.api.get(`/pilots/${pilotId}`)).toMatchObject({
      ...{ companyId: buyer.id, unitId, skillPoints: 1, commander: false, status: 'active' },
    });
    expect((await buyer.roster()).units[1]).toMatchObject({ id: unitId, deployable: true });
    expect((await seller.roster()).pilots.map(({ id }: any) => id)).not.toContain(pilotId);
    await Auditor.ofWhole(league.organizer, league.id);
  });

  it('of troops is rewound with their crew and its points', async () => {
    const { league, seller, buyer, sale, accept, adjust } = await market();
    const { id: unitId, pilotId } = (await seller.roster()).units[1];
    await adjust({ pilots: [{ pilotId, skillPoints: 1 }] });
    const rosters = async () => [await seller.roster(), await buyer.roster()];
    const before = await rosters();
    const { receipt } = await accept(await sale({ unitId }));

    await league.organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'A mistake' });
    expect(await rosters()).toEqual(before);
    expect(await buyer.api.get(`${league.path}/verify`)).toMatchObject({ ok: true, findings: [] });
  });

  it('is refused for what the market would not sell, at every step', async () => {
    const { league, sale, accept, approve } = await market('approved');
    const [open, agreed] = [await sale(), await accept(await sale())];
    const design = `/designs/${await league.design('sentry')}`;
    const expectAllRefused = async (code: string) => {
      for (const step of [sale, () => accept(open), () => approve(agreed)]) {
        await expectRefusal(step(), 422, code);
      }
    };
    await league.organizer.patch(design, { banned: true });
    await expectAllRefused('design_unavailable');
    await league.organizer.patch(design, { banned: false, year: 3086 });
    await league.changeRules({ market: { maxYear: 3085 } });
    await expectAllRefused('design_unavailable');
    await league.changeRules({ market: { maxYear: null, bannedTypes: ['mech'] } });
    await expectAllRefused('tech_banned');
    await league.changeRules({ market: { bannedTypes: [] }, deals: { trades: 'off' } });
    await expectAllRefused('trades_off');
  });

  it('lapses when the unit is sold to another, upgraded or signed', async () => {
    const { league, seller, buyer, sale, accept } = await market();
    const designId = await league.design('sentryW5');
    const beforeUpgrade = await sale();
    await seller.api.post(`/units/${seller.units[0]}/upgrade`, { designId });
    await expectRefusal(accept(beforeUpgrade), 409, 'deal_closed');

    const rivals = [await sale(), await sale({ price: 1 })];
    const outcomes = await Promise.allSettled(rivals.map(accept));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const platoon = { unitId: seller.units[1] };
    const beforeSigning = await sale(platoon);
    await league.sign(seller, buyer);
    await expectRefusal(accept(beforeSigning), 409, 'deal_closed');
    await expectRefusal(sale(platoon), 409, 'unit_committed');
  });

  it('lapses when the purchase of the unit is undone', async () => {
    const { seller, sale, accept } = await market();
    const offer = await sale({ unitId: seller.units[1] });
    const { event } = await seller.api.get(`${seller.path}/undoable`);
    await seller.api.post(`/events/${event.id}/undo`);
    await expectRefusal(accept(offer), 409, 'deal_closed');
    await expectRefusal(sale({ unitId: seller.units[1] }), 422, 'not_on_roster');
  });

  it('waits for the market stage of both wash-ups, where a payment does not', async () => {
    const { league, seller, buyer, sale, payment, accept } = await market();
    const mission = await league.play(seller, buyer);
    await accept(await payment());
    await buyer.settle();
    await expectRefusal(accept(await sale()), 409, 'stage_out_of_order');
    for (const stage of STAGE_NAMES.slice(0, 6)) {
      await seller.api.post(`/washups/${await seller.washupId()}/stages/${stage}`);
    }
    const { receipt } = await accept(await sale());
    expect(receipt.companies.flatMap(({ entries }: any) => entries)).toMatchObject([
      { stage: null, missionId: null },
      { stage: 'market', missionId: mission.id },
    ]);
  });
});

describe('a trade', () => {
  it("takes an organizer's approval by default, and shows in the audit once settled", async () => {
    const { league, seller, buyer, sale, payment, accept, approve } = await market('approved');
    const agreed = [await accept(await sale()), await accept(await payment())];
    expect(agreed).toMatchObject([
      { status: 'awaiting_approval' },
      { status: 'awaiting_approval' },
    ]);
    const netPayments = async () => (await buyer.api.get(`${league.path}/audit`)).netPayments;
    expect(await netPayments()).toEqual([]);

    for (const deal of agreed) await approve(deal);
    expect(await netPayments()).toMatchObject([
      { fromMemberId: buyer.ownerId, toMemberId: seller.ownerId, deals: 2, net: 1_999_500 },
    ]);
    expect(await buyer.treasury()).toBe(30_000_000 - 1_000_000 - 2_000_000 + 500);
    expect((await buyer.ledger()).at(-1)).toMatchObject({
      category: 'payment',
      explanation: 'Payment, A wager: 500 agreed, from Seller to Buyer',
    });
  });

  it("needs the payer's funds, the other's consent, and two companies of the league", async () => {
    const { league, seller, buyer, sale, payment, accept } = await market();
    await expectRefusal(accept(await sale({ price: 29_000_001 })), 422, 'insufficient_funds');
    const demand = await payment({ payerId: buyer.id, payeeId: seller.id });
    await expectRefusal(seller.api.post(`/deals/${demand.id}/accept`), 403, 'forbidden');

    const third = await league.company('Third');
    const stranger = await (await newLeague(server)).company('Stranger');
    await expectRefusal(payment({ payerId: third.id }), 403, 'forbidden');
    await expectRefusal(sale({ buyerId: stranger.id }), 404, 'not_found');
    await third.api.post(`${third.path}/fold`);
    await expectRefusal(payment({ payeeId: third.id }), 409, 'company_folded');
  });

  it("names the field that is missing, another kind's, or the same company twice", async () => {
    const { seller, sale, payment } = await market();
    const faults = {
      '/buyerId': () => sale({ buyerId: seller.id }),
      '/payeeId': () => payment({ payeeId: seller.id }),
      '/note': () => payment({ note: undefined }),
      '/unitId': () => payment({ unitId: seller.units[0] }),
    };
    for (const [pointer, offer] of Object.entries(faults)) {
      expect((await expectRefusal(offer(), 400, 'invalid_request')).errors).toMatchObject([
        { pointer },
      ]);
    }
  });
});

it('lists deals by company, kind and several statuses, newest first', async () => {
  const { league, seller, buyer, sale, payment, accept } = await market();
  const third = await league.company('Third');
  const [settled, open] = [await accept(await payment()), await sale()];
  const withdrawn = await payment({ payeeId: third.id });
  await seller.api.post(`/deals/${withdrawn.id}/withdraw`);
  const ids = async (query: string) =>
    (await buyer.api.all(`${league.path}/deals?${query}`)).map(({ id }) => id);

  expect(await ids(`companyId=${buyer.id}`)).toEqual([settled.id, open.id]);
  expect(await ids(`companyId=${seller.id}&kind=payment`)).toEqual([settled.id, withdrawn.id]);
  expect(await ids('status=open,withdrawn&order=desc')).toEqual([withdrawn.id, open.id]);
});

it("tells what a payer's treasury lacks, until the deal is closed", async () => {
  const { seller, payment, adjust } = await market();
  const treasury = await seller.treasury();
  const { id, shortfall } = await payment({ price: treasury + 700 });
  expect(shortfall).toBe(700);
  await adjust({ cbills: 200 });
  expect((await seller.api.get(`/deals/${id}`)).shortfall).toBe(500);
  expect((await seller.api.post(`/deals/${id}/withdraw`)).shortfall).toBe(0);
  expect((await payment({ price: treasury + 200 })).shortfall).toBe(0);
});
