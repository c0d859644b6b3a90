import { correctAnything } from './corrections';
import type { Player, Campaign, Step } from './campaign';
import assert from 'node:assert/strict';
import * as guess from './guesses';
import { connectTool, handOver } from './joining';

type Attempt = Omit<Step, 'name' | 'by'> & Partial<Pick<Step, 'by'>>;

/** A move gives nothing when there is nothing to make it with. */
type Move = (campaign: Campaign, roster: any) => Attempt | undefined | Promise<Attempt | undefined>;

const on = (collection: string, thing: any, action: string, body?: object) =>
  thing && { route: `POST /${collection}/${thing.id ?? thing}/${action}`, body };

const asOrganizer = ({ league }: Campaign, attempt?: Attempt) =>
  attempt && { ...attempt, by: league.organizer };

const isCaptive = ({ status }: any) => status === 'captive';

/** A roster lists its captives by their companies' ids, which no seed decides. */
function captivesIn({ auditor }: Campaign, { captivesHeld }: any): any[] {
  return [...auditor.rosters.keys()].flatMap((id) =>
    captivesHeld.filter(({ companyId }: any) => companyId === id),
  );
}

function offer({ random, league }: Campaign, terms: object, proposedBy: string) {
  const price = random.pick([0, random.int(1, 900_000), random.int(1, 60_000_000)]);
  return { route: `POST ${league.path}/deals`, body: { ...terms, price, proposedBy } };
}

/** Each with its weight. */
const MOVES: Record<string, [number, Move]> = {
  buy: [
    3,
    (campaign, roster) =>
      on('companies', roster.company, 'units', guess.purchase(campaign, roster)),
  ],
  sell: [2, ({ random }, { units }) => on('units', random.pick(units), 'sell')],
  repair: [
    3,
    ({ random }, { units }) => {
      const unit = guess.likely(random, units, ({ repairBill }) => repairBill > 0);
      return on('units', unit, 'repair', { troopers: random.maybe(25, () => random.int(1, 3)) });
    },
  ],
  upgrade: [
    2,
    (campaign, roster) => {
      const { unitId, designId } = guess.upgrade(campaign, roster) ?? {};
      return on('units', unitId, 'upgrade', { designId });
    },
  ],
  recruit: [
    1,
    (_campaign, { company }) => on('companies', company, 'pilots', { name: 'New hand' }),
  ],
  train: [
    2,
    (campaign, roster) => {
      const { pilotId, skill } = guess.lesson(campaign, roster) ?? {};
      return on('pilots', pilotId, 'train', { skill });
    },
  ],
  orders: [
    3,
    (campaign, roster) => {
      const { bonus, ...orders } = Object.assign(
        {},
        ...Object.values(guess.choicesByStage(campaign, roster)),
      );
      const isEmpty = Object.values<any>(orders).every((list) => !list?.length);
      return isEmpty ? undefined : on('companies', roster.company, 'orders', orders);
    },
  ],
  relabel: [
    3,
    (campaign, { company, units, pilots }) => {
      const { random } = campaign;
      const things = { companies: [company], units, pilots };
      const [collection, rows] = random.pick(Object.entries(things));
      const row = random.pick<any>(rows);
      const body = guess.labels(campaign, collection !== 'companies');
      return row && { route: `PATCH /${collection}/${row.id}`, body };
    },
  ],
  promote: [1, ({ random }, { pilots }) => on('pilots', random.pick(pilots), 'promote')],
  assign: [
    3,
    (campaign, roster) => {
      const assign = [guess.seat(campaign, roster), guess.seat(campaign, roster)].filter(Boolean);
      return on('companies', roster.company, 'assignments', {
        assign: assign.slice(campaign.random.int(0, 1)),
      });
    },
  ],
  offer_ransom: [
    6,
    (campaign, roster) => {
      const { company, pilots } = roster;
      const captives = [...pilots.filter(isCaptive), ...captivesIn(campaign, roster)];
      const captive = campaign.random.pick(captives);
      return captive && offer(campaign, { kind: 'ransom', pilotId: captive.id }, company.id);
    },
  ],
  offer_buy_back: [
    6,
    (campaign, { company, units }) => {
      const unit = campaign.random.pick<any>(units.filter(({ lostById }: any) => lostById));
      return unit && offer(campaign, { kind: 'buy_back', unitId: unit.id }, company.id);
    },
  ],
  offer_sale: [
    3,
    (campaign, { company, units }) => {
      const [unit, buyer] = [
        campaign.random.pick<any>(units),
        campaign.random.pick(campaign.players),
      ];
      return (
        unit &&
        offer(campaign, { kind: 'sale', unitId: unit.id, buyerId: buyer.companyId }, company.id)
      );
    },
  ],
  offer_payment: [
    2,
    (campaign, { company }) => {
      const parties = {
        payerId: company.id,
        payeeId: campaign.random.pick(campaign.players).companyId,
      };
      return offer(campaign, { kind: 'payment', ...parties, note: 'A wager' }, company.id);
    },
  ],
  answer_old_offer: [
    2,
    (campaign) => answer(campaign, campaign.random.pick(campaign.deals.slice(-3))),
  ],
  give_up: [
    4,
    ({ random }, { pilots }) => on('pilots', guess.likely(random, pilots, isCaptive), 'give-up'),
  ],
  release: [
    1,
    (campaign, roster) =>
      on('pilots', campaign.random.pick(captivesIn(campaign, roster)), 'release'),
  ],
  persuade: [
    8,
    (campaign, roster) => {
      const captives = captivesIn(campaign, roster);
      const captive = guess.likely(campaign.random, captives, ({ givenUp }) => givenUp);
      return asOrganizer(
        campaign,
        on('pilots', captive, 'persuade', { roll: campaign.random.pick([1, 6]) }),
      );
    },
  ],
  undo: [
    5,
    async ({ league }, { company }) =>
      on('events', (await league.organizer.get(`/companies/${company.id}/undoable`)).event, 'undo'),
  ],
  undo_any_event: [
    1,
    ({ random, auditor }) => on('events', random.pick(auditor.events.slice(-8)), 'undo'),
  ],
  adjust: [
    3,
    (campaign, roster) => {
      const body = { reason: 'A ruling', ...guess.adjustment(campaign, roster) };
      return asOrganizer(campaign, on('companies', roster.company, 'adjustments', body));
    },
  ],
  change_rules: [
    2,
    ({ league, random }) => ({
      by: league.organizer,
      route: `PATCH ${league.path}/rulebook`,
      body: guess.ruleChange(random),
    }),
  ],
  change_time_zone: [
    1,
    ({ league, random }) => ({
      by: league.organizer,
      route: `PATCH ${league.path}`,
      body: { timeZone: random.pick(['UTC', 'Pacific/Auckland', 'America/Denver']) },
    }),
  ],
  reprice: [
    1,
    ({ league, random, designs }) => {
      const body = { cost: random.int(100_000, 9_000_000), banned: random.chance(10) };
      return { by: league.organizer, route: `PATCH /designs/${random.pick(designs).id}`, body };
    },
  ],
  fold: [1, ({ random }, { company }) => random.maybe(40, () => on('companies', company, 'fold'))],
  trespass: [
    1,
    ({ players }, { company }) => ({
      ...on('companies', company, 'pilots', { name: 'A spy' }),
      by: players.find(({ companyId }) => companyId !== company.id)!.api,
      expect: 'refusal',
    }),
  ],
};

