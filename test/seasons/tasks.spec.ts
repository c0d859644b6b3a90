import { newLeague, reportOf, type TestCompany, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import type { Api } from '../support/api';
import { newClub, nightOf, playOut, signAs, tableOf } from './club';

const server = useServer();

/** These roll dice, so their tests take them for real. */
const NO_DRY_RUN = ['persuade', 'move'];

const take = ({ api }: { api: Api }, { route, body }: any, added = {}) =>
  api.post(route.replace('POST /v1', ''), { ...body, ...added });

/** What a user would add to each action's body. */
function userInput({
  units,
  pilots,
}: Pick<TestCompany, 'units' | 'pilots'>): Record<string, unknown> {
  const assign = [{ pilotId: pilots[2], unitId: units[0] }];
  const typed = { name: 'New', reason: 'Because', price: 5, employer: 'Liao' };
  return { ...reportOf(), ...typed, unitIds: units, assign };
}

/** A member's tasks, once every action of each has been seen to work in a dry run. */
async function tasksOf(league: TestLeague, who: { api: Api; units?: string[]; pilots?: string[] }) {
  const tasks = await who.api.all(`${league.path}/waiting?scope=mine`);
  const input = userInput({ units: [], pilots: [], ...who });
  for (const { detail, route, actions } of tasks) {
    expect(detail).not.toMatch(/[\da-f]{8}-|_|undefined|null/);
    expect(actions.map((action: any) => action.route)).toContain(route);
    for (const { name, route, body, needs } of actions) {
      if (NO_DRY_RUN.includes(name)) continue;
      const [method, path] = route.split(' /v1');
      const added = Object.fromEntries(needs.map((field: string) => [field, input[field]]));
      const reply = await who.api.send(method, `${path}?dryRun=true`, { ...body, ...added });
      expect([route, reply.status < 300 || reply.body]).toEqual([route, true]);
    }
  }
  const everyones = await league.organizer.all(`${league.path}/waiting?scope=league`);
  expect(everyones).toEqual(
    expect.arrayContaining(tasks.filter(({ code }) => code !== 'found_company')),
  );
  return tasks;
}

const waysOut = (tasks: any[]) =>
  tasks.map(({ code, actions }) => `${code}: ${actions.map(({ name }: any) => name).join(', ')}`);

it("leads a player from a round's table to its wash-up", async () => {
  const { league, companies } = await newClub(server, ['Ash', 'Birch', 'Cedar', 'Elm']);
  const [a, b, c, d] = companies;
  const tables = [tableOf(c, d), tableOf(a, b)];
  const round = await league.organizer.post(
    `${league.path}/rounds`,
    nightOf(companies, { tables }),
  );
  const { missionId } = round.tables[1];
  const game = {
    ...{ missionId, roundId: round.id, tableNumber: 2, playedOn: '2026-03-14', side: 'defender' },
    ...{ companyId: b.id, companyName: 'Birch', memberId: b.ownerId, required: true },
    opponents: [{ companyId: a.id, name: 'Ash' }],
  };
  const detail = 'Sign or cancel the small open engagement against Ash at table 2 of round 1';
  expect(await tasksOf(league, b)).toMatchObject([{ ...game, detail, holdsUp: [] }]);

  await signAs(a, missionId, 'attacker');
  expect(await tasksOf(league, b)).toMatchObject([{ holdsUp: [a.id], holdsUpNames: ['Ash'] }]);
  await signAs(b, missionId, 'defender');
  await a.api.post(`/missions/${missionId}/cancel`, { reason: 'Ill' });
  expect(waysOut(await tasksOf(league, b))).toEqual([
    'report_game: report',
    'answer_cancellation: cancel, report',
  ]);
  await a.api.put(`/missions/${missionId}/report`, reportOf());
  expect(waysOut(await tasksOf(league, b))).toEqual(['confirm_report: confirm, dispute']);
  await b.api.post(`/missions/${missionId}/dispute`, { reason: 'It was a draw' });
  expect(waysOut(await tasksOf(league, a))).toEqual(['resolve_dispute: report']);
  expect(waysOut(await tasksOf(league, b))).toEqual(['resolve_dispute: report, confirm']);
  await b.api.post(`/missions/${missionId}/confirm`, { side: 'defender', version: 1 });
  expect(await tasksOf(league, b)).toMatchObject([
    { ...game, code: 'run_washup', washupId: await b.washupId() },
  ]);
});

it('lists both ways out for a captive, and salvage until there is an offer for it', async () => {
  const { league, companies } = await newClub(server, ['Ash', 'Birch']);
  const [a, b] = companies;
  const [unitId, pilotId] = [b.units[1], b.pilots[1]];
  const lost = [{ unitId, fate: 'abandoned', crew: 'stranded', rescueRolls: [1] }];
  const { id: missionId } = await playOut(
    league,
    a,
    b,
    { defender: { units: lost } },
    { attacker: { salvageRights: 100 } },
  );
  const { name: unitName } = await a.api.get(`/units/${unitId}`);
  const { name: pilotName } = await a.api.get(`/pilots/${pilotId}`);

  const tasks = await tasksOf(league, b);
  expect(waysOut(tasks)).toEqual(['ransom_or_give_up: offer, give_up', 'buy_back_unit: offer']);
  expect(tasks).toMatchObject([
    { pilotId, pilotName, missionId, route: `POST /v1/pilots/${pilotId}/give-up` },
    { unitId, unitName, required: false, opponents: [{ companyId: a.id, name: 'Ash' }] },
  ]);
  expect(waysOut(await tasksOf(league, a))).toEqual(['ransom_or_release: offer, release']);

  await b.api.post(`${league.path}/deals`, { ...tasks[1].actions[0].body, price: 1000 });
  await b.api.post(`/pilots/${pilotId}/give-up`);
  expect(await tasksOf(league, b)).toEqual([]);
  const captors = await tasksOf(league, a);
  expect(waysOut(captors)).toEqual([
    'answer_deal: accept, decline',
    'persuade_captive: persuade, release',
  ]);
  await take(a, captors[1].actions[0]);
  expect(waysOut(await tasksOf(league, a))).toEqual(['answer_deal: accept, decline']);
});

it('puts sales and payments to the other company, and then to an organizer', async () => {
  const { league, companies } = await newClub(server, ['Ash', 'Birch']);
  const [a, b] = companies;
  const offer = (deal: object) =>
    a.api.post(`${league.path}/deals`, { ...deal, price: 5000, proposedBy: a.id });
  const sale = await offer({ kind: 'sale', unitId: a.units[1], buyerId: b.id });
  const payment = await offer({ kind: 'payment', payerId: a.id, payeeId: b.id, note: 'A wager' });
  expect(await tasksOf(league, b)).toMatchObject([
    {
      dealId: sale.id,
      detail: `Accept or decline the sale of ${sale.unitName}: 5,000 from Birch to Ash`,
    },
    {
      dealId: payment.id,
      detail: 'Accept or decline a payment of 5,000 from Ash to Birch: A wager',
    },
  ]);
  expect(await tasksOf(league, { api: league.organizer })).toEqual([]);

  await b.api.post(`/deals/${payment.id}/accept`);
  expect(await tasksOf(league, { api: league.organizer })).toMatchObject([
    { code: 'approve_deal', companyId: null, dealId: payment.id, holdsUpNames: ['Ash', 'Birch'] },
  ]);
});

it("gives an organizer a guest's tasks", async () => {
  const { league, companies } = await newClub(server, ['Ash']);
  const [a] = companies;
  const { id } = await a.api.post(`${league.path}/missions`, {
    ...{ type: 'open_engagement', size: 'small', defender: { guest: 'Pirates' } },
    attacker: { companyId: a.id, employer: 'Liao', unitIds: a.units },
  });
  const units = [{ unitId: a.units[1], fate: 'abandoned', crew: 'stranded', rescueRolls: [1] }];
  await a.api.put(
    `/missions/${id}/report`,
    reportOf({ fieldHeldBy: 'defender', attacker: { units } }),
  );
  const organizer = { api: league.organizer };
  expect(waysOut(await tasksOf(league, organizer))).toEqual(['confirm_report: confirm, dispute']);

  await league.organizer.post(`/missions/${id}/confirm`, { side: 'defender', version: 1 });
  await a.settle();
  expect(waysOut(await tasksOf(league, a))).toEqual(['ransom_or_give_up: offer, give_up']);
  expect(waysOut(await tasksOf(league, organizer))).toEqual(['ransom_or_release: offer, release']);
});

it('asks for a commander, and for a seat for a crew that is about to leave', async () => {
  const rules = { recruiting: { patienceGames: 1 } };
  const { league, companies } = await newClub(server, ['Ash'], { rules });
  const [a] = companies;
  const pilots = [{ pilotId: a.pilots[0], status: 'killed' }];
  await league.organizer.post(`${a.path}/adjustments`, { reason: 'A fall', pilots });

  expect((await tasksOf(league, a)).map(({ code, pilotId }) => [code, pilotId])).toEqual([
    ['promote_commander', a.pilots[1]],
    ...a.pilots.slice(2).map((id) => ['seat_crew', id]),
  ]);
});

it("gives a scenario's turn to a player who has no company, and not to an organizer", async () => {
  const league = await newLeague(server, { public: true });
  const [sam, kit] = [await league.member('player', 'Sam'), await league.member('player', 'Kit')];
  const scenario = await sam.api.post(`${league.path}/scenarios`, {
    kind: 'bidding_war',
    memberIds: [sam.id, kit.id],
  });

  for (const [player, name] of [
    [sam, 'Kit'],
    [kit, 'Sam'],
  ] as const) {
    const turn = {
      code: 'scenario_turn',
      scenarioId: scenario.id,
      memberId: player.id,
      opponents: [{ name }],
    };
    const turns = scenario.waitingOn.includes(player.id) ? [turn] : [];
    expect(await tasksOf(league, player)).toMatchObject([{ code: 'found_company' }, ...turns]);
  }
  expect(scenario.waitingOn).not.toEqual([]);
  expect(await tasksOf(league, { api: league.organizer })).toEqual([]);
  const outsider = await (await newLeague(server)).member();
  expect(await tasksOf(league, outsider)).toEqual([]);

  const mover = scenario.waitingOn.includes(sam.id) ? sam : kit;
  await take(mover, (await tasksOf(league, mover))[1].actions[0], { type: 'concede' });
  expect(await tasksOf(league, mover)).toMatchObject([{ code: 'found_company' }]);
});
