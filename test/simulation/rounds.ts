import assert from 'node:assert/strict';
import { bySide, MISSION_TYPES, SIDES, SIZES } from '../../src/core/mission';
import type { Campaign, Player } from './campaign';
import { forfeit, playSigned } from './game';
import { EMPLOYERS } from './guesses';
import { addPlayer, MOST_PLAYERS } from './joining';
import { getReady } from './outfitting';
import { SOME_RIGHTS } from './reports';
import { partyOf, signAll } from './signing';
import { anyTonnage } from './tonnage';

/** A club night. Now and then a table is forfeited or never played, or the round is called off. */
export async function playRound(campaign: Campaign) {
  const { random } = campaign;
  const present = random.shuffled(campaign.players).slice(0, random.int(2, 7));
  for (const player of present) await getReady(campaign, player);
  const round = await changeRound(campaign, await startRound(campaign, present), present);

  const games = [];
  const played = random.some<any>(round.tables, 80);
  for (const table of played) {
    const parties = SIDES.flatMap((side) =>
      table[`${side}Ids`].map((id: string) => partyOf(campaign, campaign.ownerOf(id)!, side)),
    );
    const path = `/missions/${table.missionId}`;
    const rights = bySide(() => ({ salvageRights: random.pick(SOME_RIGHTS) }));
    const mission = await (random.chance(60)
      ? campaign.rule('change_terms', `PATCH ${path}`, rights)
      : campaign.league.organizer.get(path));
    games.push({ parties, mission: await signAll(campaign, mission, parties) });
  }
  if (random.chance(10)) {
    return void (await campaign.rule('cancel_round', `POST /rounds/${round.id}/cancel`, {
      reason: 'Snow',
    }));
  }
  for (const table of round.tables.filter((each: any) => !played.includes(each))) {
    if (random.chance(60)) await forfeit(campaign, table.missionId, table.defenderIds[0]);
  }
  for (const { mission, parties } of games) await playSigned(campaign, mission, parties);
}

/** The organizer writes a briefing, an ally goes home, or a latecomer meets whoever had the bye. */
async function changeRound(campaign: Campaign, round: any, present: Player[]) {
  const { random, league, players } = campaign;
  const path = `/rounds/${round.id}`;
  if (random.chance(20)) {
    await campaign.rule('brief', `PATCH ${path}`, { briefing: 'Hold the ford' });
  }
  const [first, second] = round.tables;
  if (second && random.chance(30)) {
    await campaign.take({
      name: 'seat_twice',
      by: league.organizer,
      route: `PATCH /missions/${first.missionId}`,
      body: { attacker: { companyId: second.attackerIds[0] } },
      expect: 'refusal',
    });
    assert.equal(campaign.lastProblem.code, 'already_seated');
  }
  for (const table of round.tables) {
    const side = SIDES.find((each) => table[`${each}Ids`].length > 1);
    if (!side || random.chance(60)) continue;
    await campaign.rule('drop_ally', `PATCH /missions/${table.missionId}`, {
      [side]: { allies: [] },
    });
  }
  if (round.byeCompanyId && present.length < MOST_PLAYERS && random.chance(60)) {
    if (players.length === present.length) await addPlayer(campaign);
    const latecomer = players.find((player) => !present.includes(player))!;
    await getReady(campaign, latecomer);
    const [attackerEmployer, defenderEmployer] = EMPLOYERS;
    const added = await campaign.rule('add_table', `POST ${path}/tables`, {
      ...{ attackerIds: [latecomer.companyId], defenderIds: [round.byeCompanyId] },
      ...{ attackerEmployer, defenderEmployer, type: random.pick(MISSION_TYPES) },
    });
    assert.equal(added.byeCompanyId, null, 'A company has both a table and the bye');
  }
  return league.organizer.get(path);
}

/** The server pairs. What it would leave to its own dice is drawn here, or a seed would not replay. */
async function startRound(campaign: Campaign, present: Player[]) {
  const { random, league } = campaign;
  const companyIds = present.map(({ companyId }) => companyId);
  const odd = random.pick(['bye', 'ally']);
  const night = {
    playedOn: '2026-03-14',
    size: random.pick(SIZES),
    maxTons: anyTonnage(campaign),
    salvageRights: random.maybe(50, () => random.pick(SOME_RIGHTS)),
    openEmployers: random.chance(25),
    companyIds,
    odd,
  };
  const preview = await league.organizer.post(`${league.path}/rounds?dryRun=true`, night);
  const tables = preview.tables.map((table: any) => {
    const sides = [table.attackerIds, table.defenderIds];
    sides.sort(([a], [b]) => companyIds.indexOf(a) - companyIds.indexOf(b));
    const [attackerIds, defenderIds] = sides;
    const [attackerEmployer, defenderEmployer] = night.openEmployers
      ? []
      : random.shuffled(EMPLOYERS);
    return {
      attackerIds,
      defenderIds,
      attackerEmployer,
      defenderEmployer,
      type: random.pick(MISSION_TYPES),
    };
  });

  const isOdd = present.length % 2 === 1;
  const name = isOdd ? `round_with_${odd}` : 'round';
  const round = await campaign.rule(name, `POST ${league.path}/rounds`, { ...night, tables });
  const seated = round.tables.flatMap((table: any) => [...table.attackerIds, ...table.defenderIds]);
  const byes = isOdd && odd === 'bye' ? [round.byeCompanyId] : [];
  assert.deepEqual(
    [...seated, ...byes].sort(),
    companyIds.toSorted(),
    'Not everyone has one place',
  );
  assert.equal(round.oddCompanyId, preview.oddCompanyId, 'The preview had another odd company');
  return round;
}