const WEIGHTS = Object.fromEntries(Object.entries(MOVES).map(([name, [weight]]) => [name, weight]));

/** Random players do random things, whatever state their companies are in. */
export async function meddle(campaign: Campaign, moves: number) {
  const { random } = campaign;
  for (let made = 0; made < moves;) {
    if (random.chance(15)) await correctAnything(campaign);
    if (random.chance(1)) await handOver(campaign, random.pick(campaign.players));
    if (random.chance(2)) await useTool(campaign, random.pick(campaign.players));
    const name = random.weighted(WEIGHTS);
    const player = random.pick(campaign.players);
    const attempt = await MOVES[name]![1](campaign, campaign.rosterOf(player));
    if (!attempt) continue;
    made++;
    const done = await campaign.take({ name, by: player.api, ...attempt });
    if (done?.payerId) await followUp(campaign, done);
  }
}

const IN_SCOPE = ['buy', 'sell', 'repair', 'upgrade', 'train', 'orders', 'relabel', 'undo'];
const OUT_OF_SCOPE = ['offer_payment', 'give_up', 'promote', 'fold'];

/** A player's tool tries a few moves, and is signed out. */
async function useTool(campaign: Campaign, player: Player) {
  const { random } = campaign;
  const tool = await connectTool(campaign, player);
  for (const name of [...random.some(IN_SCOPE, 40), random.pick(OUT_OF_SCOPE)]) {
    const attempt = await MOVES[name]![1](campaign, campaign.rosterOf(player));
    if (!attempt) continue;
    const expect = OUT_OF_SCOPE.includes(name) ? 'refusal' : undefined;
    await campaign.take({ name: `tool_${name}`, by: tool.api, expect, ...attempt });
  }
  const route = `DELETE /tokens/${tool.tokenId}`;
  await campaign.take({ name: 'sign_out', by: player.api, route, expect: 'success' });
}

function answer(campaign: Campaign, deal: any): Required<Pick<Step, 'by' | 'route'>> | undefined {
  if (!deal) return undefined;
  const action =
    deal.status === 'awaiting_approval'
      ? 'approve'
      : campaign.random.weighted({ accept: 6, decline: 1, withdraw: 1 });
  const other = [deal.payerId, deal.payeeId].find((id) => id !== deal.proposedBy);
  const party: Player | undefined = campaign.ownerOf(
    action === 'withdraw' ? deal.proposedBy : other,
  );
  const by = action === 'approve' || !party ? campaign.league.organizer : party.api;
  return { ...on('deals', deal, action), by };
}

/** Most offers are answered at once. The rest wait, and may lapse. */
async function followUp(campaign: Campaign, deal: any) {
  if (deal.status === 'settled') return assertPaid(deal);
  campaign.deals.push(deal);
  if (!['open', 'awaiting_approval'].includes(deal.status) || campaign.random.chance(25)) return;
  const next = await campaign.take({ name: `answer_${deal.kind}`, ...answer(campaign, deal)! });
  if (next) await followUp(campaign, next);
}

function assertPaid({ receipt, payerId, price }: any) {
  const { entries } = receipt.companies.find(({ companyId }: any) => companyId === payerId);
  assert.deepEqual(
    entries.flatMap(({ asset, amount }: any) => (asset === 'cbills' ? amount : [])),
    price === 0 ? [] : [-price],
  );
}
