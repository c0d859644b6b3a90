import { STAGE_NAMES } from '../../src/core/washup';
import { amountsOf } from '../support/expect';
import type { TestCompany } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, reportWorkedExample } from '../support/worked-example';

const server = useServer();

const ATTACKER_LINES = {
  pay: [4_500_000, 200_000, 50_000],
  faction_points: [3],
  upkeep: [-147_500, -169_870, -64_631, -24_000, -20_000, -20_000, -20_000, -10_000, -10_000],
  repairs: [-1_274_025, -424_675, -12_000, -48_000, -107_143],
  rescue: [],
  salvage: [1_231_558],
  market: [-200_001, -2],
  upgrades: [-5_054_816, -422_350],
  skill_points: [1, 1, 1, 1, 1, 1, 1],
  training: [],
  recruiting: [-100_000],
  roster: [],
};

const DEFENDER_LINES = {
  ...Object.fromEntries(STAGE_NAMES.map((name) => [name, []])),
  pay: [2_250_000, 200_000],
  faction_points: [-2],
  upkeep: [-90_000, -64_631, -169_870, -20_000, -20_000],
  repairs: [-32_315],
  skill_points: [1, 1, 1],
};

const linesOf = (washup: any) =>
  Object.fromEntries(washup.stages.map(({ name, entries }: any) => [name, amountsOf(entries)]));

async function stageByStage(company: TestCompany, { buy, upgrade, recruit }: any = {}) {
  const id = await company.washupId();
  const choices: any = { market: { buy }, upgrades: { upgrade }, recruiting: { recruit } };
  for (const name of STAGE_NAMES) {
    await company.api.post(`/washups/${id}/stages/${name}`, choices[name]);
  }
}

const inOneRun = (company: TestCompany, choices?: object) => company.settle(choices);

describe.each([
  ['in one run', inOneRun],
  ['stage by stage', stageByStage],
])('the worked example %s', (_how, settle) => {
  it.each(['attacker', 'defender'])('ends to the c-bill when the %s goes first', async (first) => {
    const { attacker, defender, choices, mission } = await reportWorkedExample(server);
    const turns = [() => settle(attacker, choices), () => settle(defender)];
    for (const turn of first === 'attacker' ? turns : turns.reverse()) await turn();

    const ours = await attacker.api.get(`/washups/${mission.attacker.washupId}`);
    const theirs = await attacker.api.get(`/washups/${mission.defender.washupId}`);
    expect(ours).toMatchObject({
      status: 'closed',
      openingTreasury: 16_074_972,
      treasury: CLOSING.attacker,
    });
    expect(theirs).toMatchObject({
      status: 'closed',
      openingTreasury: 18_274_973,
      treasury: CLOSING.defender,
    });
    expect(linesOf(ours)).toEqual(ATTACKER_LINES);
    expect(linesOf(theirs)).toEqual(DEFENDER_LINES);

    const roster = await attacker.roster();
    expect(roster.company.treasury).toBe(CLOSING.attacker);
    expect(roster.factionPoints).toEqual([{ faction: 'Federated Suns', points: 1 }]);
    expect(roster.pilots.map((pilot: any) => pilot.skillPoints)).toEqual([
      2, 2, 0, 0, 2, 0, 0, 0, 1, 0,
    ]);
    expect(roster.units[0]).toMatchObject({
      model: 'SKW-4G',
      cost: 8_447_000,
      gamesOut: 0,
      deployable: true,
    });
    expect(roster.captivesHeld).toMatchObject([
      { id: defender.pilots[1], status: 'captive', skillPoints: 1 },
    ]);
    expect((await attacker.api.get(`/missions/${mission.id}`)).status).toBe('closed');
  });
});

it('ends at 19,704,686 with no choices at all', async () => {
  const { attacker } = await reportWorkedExample(server);
  expect((await attacker.settle()).treasury).toBe(CLOSING.attackerByDefault);
});

it('explains the arithmetic of each line', async () => {
  const { attacker, choices } = await reportWorkedExample(server);
  await attacker.settle(choices);
  expect((await attacker.ledger()).map((entry) => entry.explanation)).toEqual(
    expect.arrayContaining([
      'Contract pay, success: 100% of 4,500,000',
      'Transport: 147.5 tons x 1,000',
      'Maintenance, Sentry SNT-04: 2% of 3,231,527',
      'Repair, Shockwave SKW-2F: heavy, 15% of 8,493,500',
      'Repair, Sample Tank: 2 motive hits, 2 x 2% of 1,200,001',
      'Repair, Sample Platoon: 3 troopers, 1,000,000 x 3 / 28',
      'Salvage, Shockwave SKW-2F: 50% of its sale value of 2,463,115 (75% of 8,493,500 less 3,907,010 of repairs)',
      'Purchase, Sample Tank: list price 1,200,001 less 1,000,000 for 2 points with Federated Suns',
      'Upgrade, Sentry SNT-04 to Sentry SNT-W5: 125% of (7,275,380 - 3,231,527)',
      'Upgrade, Shockwave SKW-2F to Shockwave SKW-4G: the minimum, 5% of 8,447,000',
    ]),
  );
});
