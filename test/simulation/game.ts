import assert from 'node:assert/strict';
import { SIDES } from '../../src/core/mission';
import type { Api } from '../support/api';
import type { Campaign, Step } from './campaign';
import { amendThenReportAgain } from './corrections';
import { meddle } from './moves';
import { getReady } from './outfitting';
import { anyReport } from './reports';
import { settleByTurns, settleInBothOrders } from './settling';
import { otherSize, type Party, partyOf, propose, signAll } from './signing';

/** A game outside any round, from the proposal to the last wash-up. It may be rained off or forfeited. */
export async function playGame(campaign: Campaign): Promise<void> {
  const { random } = campaign;
  const count = Number(random.weighted({ 1: 2, 2: 14, 3: 3, 4: 1 }));
  const players = random.shuffled(campaign.players).slice(0, count);
  for (const player of players) await getReady(campaign, player);
  const parties = players.map((player, place) =>
    partyOf(campaign, player, SIDES[place] ?? random.pick(SIDES)),
  );

  const mission = await signAll(campaign, await propose(campaign, parties), parties);
  if (count === 3) await askToCancelThenPlayOn(campaign, mission, players[0]!.api);
  if (random.chance(90)) await playSigned(campaign, mission, parties);
  else if (random.chance(60)) await forfeit(campaign, mission.id, random.pick(players).companyId);
  else await campaign.rule('cancel', `POST /missions/${mission.id}/cancel`, { reason: 'Rain' });
}

async function askToCancelThenPlayOn(campaign: Campaign, { id, status }: any, by: Api) {
  const route = `POST /missions/${id}/cancel`;
  await campaign.take({
    name: 'ask_to_cancel',
    by,
    route,
    body: { reason: 'Late' },
    expect: 'success',
  });
  const after = await campaign.take({
    name: 'play_on',
    by,
    route: `${route}/withdraw`,
    expect: 'success',
  });
  assert.deepEqual([after.status, after.cancellation], [status, null], 'A request left a trace');
}

export async function forfeit(campaign: Campaign, missionId: string, companyId: string) {
  const body = { companyId, reason: 'No show' };
  const { receipt } = await campaign.rule('forfeit', `POST /missions/${missionId}/forfeit`, body);
  assert.deepEqual(
    receipt.companies.flatMap(({ entries }: any) => entries),
    [],
    'A forfeit moved money',
  );
}

export async function playSigned(campaign: Campaign, mission: any, parties: Party[]) {
  const { random } = campaign;
  const players = parties.map(({ player }) => player);
  if (random.chance(20)) await meddle(campaign, 2);
  await agreeOnReport(campaign, mission, parties);
  campaign.played.push(mission);
  const way = random.weighted({ inBothOrders: 3, byTurns: 5, amended: 2 });
  if (way === 'amended') await amendThenReportAgain(campaign, mission, players);
  await (way === 'inBothOrders' ? settleInBothOrders : settleByTurns)(
    campaign,
    random.shuffled(players),
  );
}

async function agreeOnReport(campaign: Campaign, mission: any, parties: Party[]) {
  const { random, league } = campaign;
  const path = `/missions/${mission.id}`;
  const send = (by: Api) =>
    campaign.take({
      name: 'report',
      by,
      route: `PUT ${path}/report`,
      body: anyReport(campaign, mission),
      expect: 'success',
    });
  const [first, ...others] = parties;
  if (others.length === 0 || random.chance(55)) return void (await send(league.organizer));

  const reply = ({ player, side }: Party, name: string, body: object, expect: Step['expect']) =>
    campaign.take({
      name,
      by: player.api,
      route: `POST ${path}/${name}`,
      body: name === 'confirm' ? { side, ...body } : body,
      expect,
    });
  const inParts = random.chance(35);
  let { report } = await (inParts
    ? reportInParts(campaign, mission, parties)
    : send(first.player.api));
  let unsure = inParts ? parties : others;
  while (random.chance(25)) {
    const { version } = report;
    if (random.chance(70)) {
      await reply(random.pick(others), 'dispute', { reason: 'Not how it went' }, 'success');
      [{ report }, unsure] = [await send(first.player.api), others];
    } else {
      mission.size = otherSize(campaign, mission);
      [{ report }, unsure] = [
        await campaign.rule('change_terms', `PATCH ${path}`, { size: mission.size }),
        parties,
      ];
    }
    await reply(random.pick(others), 'confirm', { version }, 'refusal');
  }
  const { version } = report;
  let agreed;
  for (const party of unsure) agreed = await reply(party, 'confirm', { version }, 'success');
  if (!agreed.awaitsOrganizer) return;
  assert.ok(
    SIDES.every((side) => report[side].outcome === 'success') ||
      SIDES.some((side) => report[side].payPercent !== null),
    'An ordinary report waits',
  );
  await campaign.rule('let_it_count', `POST ${path}/confirm`, { side: first.side, version });
}

/** Each side's lead files its own half, unconfirmed, and they come to the whole report. */
async function reportInParts(campaign: Campaign, mission: any, [first, ...others]: Party[]) {
  const whole = { ...anyReport(campaign, mission), confirm: false };
  const { defender } = whole;
  const path = `/missions/${mission.id}/report`;
  const { report: expected } = await first.player.api.put(`${path}?dryRun=true`, whole);
  const file = ({ player }: Party, body: object, expect: Step['expect']) =>
    campaign.take({ name: 'report_part', by: player.api, route: `PATCH ${path}`, body, expect });
  const defending = others.find(({ side }) => side === 'defender')!;

  await file(first, { ...whole, defender: { outcome: defender.outcome } }, 'success');
  if (campaign.random.chance(20)) await file(defending, { defender, baseVersion: 0 }, 'refusal');
  const filed = await file(defending, { defender, baseVersion: 1, confirm: false }, 'success');
  assert.deepEqual(filed.report, { ...expected, version: 2 }, 'The parts do not make the whole');
  return filed;
}
