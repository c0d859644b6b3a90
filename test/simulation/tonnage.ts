import assert from 'node:assert/strict';
import { sum } from '../../src/core/money';
import type { Campaign } from './campaign';
import { type Party, signature } from './signing';

/** A tonnage that no force can reach. */
const ANY_FORCE = 100_000;

const defaultTonsIn = async ({ league }: Campaign) =>
  (await league.organizer.get(`${league.path}/rulebook`)).rules.missions.defaultTons;

const tonsOf = (units: any[]) => sum(units.map(({ tons }) => tons));

/** Half of the missions name no tonnage, and so get the default of their size, if the league has one. */
export const anyTonnage = ({ random }: Campaign) => random.maybe(50, () => ANY_FORCE);

export async function assertTonnage(campaign: Campaign, { maxTons, size }: any) {
  if (maxTons === ANY_FORCE) return;
  const expected = (await defaultTonsIn(campaign))[size];
  assert.equal(maxTons, expected, 'The default tonnage is not that of the size');
}

/**
 * A force over the limit is refused. Each is then cut to fit the smallest size, since the size may
 * yet change. If that would leave a company with nothing, the organizer lifts the limit.
 */
export async function fitTonnage(campaign: Campaign, mission: any, parties: Party[]) {
  await assertTonnage(campaign, mission);
  if (mission.maxTons === ANY_FORCE || mission.maxTons === null) return mission;
  for (const party of parties.filter(({ force }) => tonsOf(force) > mission.maxTons)) {
    const step = signature(campaign, mission, party);
    await campaign.take({ ...step, name: 'sign_overweight', expect: 'refusal' });
    assert.match(JSON.stringify(campaign.lastProblem), /the mission allows/);
  }

  const { small } = await defaultTonsIn(campaign);
  const forces = parties.map(({ side, force }) =>
    upTo(small / parties.filter((each) => each.side === side).length, force),
  );
  if (forces.some((force) => force.length === 0)) {
    return campaign.rule('lift_tonnage', `PATCH /missions/${mission.id}`, { maxTons: ANY_FORCE });
  }
  parties.forEach((party, place) => (party.force = forces[place]!));
  return mission;
}

function upTo(tons: number, units: any[]) {
  const taken: any[] = [];
  for (const unit of units) if (tonsOf([...taken, unit]) <= tons) taken.push(unit);
  return taken;
}
