import type { Api } from '../support/api';
import { newLeague, reportOf, type TestLeague } from '../support/league';
import { reportWorkedExample } from '../support/worked-example';

const LISTED = ['members', 'designs', 'companies', 'missions', 'deals', 'events', 'scenarios'];

const CATALOG = `chassis,model,type,motive,tons,cost,tech_base,troopers,factions
Sample Mech,M-1,mech,,50,4000000,inner_sphere,,Davion
Sample Truck,,vehicle,wheeled,10,90000,inner_sphere,,
Sample Rifles,,infantry,,3,500000,inner_sphere,21,
`;

/** Every other operation must reach a success, or its rules were never put to the test. */
export const NEED_NOT_SUCCEED: Record<string, string> = {
  restoreLeague: 'Its lead is the backup of a league that is here. The backup tests restore.',
};

interface Lead {
  id?: string;
  /** Of the path or the query. */
  parameters?: Record<string, string>;
  body?: object;
  /** The organizer's or the admin's unless given. */
  token?: string | null;
  /** Chance never replaces its `id` with one of the world's own. */
  always?: boolean;
}

export type World = Awaited<ReturnType<typeof newWorld>>;

/** A captive who is given up, and one whose ransom is agreed but dear enough to need an organizer. */
async function moreCaptives(league: TestLeague) {
  const [captor, loser] = [await league.company('Captors'), await league.company('Losers')];
  const pilots = loser.pilots
    .slice(1, 3)
    .map((pilotId) => ({ pilotId, status: 'captive', captorId: captor.id }));
  await league.organizer.post(`${loser.path}/adjustments`, { reason: 'Taken in a raid', pilots });
  const { id } = await captor.api.post(`${league.path}/deals`, {
    kind: 'ransom',
    pilotId: loser.pilots[1],
    price: 101,
    proposedBy: captor.id,
  });
  await loser.api.post(`/deals/${id}/accept`);
  await loser.api.post(`/pilots/${loser.pilots[2]}/give-up`);
  return { dearDealId: id, givenUpId: loser.pilots[2] };
}

