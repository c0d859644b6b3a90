import { bySide, MISSION_TYPES, type Side, SIDES, SIZES } from '../../src/core/mission';
import { DEFAULT_RULEBOOK } from '../../src/core/rulebook';
import { amendThenReportAgain } from './corrections';
import { EMPLOYERS, idOf } from './guesses';
import { meddle } from './moves';
import { deployable, getReady } from './outfitting';
import { anyReport, SOME_RIGHTS } from './reports';
import { type Player, Season } from './season';
import { settleByTurns, settleInBothOrders } from './settling';

/** The companies of a game. The first attacks, and a defender that is missing is a guest. */
type Parties = { player: Player; side: Side; force: any[] }[];

/** One game, from the contract to the last wash-up. */
export async function playGame(season: Season): Promise<void> {
  const { random } = season;
  await meddle(season, random.int(1, 3));
  const count = Number(random.weighted({ 1: 2, 2: 14, 3: 4 }));
  const players = random.shuffled(season.players).slice(0, count);
  for (const player of players) await getReady(season, player);
  const parties = players.map((player, place) => {
    const force = random.shuffled(deployable(season.rosterOf(player))).slice(0, random.int(3, 12));
    for (const unit of force) season.fielded.set(unit.id, unit);
    return { player, side: SIDES[place] ?? random.pick(SIDES), force };
  });

  const mission = await sign(season, parties);
  if (random.chance(20)) await meddle(season, 2);
  if (random.chance(4)) {
    const [by, route] = [season.league.organizer, `POST /missions/${mission.id}/cancel`];
    await season.take({ name: 'cancel', by, route, body: { reason: 'Rain' }, expect: 'success' });
    return playGame(season);
  }

  await agreeOnReport(season, mission, parties);
  season.played.push(mission);
  const way = random.weighted({ inBothOrders: 3, byTurns: 5, amended: 2 });
  if (way === 'amended') await amendThenReportAgain(season, mission, players);
  await (way === 'inBothOrders' ? settleInBothOrders : settleByTurns)(
    season,
    random.shuffled(players),
  );
}

/** Gives the mission with every signature. */
async function sign(season: Season, parties: Parties) {
  const { random, league } = season;
  const sides = bySide((side) => {
    const [lead = { guest: 'Pirates' }, ...allies] = parties
      .filter((party) => party.side === side)
      .map(({ player }) => ({
        companyId: player.companyId,
        employer: random.pick(EMPLOYERS),
        salvageRights: random.pick(SOME_RIGHTS),
        pay: random.maybe(30, () => random.int(0, 9_999_999)),
      }));
    return { ...lead, allies };
  });
  const body = { type: random.pick(MISSION_TYPES), size: random.pick(SIZES), ...sides };
  const [by, expect] = [league.organizer, 'success'] as const;
  let mission = await season.take({
    name: 'propose',
    by,
    route: `POST ${league.path}/missions`,
    body,
    expect,
  });

  for (const { player, side, force } of parties) {
    const body = { side, unitIds: force.map(idOf) };
    const step = { name: 'sign', by: player.api, route: `POST /missions/${mission.id}/sign`, body };
    const clauses = random.some(Object.keys(DEFAULT_RULEBOOK.clauses), 10);
    const signed =
      clauses.length > 0 && (await season.take({ ...step, body: { ...body, clauses } }));
    mission = signed || (await season.take({ ...step, expect }));
  }
  const change = {
    name: 'change_terms',
    by,
    route: `PATCH /missions/${mission.id}`,
    body: { size: 'large' },
  };
  return (random.chance(10) && (await season.take(change))) || mission;
}

async function agreeOnReport(season: Season, mission: any, parties: Parties) {
  const { random, league } = season;
  const path = `/missions/${mission.id}`;
  const send = (by: Player['api']) =>
    season.take({
      name: 'report',
      by,
      route: `PUT ${path}/report`,
      body: anyReport(season, mission),
      expect: 'success',
    });
  const [first, ...others] = parties;
  if (others.length === 0 || random.chance(60)) return void (await send(league.organizer));

  const reply = (
    { player, side }: Parties[number],
    name: string,
    body: object,
    expect: 'success' | 'refusal',
  ) =>
    season.take({
      name,
      by: player.api,
      route: `POST ${path}/${name}`,
      body: name === 'confirm' ? { side, ...body } : body,
      expect,
    });
  let version = 1;
  for (await send(first!.player.api); random.chance(25); version++) {
    await reply(random.pick(others), 'dispute', { reason: 'Not how it went' }, 'success');
    await send(first!.player.api);
    await reply(random.pick(others), 'confirm', { version }, 'refusal');
  }
  for (const party of others) await reply(party, 'confirm', { version }, 'success');
}
