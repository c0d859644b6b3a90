import { MISSION_TYPES, SIDES, SIZES } from '../../src/core/mission';
import { DEFAULT_RULEBOOK } from '../../src/core/rulebook';
import { damage, EMPLOYERS, idOf, OUTCOMES, unitResult } from './guesses';
import { meddle } from './moves';
import { deployable, getReady } from './outfitting';
import type { Player, Season } from './season';
import { settleByTurns, settleInBothOrders } from './settling';

/** The attacker, and the defender unless that is a guest. */
type Sides = { player: Player; force: any[] }[];

/** One game, from the contract to the last wash-up. */
export async function playGame(season: Season): Promise<void> {
  const { random } = season;
  await meddle(season, random.int(1, 3));
  const players = random.shuffled(season.players).slice(0, random.chance(8) ? 1 : 2);
  for (const player of players) await getReady(season, player);
  const sides = players.map((player) => {
    const ready = random.shuffled(deployable(season.rosterOf(player)));
    return { player, force: ready.slice(0, random.int(3, 12)) };
  });

  const mission = await sign(season, sides);
  if (random.chance(20)) await meddle(season, 2);
  if (random.chance(4)) {
    const [by, route] = [season.league.organizer, `POST /missions/${mission.id}/cancel`];
    await season.take({ name: 'cancel', by, route, body: { reason: 'Rain' }, expect: 'success' });
    return playGame(season);
  }

  season.played.push({ id: mission.id, report: await agreeOnReport(season, mission, sides) });
  await (random.chance(50) ? settleInBothOrders : settleByTurns)(season, random.shuffled(players));
}

async function sign(season: Season, sides: Sides) {
  const { random, league } = season;
  const [attacker, defender = { guest: 'Pirates' }] = sides.map(({ player }) => ({
    companyId: player.companyId,
    employer: random.pick(EMPLOYERS),
    salvageRights: random.pick([0, 50, 100, 100]),
    pay: random.maybe(30, () => random.int(0, 9_999_999)),
  }));
  const body = { type: random.pick(MISSION_TYPES), size: random.pick(SIZES), attacker, defender };
  const route = `POST ${league.path}/missions`;
  const mission = await season.take({
    name: 'propose',
    by: league.organizer,
    route,
    body,
    expect: 'success',
  });

  for (const [index, { player, force }] of sides.entries()) {
    const body = { side: SIDES[index], unitIds: force.map(idOf) };
    const step = { name: 'sign', by: player.api, route: `POST /missions/${mission.id}/sign`, body };
    const clauses = random.some(Object.keys(DEFAULT_RULEBOOK.clauses), 10);
    const signed =
      clauses.length > 0 && (await season.take({ ...step, body: { ...body, clauses } }));
    if (!signed) await season.take({ ...step, expect: 'success' });
  }
  return mission;
}

function reportFor({ random, designs }: Season, { type }: any, sides: Sides) {
  const wreck = random.pick(designs.filter(({ troopers }) => !troopers));
  const [attacker, defender] = SIDES.map((_side, index) => ({
    outcome: random.pick(OUTCOMES),
    payPercent: random.maybe(15, () => random.int(0, 10_000) / 100),
    painted: random.chance(50),
    units: sides[index]?.force.map((unit) => unitResult(random, unit)),
    wrecks: sides[index] ? undefined : [{ designId: wreck.id, damage: damage(random, wreck) }],
  }));
  const isOpen = !DEFAULT_RULEBOOK.missions.defenderHoldsField.includes(type);
  const fieldHeldBy = isOpen ? random.pick([...SIDES, 'nobody']) : 'defender';
  return { atClub: random.chance(50), fieldHeldBy, attacker, defender };
}

/** Gives the report that was confirmed. */
async function agreeOnReport(season: Season, mission: any, sides: Sides) {
  const { random, league } = season;
  const path = `/missions/${mission.id}`;
  const send = async (by: Player['api']) => {
    const body = reportFor(season, mission, sides);
    await season.take({ name: 'report', by, route: `PUT ${path}/report`, body, expect: 'success' });
    return body;
  };
  const [attacker, defender] = sides.map(({ player }) => player.api);
  if (!attacker || !defender || random.chance(60)) return send(league.organizer);

  const reply = (name: string, body: object, expect: 'success' | 'refusal') =>
    season.take({ name, by: defender, route: `POST ${path}/${name}`, body, expect });
  let [report, version] = [await send(attacker), 1];
  for (; random.chance(25); version++) {
    await reply('dispute', { reason: 'Not how it went' }, 'success');
    report = await send(attacker);
    await reply('confirm', { side: 'defender', version }, 'refusal');
  }
  await reply('confirm', { side: 'defender', version }, 'success');
  return report;
}
