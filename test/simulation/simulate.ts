import assert from 'node:assert/strict';
import { UNIT_TYPES } from '../../src/core/design';
import { DESIGNS } from '../support/designs';
import { newLeague } from '../support/league';
import type { OwnServer } from '../support/own-server';
import { Auditor } from './auditor';
import { Campaign } from './campaign';
import { playGame } from './game';
import { goBack } from './going-back';
import { addPlayer, changeDevice, MOST_PLAYERS } from './joining';
import { LogCheck } from './log-check';
import { meddle } from './moves';
import { Random } from './random';
import { playRound } from './rounds';
import { assertSeasonsShareLedgers, assertStandings, startSeason } from './seasons';

const FOUNDERS = 3;

export interface Plan {
  seed: number;
  /** A round that has begun is played out, so there may be one more. */
  games: number;
  /** Designs as `POST /leagues/{id}/designs` takes them. */
  catalog?: any[];
  /** Compares all rows and rosters after each game, not each step, and verifies only at the end. */
  sparse?: boolean;
  /** Plays a feud in place of an ordinary league. */
  feud?: boolean;
}

/** Plays a league from its founding, and gives its log. A failure says how to replay it. */
export async function playLeague(server: OwnServer, plan: Plan) {
  const { seed, games, catalog = Object.values(DESIGNS), sparse = false } = plan;
  const random = new Random(seed);
  const preset = random.pick(['basic', 'club']);
  const league = await newLeague(server, { name: `Seed ${seed}`, preset });
  const campaign = new Campaign(
    league,
    random,
    preset,
    new LogCheck(server.database, league.id),
    sparse,
  );
  const { played } = campaign;
  try {
    await setUp(campaign, catalog);
    while (played.length < games) {
      if (random.chance(3)) await goBack(campaign, server.admin);
      await playOn(campaign);
      await campaign.auditor.follow([], [], { bystanders: true });
      await campaign.logCheck.assertRows();
      await assertStandings(campaign);
    }
    for (const seasonId of campaign.closings.keys()) await assertStandings(campaign, seasonId);
    await assertSeasonsShareLedgers(campaign);
    const stored = await Auditor.ofWhole(league.organizer, league.id);
    assert.deepEqual(stored.chains, campaign.auditor.chains, 'The receipts are not the ledgers');
    const kinds: string[] = stored.events.map(({ kind }) => kind);
    return { games: played.length, log: campaign.log, kinds };
  } catch (cause) {
    const { route, body } = campaign.lastStep ?? {};
    throw new Error(
      `Seed ${seed} failed at step ${campaign.log.length + 1}, ${route} ${JSON.stringify(body ?? {})}\n` +
        `${(cause as Error).message}\n` +
        `Replay it: npm run simulate -- --seed ${seed} --games ${games}`,
      { cause },
    );
  }
}

async function setUp(campaign: Campaign, catalog: any[]) {
  const { league } = campaign;
  for (const design of stockFrom(catalog, campaign.random)) {
    campaign.designs.push(await league.organizer.post(`${league.path}/designs`, design));
  }
  await campaign.auditor.catchUp();
  await campaign.logCheck.catchUp();
  while (campaign.players.length < FOUNDERS) await addPlayer(campaign);
}

async function playOn(campaign: Campaign) {
  const { random, players } = campaign;
  await meddle(campaign, random.int(1, 3));
  if (random.chance(8) && players.length < MOST_PLAYERS) await addPlayer(campaign);
  if (random.chance(4)) await changeDevice(campaign, random.pick(players));
  if (random.chance(7)) await startSeason(campaign);
  await (random.chance(25) ? playRound : playGame)(campaign);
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
