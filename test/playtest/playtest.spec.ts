import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newLeague, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { stockedLeague } from './catalog';

const server = useServer();

const SHORT = { players: 3, rounds: 2 };
const routeOf = ({ path }: TestLeague) => `${path}/rulebook/playtest`;
const playtest = (league: TestLeague, trial: object = SHORT) =>
  league.organizer.post(routeOf(league), trial);
const flowOf = ({ money }: any, wanted: string) =>
  money.find(({ category }: any) => category === wanted)?.amount;

describe('a playtest', () => {
  let league: TestLeague;
  beforeAll(async () => {
    league = await stockedLeague(server);
  });

  it('reports each round, strategy and flow of money, and stores nothing', async () => {
    const before = await league.organizer.get(`${league.path}/head`);
    const figures = await playtest(league, {
      ...SHORT,
      rules: { founding: { funds: 20_000_000 } },
    });
    expect(figures).toMatchObject({ ...SHORT, seed: 1, seasons: 50, tables: 100, designs: 30 });
    expect(figures.netWorth).toMatchObject([
      { round: 0, poorestTenth: 20_000_000, median: 20_000_000, richestTenth: 20_000_000 },
      { round: 1 },
      { round: 2 },
    ]);
    expect(figures.strategies).toHaveLength(5);
    expect(figures.strategies.reduce((sum: number, each: any) => sum + each.companies, 0)).toBe(
      150,
    );
    // Two of the three play in each of two rounds, for 200,000 a game.
    expect([flowOf(figures, 'opening_balance'), flowOf(figures, 'club_bonus')]).toEqual([
      20_000_000, 266_667,
    ]);
    expect(await league.organizer.get(`${league.path}/head`)).toEqual(before);
  });

  it('gives the same figures for a seed, in any league with that catalog', async () => {
    const figures = await playtest(league);
    expect(await playtest(await stockedLeague(server))).toEqual(figures);
    expect((await playtest(league, { ...SHORT, seed: 2 })).netWorth).not.toEqual(figures.netWorth);
  });

  it('counts the tables that cannot be played', async () => {
    const figures = await playtest(league, { ...SHORT, rules: { founding: { funds: 0 } } });
    expect(figures).toMatchObject({ unplayedPercent: 100, lopsidedPercent: 0 });
  });

  it.each([
    ['one faction', { factions: [{ name: 'ComStar', aliases: [], groups: [] }] }],
    [
      'a lone commander',
      {
        founding: { crews: [{ count: 1, gunnery: 4, piloting: 5, commander: true }] },
        recruiting: { fee: 1e12 },
      },
    ],
    [
      'no limits and endless money',
      { founding: { funds: 1e12 }, missions: { maxUnits: 200, defaultTons: { small: null } } },
    ],
    ['a force of one', { missions: { maxUnits: 1 } }],
    ['nothing but vehicles', { market: { bannedTypes: ['mech'] } }],
    ['ruinous upkeep', { upkeep: { transportPerTon: 1_000_000 } }],
  ])('plays through with %s', async (_name, rules) => {
    const figures = await playtest(league, { players: 2, rounds: 2, lossPercent: 300, rules });
    expect(figures.tables).toBe(100);
    expect(figures.unplayedPercent).toBeLessThan(100);
  });

  it.each([
    [{ rules: { pay: { reliefPercent: 101 } } }, '/rules/pay/reliefPercent'],
    [{ rules: { pay: { relief: 1 } } }, '/rules/pay/relief'],
    [{ rules: [] }, '/rules'],
    [{ players: 41 }, '/players'],
    [{ rounds: 0 }, '/rounds'],
  ])('refuses %j', async (trial, pointer) => {
    const { status, body } = await league.organizer.send('POST', routeOf(league), trial);
    expect([status, body.errors]).toMatchObject([400, [{ pointer }]]);
  });

  it('refuses more founding crews than it can play quickly', async () => {
    const crews = [1, 50].map((count) => ({
      count,
      gunnery: 4,
      piloting: 5,
      commander: count === 1,
    }));
    await expect(playtest(league, { rules: { founding: { crews } } })).rejects.toThrow(
      /422.*at most 50/,
    );
  });

  it('says that it needs a catalog', async () => {
    await expect(playtest(await newLeague(server))).rejects.toThrow(/422.*needs a catalog/);
  });

  it('counts the seasons in a stream, and then gives the same figures', async () => {
    const { body } = await league.organizer.send('POST', routeOf(league), SHORT, {
      accept: 'text/event-stream',
    });
    const messages = [...body.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    expect(messages.map(({ seasonsPlayed }) => seasonsPlayed)).toEqual([...Array(51).keys()]);
    expect(messages.at(-1).figures).toEqual(await playtest(league));
  });

  it("lets the league's other requests through meanwhile", async () => {
    let isOver = false;
    const running = playtest(league, {}).finally(() => (isOver = true));
    for (let count = 0; count < 5; count += 1) await league.member();
    expect(isOver).toBe(false);
    await running;
  });
});

/** Other people's files, which the project may not ship. */
const folder = process.env.PAYMASTER_SAMPLES ?? '';

(folder ? describe : describe.skip)('`club`, with a real catalog', () => {
  let league: TestLeague;
  beforeAll(async () => {
    league = await stockedLeague(server, {}, readFileSync(join(folder, 'catalog/units.csv')));
  });

  it.each([
    [100, 0],
    [75, 0.1],
    [125, 0.1],
  ])('is worth playing with %d percent of the losses', async (lossPercent, leeway) => {
    const figures = await playtest(league, { lossPercent });
    const { median, poorestTenth } = figures.netWorth[12];
    const medians: Record<string, number> = Object.fromEntries(
      figures.strategies.map((each: any) => [each.strategy, each.medianNetWorth]),
    );
    expect(median).toBeGreaterThanOrEqual(32_000_000 * (1 - leeway));
    expect(median).toBeLessThanOrEqual(45_000_000 * (1 + leeway));
    expect(poorestTenth).toBeGreaterThanOrEqual(22_000_000 * (1 - leeway));
    expect(Math.max(medians.smallest_force, medians.never_repair)).toBeLessThan(median);
    expect(Math.max(...Object.values(medians))).toBeLessThanOrEqual(1.5 * medians.ordinary);
    expect(figures.lopsidedPercent).toBeLessThanOrEqual(25 * (1 + leeway));
    expect(figures.unplayedPercent).toBeLessThanOrEqual(1);
  });
});