/** A league with something in every state, so that a request with a real id reaches the rules. */
export async function newWorld(server: { admin: Api }, receiverUrl: string) {
  const { league, attacker, defender, mission, report, choices } = await reportWorkedExample(
    server,
    {
      public: true,
    },
  );
  const { organizer, path } = league;
  const other = (name: string) => league.company(name, ['scout', 'tank']);
  const [third, fourth, idle] = [await other('Third'), await other('Fourth'), await other('Idle')];

  await defender.settle({ repair: [] });
  await league.changeRules({ deals: { approvalAbove: 100 } });
  const offer = { kind: 'ransom', pilotId: defender.pilots[1], price: 9, proposedBy: attacker.id };
  const deal = await organizer.post(`${path}/deals`, offer);
  const disputed = await league.sign(third, fourth);
  await third.api.put(`/missions/${disputed.id}/report`, reportOf());
  const unsigned = { unitIds: null };
  const proposed = await league.sign(idle, defender, { attacker: unsigned, defender: unsigned });
  const memberIds = [attacker, defender, third].map(({ ownerId }) => ownerId);
  await organizer.post(`${path}/scenarios`, { kind: 'cutthroat', memberIds });
  const duel = (kind: string) =>
    organizer.post(`${path}/scenarios`, { kind, memberIds: memberIds.slice(0, 2) });
  const [rescue] = [await duel('rescue'), await duel('bidding_war')];

  const companies = [attacker, defender, third, idle];
  const ids: Record<string, string[]> = {
    leagues: [league.id],
    units: companies.flatMap(({ units }) => units),
    pilots: companies.flatMap(({ pilots }) => pilots.slice(0, 2)),
    washups: [mission.attacker.washupId, mission.attacker.washupId, mission.defender.washupId],
  };
  for (const kind of LISTED) {
    const items = await organizer.all(`${path}/${kind}`);
    // With the organizer's token revoked, the rest would all be 401.
    ids[kind] = items
      .map(({ id }) => id)
      .filter((id) => id !== league.organizerId)
      .slice(-12);
  }

  const download = async (from: string) => (await organizer.send('GET', from)).bytes;
  const mul = await download(`${third.path}/roster/export?format=mul`);
  const roster = await download(`${third.path}/roster/export?format=csv`);
  const backup = (await server.admin.send('GET', `${path}/backup`)).bytes;
  const pilots = [{ pilotId: idle.pilots[0], skillPoints: 30 }];
  await organizer.post(`${idle.path}/adjustments`, { reason: 'A veteran', pilots });
  const spare = await league.company('Spare', ['sentry']);
  const { dearDealId, givenUpId } = await moreCaptives(league);
  await organizer.post(`${spare.path}/adjustments`, {
    reason: 'Retired',
    pilots: [{ pilotId: spare.pilots[0], status: 'killed' }],
  });
  const { receipt } = await organizer.post(`${idle.path}/pilots`, { name: 'New hand' });
  const terms = ({ id }: { id: string }) => ({ companyId: id, employer: 'Liao' });
  const sides = { attacker: terms(idle), defender: terms(defender) };

  const invite = (given: object) => organizer.post(`${path}/invitations`, given);
  const { code } = await invite({ uses: 1000 });
  const leaver = await league.member();
  ids.invitations = [(await invite({})).id];
  ids.tokens = [(await leaver.api.get('/me')).tokenId];

  const anyGame = async (name: string) =>
    league.play(await other(name), await other(`${name} too`));
  const [reopened, voided] = [await anyGame('Reopened'), await anyGame('Voided')];
  const prize = await organizer.post(`${(await league.company('Lucky')).path}/adjustments`, {
    reason: 'A prize',
    cbills: 5,
  });

  const night = {
    playedOn: '2026-03-14',
    size: 'small',
    companyIds: [idle.id, spare.id, third.id],
  };
  const round = await organizer.post(`${path}/rounds`, night);
  ids.rounds = [round.id];
  const late = [await other('Late'), await other('Later')];
  const halfSigned = async (name: string) =>
    league.sign(await other(name), await other(`${name} too`), { defender: unsigned });
  const [withdrawn, forfeited] = [await halfSigned('Wavering'), await halfSigned('Absent')];
  const reluctant = await other('Reluctant');
  const doubted = await league.sign(reluctant, await other('Keen'));
  await reluctant.api.post(`/missions/${doubted.id}/cancel`, { reason: 'Tired' });
  ids.seasons = [round.seasonId];
  // No season can close in this league, which has games in every state.
  const quiet = await newLeague(server);

  // The world's own league must last, so what deletes a league is led to others.
  const [doomed, gone] = [
    await newLeague(server, { name: 'Doomed' }),
    await newLeague(server, { name: 'Gone' }),
  ];
  const { lastBackup } = await server.admin.delete(`${gone.path}?name=Gone`);
  const asking = { leagueId: league.id, name: (await attacker.api.get('/me')).name };
  const { body: request } = await server.admin.send('POST', '/sign-in-requests', asking);
  ids['sign-in-requests'] = [request.id ?? league.id];
  const webhook = { url: receiverUrl, format: 'discord' };
  const newWebhook = async () => (await organizer.post(`${path}/webhooks`, webhook)).id;
  ids.webhooks = [await newWebhook()];
  const heir = await league.member();
  /** By operation, a request that succeeds, where chance alone would seldom find one. */
  const leads: Record<string, Lead> = {
    proposeMission: { body: { type: 'escort', size: 'small', ...sides } },
    signMission: { id: proposed.id, body: { side: 'attacker', unitIds: idle.units } },
    reportMission: { id: disputed.id, body: reportOf() },
    patchReport: { id: disputed.id, body: { atClub: true } },
    getForecast: { id: disputed.id },
    confirmReport: { id: disputed.id, body: { side: 'defender', version: 1 } },
    amendMission: {
      id: mission.id,
      body: { reason: 'Misread', report: { ...report, atClub: false } },
    },
    rewindEvent: { id: prize.receipt.eventId, body: { reason: 'No prize after all' } },
    reopenMission: { id: reopened.id, body: { reason: 'Misread' } },
    voidMission: { id: voided.id, body: { reason: 'Entered twice' } },
    reconcileMission: { id: mission.id, body: { reason: 'The audit lists it' } },
    runWashup: { id: mission.attacker.washupId, body: choices },
    join: { body: { code, name: 'Newcomer' } },
    lookUpInvitation: { body: { code } },
    askToSignIn: { body: asking },
    approveSignIn: { body: {} },
    handOverCompany: { id: spare.id, body: { ownerId: heir.id, reason: 'Moved away' } },
    forgetMember: { id: leaver.id, body: { reason: 'They asked' } },
    deleteLeague: { id: doomed.id, parameters: { name: 'Doomed' }, always: true },
    goBack: { body: { name: lastBackup } },
    playtestRulebook: { body: { players: 2, rounds: 1 } },
    connectTool: {
      id: league.organizerId,
      body: { device: 'A tool', scope: 'read' },
      always: true,
    },
    placeOrders: { id: idle.id, body: { recruit: [{ name: 'New hand' }] } },
    quoteBasket: { id: idle.id, body: { buy: [{ designId: await league.design('scout') }] } },
    startRound: { body: night },
    addTable: { id: round.id, body: { attackerIds: [late[0].id], defenderIds: [late[1].id] } },
    withdrawSignature: { id: withdrawn.id, body: { companyId: withdrawn.attacker.companyId } },
    withdrawCancelRequest: { id: doubted.id, body: { companyId: doubted.attacker.companyId } },
    forfeitMission: {
      id: forfeited.id,
      body: { companyId: forfeited.defender.companyId, reason: 'No show' },
    },
    startSeason: {
      id: quiet.id,
      token: quiet.organizer.token,
      body: { name: 'Next', carryOver: 'none' },
    },
    addWebhook: { body: webhook },
    removeWebhook: { id: await newWebhook(), always: true },
    proposeDeal: { body: offer },
    trainPilot: { id: idle.pilots[0], body: { skill: 'gunnery' } },
    undoEvent: { id: receipt.eventId, body: {} },
    draftReport: { id: disputed.id, body: mul },
    restoreLeague: { body: backup },
    upgradeUnit: { id: spare.units[0], body: { designId: await league.design('sentryW5') } },
    promotePilot: { id: spare.pilots[1] },
    acceptDeal: { id: deal.id },
    approveDeal: { id: dearDealId },
    runStage: { id: mission.attacker.washupId, parameters: { name: 'pay' }, body: {} },
    makeMove: { id: rescue.id, body: { type: 'void' } },
    giveUpCaptive: { id: offer.pilotId },
    releaseCaptive: { id: offer.pilotId },
    persuadeCaptive: { id: givenUpId },
  };
  const files = [Buffer.from(CATALOG), roster, mul];
  return { league, receiverUrl, ids, leads, files, players: companies.map(({ api }) => api.token) };
}
