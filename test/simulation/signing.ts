import assert from 'node:assert/strict';
import { bySide, MISSION_TYPES, type Side, SIZES } from '../../src/core/mission';
import { BASIC_RULEBOOK } from '../../src/core/rulebook';
import type { Campaign, Player } from './campaign';
import { EMPLOYERS, idOf } from './guesses';
import { deployable } from './outfitting';
import { companiesOn, SOME_RIGHTS } from './reports';
import { anyTonnage, assertTonnage, fitTonnage } from './tonnage';

/** A company in a game. A side that has none is a guest's. */
export interface Party {
  player: Player;
  side: Side;
  force: any[];
}

export function partyOf(campaign: Campaign, player: Player, side: Side): Party {
  const { random } = campaign;
  const force = random.shuffled(deployable(campaign.rosterOf(player))).slice(0, random.int(3, 12));
  for (const unit of force) campaign.fielded.set(unit.id, unit);
  return { player, side, force };
}

const contractOf = (mission: any, { player, side }: Party) =>
  companiesOn(mission, side).find(({ companyId }) => companyId === player.companyId);

export function propose(campaign: Campaign, parties: Party[]) {
  const { random, league } = campaign;
  const sides = bySide((side) => {
    const [lead = { guest: 'Pirates' }, ...allies] = parties
      .filter((party) => party.side === side)
      .map(({ player }) => ({
        companyId: player.companyId,
        employer: random.maybe(85, () => random.pick(EMPLOYERS)),
        salvageRights: random.pick(SOME_RIGHTS),
        pay: random.maybe(30, () => random.int(0, 9_999_999)),
      }));
    return { ...lead, allies };
  });
  const body = {
    type: random.pick(MISSION_TYPES),
    size: random.pick(SIZES),
    maxTons: anyTonnage(campaign),
    ...sides,
  };
  return campaign.rule('propose', `POST ${league.path}/missions`, body);
}

/** Gives the mission with every signature. */
export async function signAll(campaign: Campaign, draft: any, parties: Party[]) {
  const { random } = campaign;
  const [first, second] = parties;
  const proposal = await fitTonnage(campaign, draft, parties);
  let mission = proposal;
  if (second && random.chance(15)) {
    mission = await haggle(campaign, await sign(campaign, mission, first), second);
    assert.deepEqual(contractOf(mission, first).unitIds, [], 'A signature outlived its terms');
    await campaign.take({ ...signature(campaign, proposal, first), expect: 'refusal' });
    assert.equal(campaign.lastProblem.code, 'terms_changed');
  }
  if (second && random.chance(10)) {
    const before = contractOf(mission, first);
    await sign(campaign, mission, first);
    const route = `POST /missions/${mission.id}/withdraw`;
    mission = await campaign.take({
      name: 'withdraw',
      by: first.player.api,
      route,
      expect: 'success',
    });
    const { signed, employer, unitIds } = contractOf(mission, first);
    assert.deepEqual(
      [signed, employer, unitIds],
      [false, before.employer, []],
      'A withdrawn signature left a trace',
    );
  }
  for (const party of parties) mission = await sign(campaign, mission, party);
  await assertTonnage(campaign, mission);
  if (random.chance(10)) {
    const body = { briefing: 'Take the ridge' };
    mission = await campaign.rule('brief_table', `PATCH /missions/${mission.id}`, body);
    assert.equal(mission.status, 'signed', 'A briefing cleared a signature');
  }
  if (!random.chance(10)) return mission;

  const [route, body] = [
    `PATCH /missions/${mission.id}`,
    { type: random.pick(MISSION_TYPES), size: otherSize(campaign, mission) },
  ];
  await campaign.take({ name: 'haggle', by: first.player.api, route, body, expect: 'refusal' });
  const corrected = await campaign.rule('change_terms', route, body);
  assert.equal(corrected.status, 'signed', "An organizer's correction cleared a signature");
  await assertTonnage(campaign, corrected);
  return corrected;
}

export const otherSize = ({ random }: Campaign, mission: any) =>
  random.pick(SIZES.filter((size) => size !== mission.size));

export function signature({ random }: Campaign, mission: any, party: Party) {
  const { player, side, force } = party;
  const employer = contractOf(mission, party).employer ? undefined : random.pick(EMPLOYERS);
  const body = { side, employer, unitIds: force.map(idOf), termsVersion: mission.termsVersion };
  return { name: 'sign', by: player.api, route: `POST /missions/${mission.id}/sign`, body };
}

async function sign(campaign: Campaign, mission: any, party: Party) {
  const step = signature(campaign, mission, party);
  const clauses = campaign.random.some(Object.keys(BASIC_RULEBOOK.clauses), 10);
  const signed =
    clauses.length > 0 && (await campaign.take({ ...step, body: { ...step.body, clauses } }));
  return signed || campaign.take({ ...step, expect: 'success' });
}

/**
 * A player changes a proposal. Under the club preset, a pay of the player's own is refused. At a
 * round's table or past the weekly limit any change is, and the organizer makes it.
 */
async function haggle(campaign: Campaign, mission: any, { player, side }: Party) {
  const step = { name: 'haggle', by: player.api, route: `PATCH /missions/${mission.id}` };
  const size = { size: otherSize(campaign, mission) };
  const isTable = mission.roundId !== null;
  const body = { [side]: { pay: campaign.random.int(1, 999) } };
  await campaign.take({
    ...step,
    body,
    expect: isTable || campaign.preset === 'club' ? 'refusal' : undefined,
  });
  const changed = await campaign.take({
    ...step,
    body: size,
    expect: isTable ? 'refusal' : undefined,
  });
  if (changed) return changed;
  assert.match(campaign.lastProblem.detail, isTable ? /a round's table/ : /the weekly limit/);
  return campaign.rule('change_terms', step.route, size);
}
