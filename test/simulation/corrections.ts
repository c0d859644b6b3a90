import { SIDES } from '../../src/core/mission';
import { anyReport, anyTerms } from './reports';
import { type Player, Campaign } from './campaign';
import { runWashup } from './settling';
import assert from 'node:assert/strict';

const reason = 'Put right';
const REWOUND =
  /^(mission_(confirmed|forfeited|amended|voided|reconciled)|deal_settled|captive_|persuasion|company_(folded|adjusted))/;

/** Sends an organizer's correction. If something is in the way, it is mostly sent again, leaving that. */
async function correct(
  campaign: Campaign,
  name: string,
  path: string,
  body: object = {},
  expect?: 'success',
) {
  const step = {
    name,
    by: campaign.league.organizer,
    route: `POST ${path}/${name}`,
    body: { reason, ...body },
    expect,
  };
  let answer = await campaign.take(step);
  if (!answer && campaign.lastProblem.code === 'cannot_amend' && campaign.random.chance(70)) {
    const leave = campaign.lastProblem.errors.map(({ pointer }: any) => pointer.split('/')[2]);
    answer = await campaign.take({
      ...step,
      body: { ...step.body, leave, bonus: undefined },
      expect: 'success',
    });
  }
  return answer;
}

/** Amends, voids, reconciles, reopens or rewinds something recent. */
export async function correctAnything(campaign: Campaign) {
  const { random, played, auditor } = campaign;
  const mission = random.pick(played.slice(-3));
  const kind = random.weighted({ amend: 4, void: 1, reconcile: 1, reopen: 1, rewind: 5 });
  const event = random.pick(auditor.events.filter((each) => REWOUND.test(each.kind)).slice(-2));
  if (kind === 'rewind' ? !event : !mission) return;
  const bonus = () => [random.pick<any>(mission.attacker.force).pilotId];
  const amendment = () => ({
    report: anyReport(campaign, mission),
    terms: anyTerms(campaign, mission),
    bonus: random.maybe(15, bonus),
  });
  const path = kind === 'rewind' ? `/events/${event.id}` : `/missions/${mission.id}`;
  const answer = await correct(campaign, kind, path, kind === 'amend' ? amendment() : {});
  if (answer && kind === 'reconcile') {
    const posted = answer.receipt.companies.flatMap(({ entries }: any) => entries);
    assert.deepEqual(posted, [], 'Reconciling found something that the rules had left out');
  }

  // A game whose confirmation, forfeit or calling off was taken back is open, and its players must be freed.
  for (const { kind: was, missionId } of answer?.events ?? []) {
    if (!/^mission_(confirmed|forfeited|cancelled)$/.test(was)) continue;
    const { status } = await campaign.league.organizer.get(`/missions/${missionId}`);
    if (status === 'cancelled' || status === 'forfeited') continue;
    await campaign.rule('cancel', `POST /missions/${missionId}/cancel`, { reason });
  }
}

/** With nothing built on a game, amending its report to another equals having reported that one. */
export async function amendThenReportAgain(campaign: Campaign, mission: any, players: Player[]) {
  const { random } = campaign;
  const path = `/missions/${mission.id}`;
  const plans = players.map((player) => ({
    player,
    through: random.pick(['roster', 'salvage', 'rescue', 'upkeep', undefined]),
  }));
  // Only the commander's repair is sure to be afforded under both reports.
  const priorities = (player: Player) =>
    campaign.rosterOf(player).units.filter((unit: any) => unit.priority && unit.repairBill > 0);
  const signedIds = SIDES.flatMap((side) => [mission[side], ...mission[side].allies]).flatMap(
    ({ unitIds }) => unitIds,
  );
  const repaired = players.flatMap(priorities).filter(({ id }) => signedIds.includes(id));
  // Both histories make the same choices, and how many troopers to replace is one of them.
  const settle = async () => {
    for (const { player, through } of random.shuffled(plans)) {
      if (!through) continue;
      const repair: string[] = [];
      for (const { id, damage } of through === 'upkeep' ? [] : priorities(player)) {
        const troopers = repaired.find((unit) => unit.id === id)?.damage.troopersLost;
        if (troopers === undefined) continue;
        if (troopers >= damage.troopersLost) repair.push(id);
        else await replaceTroopers(campaign, player, id, troopers);
      }
      await runWashup(campaign, player, through === 'upkeep' ? { through } : { through, repair });
    }
  };
  await settle();

  const [report, terms] = [anyReport(campaign, mission), anyTerms(campaign, mission)];
  await correct(campaign, 'amend', path, { report, terms }, 'success');
  const amended = stateOf(campaign, players);

  await correct(campaign, 'reopen', path, {}, 'success');
  await campaign.rule('report', `PUT ${path}/report`, report);
  if (terms.length > 0) await correct(campaign, 'amend', path, { terms }, 'success');
  await settle();
  assert.deepEqual(
    amended,
    stateOf(campaign, players),
    'Amending a report differs from having sent it',
  );
}

/** A wash-up's list replaces all of a unit's troopers, so fewer take the unit's own route, at that stage. */
async function replaceTroopers(campaign: Campaign, player: Player, id: string, troopers: number) {
  await runWashup(campaign, player, { through: 'upkeep' });
  const route = `POST /units/${id}/repair`;
  await campaign.take({
    name: 'repair',
    by: player.api,
    route,
    body: { troopers },
    expect: 'success',
  });
}

/** An amendment leaves relief as it was paid, so the two histories may differ in that alone. */
const reliefOf = ({ auditor }: Campaign, companyId: string): number =>
  auditor.chains
    .get(companyId)!
    .entries.filter(({ category }) => category === 'relief')
    .reduce((sum, { amount }) => sum + amount, 0);

/** Treasuries, faction points, owners, damage and crews. A guest's wreck gets a new id each time. */
function stateOf(campaign: Campaign, players: Player[]) {
  return players.map(campaign.rosterOf).map(({ company, factionPoints, units, pilots }) => ({
    treasury: company.treasury - reliefOf(campaign, company.id),
    factionPoints,
    units: units
      .map(({ id, designId, damage, lostById }: any) =>
        JSON.stringify([campaign.fielded.has(id) ? id : designId, damage, lostById]),
      )
      .sort(),
    crews: pilots.map(({ id, status, captorId, unitId }: any) => [id, status, captorId, unitId]),
  }));
}
