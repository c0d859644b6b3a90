import assert from 'node:assert/strict';
import { STAGE_NAMES } from '../../src/core/washup';
import { choicesByStage } from './guesses';
import { meddle } from './moves';
import type { Player, Campaign } from './campaign';

const openWashupOf = (campaign: Campaign, player: Player) =>
  campaign.rosterOf(player).company.openWashupId;

/** With the defaults, which the rules never refuse. */
export function runWashup(campaign: Campaign, player: Player, body = {}) {
  const route = `POST /washups/${openWashupOf(campaign, player)}/run`;
  return campaign.take({ name: 'run', by: player.api, route, body, expect: 'success' });
}

function choicesFor(campaign: Campaign, player: Player, stages: readonly string[]) {
  const choices = choicesByStage(campaign, campaign.rosterOf(player));
  return Object.assign({}, ...stages.map((stage) => choices[stage]));
}

/** The sides take turns at a few stages each, while everybody meddles. */
export async function settleByTurns(campaign: Campaign, sides: Player[]) {
  const { random } = campaign;
  const unsettled = () => sides.filter((side) => openWashupOf(campaign, side));
  for (let player; (player = random.pick(unsettled()));) {
    const path = `/washups/${openWashupOf(campaign, player)}`;
    const left = STAGE_NAMES.slice(STAGE_NAMES.indexOf((await player.api.get(path)).nextStage));
    const stages = left.slice(0, random.pick([1, 3, 6, 12]));
    const through = stages.at(-1);
    const body = choicesFor(campaign, player, stages);
    const stage = random.chance(90) ? through : random.pick(STAGE_NAMES);
    const attempt =
      stages.length === 1
        ? { name: 'stage', route: `POST ${path}/stages/${stage}`, body }
        : { name: 'run', route: `POST ${path}/run`, body: { ...body, through } };
    if (!(await campaign.take({ ...attempt, by: player.api }))) {
      await runWashup(campaign, player, { through });
    }
    await meddle(campaign, random.int(0, 1));
  }
}

/** Settles, undoes it, and settles again with the same choices in the other order. */
export async function settleInBothOrders(campaign: Campaign, sides: Player[]) {
  const opening = booksOf(campaign, []);
  const runs = [];
  for (const player of sides) {
    const body = choicesFor(campaign, player, STAGE_NAMES);
    const route = `POST /washups/${openWashupOf(campaign, player)}/run`;
    const chosen = await campaign.take({ name: 'run', by: player.api, route, body });
    runs.push({
      player,
      body: chosen ? body : {},
      washup: chosen ?? (await runWashup(campaign, player)),
    });
  }
  const closing = booksOf(
    campaign,
    runs.map(({ washup }) => washup),
  );

  for (const { player, washup } of campaign.random.shuffled(runs)) {
    const route = `POST /events/${washup.receipt.eventId}/undo`;
    const replaced = washup.rulebookVersion !== campaign.rosterOf(player).rulebookVersion;
    const by = replaced ? campaign.league.organizer : player.api;
    await campaign.take({ name: 'undo', by, route, expect: 'success' });
  }
  assert.deepEqual(booksOf(campaign, []), opening, 'Undo did not put the books back');

  const again = [];
  for (const { player, body } of runs.toReversed()) {
    again.unshift(await runWashup(campaign, player, body));
  }
  assert.deepEqual(booksOf(campaign, again), closing, 'The books depend on who settled first');
}

/** Ids are numbered as they come, since a unit that is bought again has a new one. */
function booksOf(campaign: Campaign, washups: any[]) {
  const rosters = campaign.players.map(campaign.rosterOf).map((roster) => ({
    ...roster,
    factionPoints: roster.factionPoints.filter(({ points }: any) => points !== 0),
  }));
  const stages = washups
    .flatMap((washup) => washup.stages)
    .map(({ entries, notes }) => ({
      lines: entries.map((entry: any) => [entry.explanation, entry.amount, entry.balance]),
      notes,
    }));
  const ids: string[] = [];
  const numbered = (id: string) => `#${ids.indexOf(id) + 1 || ids.push(id)}`;
  return JSON.parse(
    JSON.stringify({ rosters, stages }).replace(/[\da-f]{8}-[\da-f-]{27}/g, numbered),
  );
}
