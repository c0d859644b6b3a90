import assert from 'node:assert/strict';
import { STAGE_NAMES } from '../../src/core/washup';
import { choicesByStage } from './guesses';
import { meddle } from './moves';
import type { Player, Season } from './season';

const openWashupOf = (season: Season, player: Player) =>
  season.rosterOf(player).company.openWashupId;

/** With the defaults, which the rules never refuse. */
export function runWashup(season: Season, player: Player, body = {}) {
  const route = `POST /washups/${openWashupOf(season, player)}/run`;
  return season.take({ name: 'run', by: player.api, route, body, expect: 'success' });
}

function choicesFor(season: Season, player: Player, stages: readonly string[]) {
  const choices = choicesByStage(season, season.rosterOf(player));
  return Object.assign({}, ...stages.map((stage) => choices[stage]));
}

/** The sides take turns at a few stages each, while everybody meddles. */
export async function settleByTurns(season: Season, sides: Player[]) {
  const { random } = season;
  const unsettled = () => sides.filter((side) => openWashupOf(season, side));
  for (let player; (player = random.pick(unsettled()));) {
    const path = `/washups/${openWashupOf(season, player)}`;
    const left = STAGE_NAMES.slice(STAGE_NAMES.indexOf((await player.api.get(path)).nextStage));
    const stages = left.slice(0, random.pick([1, 3, 6, 12]));
    const through = stages.at(-1);
    const body = choicesFor(season, player, stages);
    const stage = random.chance(90) ? through : random.pick(STAGE_NAMES);
    const attempt =
      stages.length === 1
        ? { name: 'stage', route: `POST ${path}/stages/${stage}`, body }
        : { name: 'run', route: `POST ${path}/run`, body: { ...body, through } };
    if (!(await season.take({ ...attempt, by: player.api }))) {
      await runWashup(season, player, { through });
    }
    await meddle(season, random.int(0, 1));
  }
}

/** Settles, undoes it, and settles again with the same choices in the other order. */
export async function settleInBothOrders(season: Season, sides: Player[]) {
  const opening = booksOf(season, []);
  const runs = [];
  for (const player of sides) {
    const body = choicesFor(season, player, STAGE_NAMES);
    const route = `POST /washups/${openWashupOf(season, player)}/run`;
    const chosen = await season.take({ name: 'run', by: player.api, route, body });
    runs.push({
      player,
      body: chosen ? body : {},
      washup: chosen ?? (await runWashup(season, player)),
    });
  }
  const closing = booksOf(
    season,
    runs.map(({ washup }) => washup),
  );

  for (const { player, washup } of season.random.shuffled(runs)) {
    const route = `POST /events/${washup.receipt.eventId}/undo`;
    const replaced = washup.rulebookVersion !== season.rosterOf(player).rulebookVersion;
    const by = replaced ? season.league.organizer : player.api;
    await season.take({ name: 'undo', by, route, expect: 'success' });
  }
  assert.deepEqual(booksOf(season, []), opening, 'Undo did not put the books back');

  const again = [];
  for (const { player, body } of runs.toReversed()) {
    again.unshift(await runWashup(season, player, body));
  }
  assert.deepEqual(booksOf(season, again), closing, 'The books depend on who settled first');
}

/** Ids are numbered as they come, since a unit that is bought again has a new one. */
function booksOf(season: Season, washups: any[]) {
  const rosters = season.players.map(season.rosterOf).map((roster) => ({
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
