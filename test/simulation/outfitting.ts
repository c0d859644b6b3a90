import assert from 'node:assert/strict';
import { couldSit } from './guesses';
import type { Player, Campaign } from './campaign';
import { runWashup } from './settling';

const TRIES = 6;

export const deployable = (roster: any): any[] =>
  roster.units.filter((unit: any) => unit.deployable);

export async function foundCompany(campaign: Campaign, api: Player['api']): Promise<string> {
  const body = { name: `Company ${campaign.auditor.rosters.size + 1}` };
  const route = `POST ${campaign.league.path}/companies`;
  return (await campaign.take({ name: 'found', by: api, route, body, expect: 'success' })).id;
}

/** Does what a player must before signing. One who is ruined folds and starts again. */
export async function getReady(campaign: Campaign, player: Player): Promise<void> {
  const { random } = campaign;
  const roster = () => campaign.rosterOf(player);
  if (roster().company.status !== 'active') {
    player.companyId = await foundCompany(campaign, player.api);
  }
  if (roster().company.openWashupId) await runWashup(campaign, player);

  const wanted = random.pick([1, 2, 2, 3, 3, 4, 5]);
  for (let tries = 0; tries < TRIES && deployable(roster()).length < wanted; tries++) {
    await campaign.take({ by: player.api, ...reinforcement(campaign, roster()) });
  }

  const hasCommander = () => roster().pilots.some((pilot: any) => pilot.commander);
  const heir = roster().pilots.find((pilot: any) => pilot.status === 'active');
  const by = player.api;
  if (!hasCommander() && heir) {
    await campaign.take({ name: 'promote', by, route: `POST /pilots/${heir.id}/promote` });
  }
  if (hasCommander() && deployable(roster()).length > 0) return;

  const route = `POST /companies/${player.companyId}/fold`;
  // A table that was never played is the organizer's to cancel, and so is the fold.
  if (!(await campaign.take({ name: 'fold', by, route }))) {
    assert.equal(campaign.lastProblem.code, 'forbidden');
    await campaign.rule('fold', route);
  }
  return getReady(campaign, player);
}

/** Every company counts from 0, so that units and crews often arrive where their id is taken. */
function freeTag(rows: any[], from = 0): string {
  return rows.some(({ externalId }) => externalId === `${from}`)
    ? freeTag(rows, from + 1)
    : `${from}`;
}

function reinforcement({ random, designs }: Campaign, { company, units, pilots }: any) {
  const path = `POST /companies/${company.id}`;
  const damaged = units.find(
    ({ repairBill }: any) => repairBill > 0 && repairBill <= company.treasury,
  );
  if (damaged) return { name: 'repair', route: `POST /units/${damaged.id}/repair` };

  const empty = units.find(({ pilotId }: any) => !pilotId);
  if (empty) {
    return {
      name: 'recruit',
      route: `${path}/pilots`,
      body: { name: 'New hand', unitId: empty.id, externalId: freeTag(pilots) },
    };
  }

  const affordable = designs.filter(({ buyable, cost }) => buyable && cost <= company.treasury);
  const design = random.pick(affordable.length > 0 ? affordable : designs);
  const pilotId = design.troopers ? undefined : pilots.find(couldSit(design))?.id;
  return {
    name: 'buy',
    route: `${path}/units`,
    body: { designId: design.id, pilotId, externalId: freeTag(units) },
  };
}
