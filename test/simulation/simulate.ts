import { UNIT_TYPES } from '../../src/core/design';
import { DESIGNS } from '../support/designs';
import { newLeague } from '../support/league';
import type { TestServer } from '../support/server';
import { Auditor } from './auditor';
import { playGame } from './game';
import { LogCheck } from './log-check';
import { foundCompany } from './outfitting';
import { Random } from './random';
import { Season } from './season';

export const GAMES_A_SEASON = 20;
const PLAYERS = 3;

export interface Plan {
  seed: number;
  games: number;
  /** Designs as `POST /leagues/{id}/designs` takes them. */
  catalog?: any[];
  onGame?: () => void;
}

/** Plays a league from its founding, and gives its log. A failure says how to replay it. */
export async function playSeason(server: TestServer, plan: Plan) {
  const { seed, games, catalog = Object.values(DESIGNS), onGame } = plan;
  const league = await newLeague(server, { name: `Seed ${seed}` });
  const season = new Season(league, new Random(seed), new LogCheck(server.dataSource, league.id));
  let game = 1;
  try {
    await setUp(season, catalog);
    for (; game <= games; game++) {
      await playGame(season);
      onGame?.();
    }
    await Auditor.ofWhole(season.league.organizer, season.league.id);
    return season.log;
  } catch (cause) {
    const { route, body } = season.lastStep ?? {};
    throw new Error(
      `Seed ${seed} failed at step ${season.log.length + 1}, ${route} ${JSON.stringify(body ?? {})}\n` +
        `${(cause as Error).message}\n` +
        `Replay it: npm run simulate -- --seed ${seed} --games ${Math.min(game, games)}`,
      { cause },
    );
  }
}

async function setUp(season: Season, catalog: any[]) {
  const { league } = season;
  for (const design of stockFrom(catalog, season.random)) {
    season.designs.push(await league.organizer.post(`${league.path}/designs`, design));
  }
  const members = [];
  while (members.length < PLAYERS) members.push(await league.member());
  await season.auditor.catchUp();
  for (const { api } of members) {
    season.players.push({ api, companyId: await foundCompany(season, api) });
  }
}

/** A few designs of every type, with other models of each mech to upgrade to. */
function stockFrom(catalog: any[], random: Random) {
  const cheap = catalog.filter(({ techBase, cost }) => techBase === 'inner_sphere' && cost < 5e6);
  const draw = (from: any[], wanted: string) =>
    random.pick(from.filter(({ type }) => type === wanted));
  const drawn = [...UNIT_TYPES, 'mech', 'mech', 'vehicle']
    .flatMap((type) => [draw(catalog, type), draw(cheap, type)])
    .filter(Boolean);
  const models = drawn
    .filter(({ type }) => type === 'mech')
    .map((mech) =>
      draw(
        catalog.filter((each) => each !== mech && each.chassis === mech.chassis),
        'mech',
      ),
    );
  return new Set([...drawn, ...models.filter(Boolean)]);
}
