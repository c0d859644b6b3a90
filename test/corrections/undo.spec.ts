import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { STAGE_NAMES } from '../../src/core/washup';
import { amountsOf, expectRefusal } from '../support/expect';
import { newLeague, type TestCompany } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, playWorkedExample, reportWorkedExample } from '../support/worked-example';

const server = useServer();

const undo = ({ api }: TestCompany, answer: any) =>
  api.post(`/events/${answer.receipt.eventId}/undo`);
const expectStop = (company: TestCompany, answer: any) =>
  expectRefusal(undo(company, answer), 409, 'cannot_undo');

it('gives back the same roster, balances and wash-up after any legal action', async () => {
  const legal = new Set<string>();
  const step = fc.record({ kind: fc.nat(11), a: fc.nat(50), b: fc.nat(50), keep: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 25, maxLength: 25 }),
      fc.boolean(),
      async (steps, fullRights) => {
        const { league, attacker, defender, report } = await reportWorkedExample(server, {
          rules: { skills: { participationPoints: 5 }, recruiting: { patienceGames: 2 } },
        });
        await attacker.settle({
          buy: [{ designId: await league.design('scout'), pilotId: attacker.pilots[2] }],
        });
        await defender.settle({
          buy: [{ designId: await league.design('tank'), pilotId: defender.pilots[2] }],
        });
        const lost = {
          unitId: (await defender.roster()).units[1].id,
          fate: 'wrecked',
          rescueRolls: [6],
        };
        const dead = { unitId: attacker.units[1], crew: 'killed' };
        const mission = await league.play(
          attacker,
          defender,
          { attacker: { units: [...report.attacker.units, dead] }, defender: { units: [lost] } },
          { attacker: { salvageRights: fullRights ? 100 : 50 } },
        );
        const washup = `/washups/${mission.attacker.washupId}`;
        const designs = await Promise.all(
          (['sentryW5', 'platoon', 'tank', 'shockwave4G'] as const).map((name) =>
            league.design(name),
          ),
        );
        const state = async () => ({
          roster: await attacker.roster(),
          washup: await attacker.api.get(washup),
          wreck: await attacker.api.get(`/units/${lost.unitId}`),
        });

        for (const { kind, a, b, keep } of steps) {
          const before = await state();
          const pick = <T>(list: T[], index: number) => list[index % list.length];
          const unitId = pick<any>(before.roster.units, a)?.id ?? lost.unitId;
          const pilotId = pick<any>(before.roster.pilots, b).id;
          const [name, method, path, body] = [
            ['stage', 'POST', `${washup}/stages/${before.washup.nextStage ?? 'pay'}`, {}],
            ['run', 'POST', `${washup}/run`, { through: pick([...STAGE_NAMES], a) }],
            [
              'run',
              'POST',
              `${washup}/run`,
              { repair: [], sell: [unitId], recruit: [{ name: 'R' }] },
            ],
            ['run', 'POST', `${washup}/run`, { through: 'skill_points', repair: [] }],
            [
              'buy',
              'POST',
              `${attacker.path}/units`,
              { designId: pick(designs, a), pilotId: b % 2 ? pilotId : null },
            ],
            ['sell', 'POST', `/units/${unitId}/sell`, {}],
            ['repair', 'POST', `/units/${unitId}/repair`, {}],
            ['upgrade', 'POST', `/units/${attacker.units[1]}/upgrade`, { designId: designs[0] }],
            ['recruit', 'POST', `${attacker.path}/pilots`, { name: 'R', unitId }],
            [
              'train',
              'POST',
              `/pilots/${pilotId}/train`,
              { skill: a % 2 ? 'gunnery' : 'piloting' },
            ],
            ['assign', 'POST', `${attacker.path}/assignments`, { assign: [{ pilotId, unitId }] }],
            ['rename', 'PATCH', `/units/${unitId}`, { name: `Unit ${b}` }],
          ][kind] as [string, string, string, object];
          const reply = await attacker.api.send(method, path, body);
          if (reply.status < 300) await undo(attacker, reply.body).then(() => legal.add(name));
          expect(await state()).toEqual(before);
          if (keep || name === 'run') await attacker.api.send(method, path, body);
        }
      },
    ),
    { seed: 3025, numRuns: 8, endOnFailure: true },
  );
  expect([...legal].sort()).toEqual([
    'assign',
    'buy',
    'recruit',
    'rename',
    'repair',
    'run',
    'sell',
    'stage',
    'train',
    'upgrade',
  ]);
});

it('reverses a run with new entries that name the old, and lets the same request be sent again', async () => {
  const { attacker, choices, mission } = await reportWorkedExample(server);
  const id = randomUUID();
  const request = { ...choices, buy: [{ ...choices.buy[0], id }] };
  const run = await attacker.settle(request);
  const made = run.receipt.companies[0].entries.toReversed();

  const dry = await attacker.api.post(`/events/${run.receipt.eventId}/undo?dryRun=true`);
  const undone = await undo(attacker, run);
  expect([dry.treasury, undone.treasury]).toEqual([16_074_972, 16_074_972]);
  expect(undone.receipt.companies[0].entries).toMatchObject(
    made.map(({ seq, amount, category }: any) => ({ corrects: seq, amount: -amount, category })),
  );
  expect(await attacker.api.get(`/units/${id}`)).toMatchObject({ status: 'undone' });
  expect((await attacker.api.get(`/missions/${mission.id}`)).status).toBe('settling');

  const again = await attacker.settle(request);
  expect(again.treasury).toBe(CLOSING.attacker);
  expect(amountsOf(again.stages[0].entries)).toEqual([4_500_000, 200_000, 50_000]);
  await undo(attacker, again);
  expect((await attacker.roster()).units).toHaveLength(4);
});

it('goes back one event at a time, latest first, and never twice', async () => {
  const { attacker, mission } = await reportWorkedExample(server);
  const first = await attacker.settle({ through: 'pay' });
  const second = await attacker.settle({ through: 'upkeep' });
  await expectStop(attacker, first);
  const undone = await undo(attacker, second);
  await expectStop(attacker, second);
  await expectStop(attacker, undone);
  expect((await attacker.api.get(`${attacker.path}/undoable`)).event.id).toBe(
    first.receipt.eventId,
  );
  await undo(attacker, first);
  expect(await attacker.api.get(`${attacker.path}/undoable`)).toEqual({ event: null });
  await expectStop(attacker, mission);
});

it("takes back a promotion, and is not another player's to do", async () => {
  const league = await newLeague(server);
  const [ours, theirs] = [
    await league.company('A', ['sentry']),
    await league.company('B', ['sentry']),
  ];
  await league.play(ours, theirs, {
    attacker: { units: [{ unitId: ours.units[0], crew: 'killed' }] },
  });
  const roster = await ours.roster();
  const promotion = await ours.api.post(`/pilots/${ours.pilots[1]}/promote`);
  await expectRefusal(undo(theirs, promotion), 403, 'forbidden');
  await league.organizer.post(`/events/${promotion.receipt.eventId}/undo`, {
    reason: 'Wrong crew',
  });
  expect(await ours.roster()).toEqual(roster);
});

it("runs stage 5 again on the server's same dice", async () => {
  const league = await newLeague(server);
  const theirs = await league.company('B', Array(8).fill('scout'));
  const units = theirs.units.map((unitId) => ({ unitId, fate: 'wrecked' }));
  await league.play(await league.company('A', ['sentry']), theirs, { defender: { units } });
  const first = await theirs.settle({ through: 'rescue' });
  await undo(theirs, first);
  expect((await theirs.roster()).pilots.map((pilot: any) => pilot.status)).toEqual(
    Array(8).fill('stranded'),
  );
  expect((await theirs.settle({ through: 'rescue' })).stages[4].notes).toEqual(
    first.stages[4].notes,
  );
});

describe('undo stops', () => {
  async function settledDefender() {
    const example = await reportWorkedExample(server);
    const { league, attacker, defender } = example;
    await attacker.settle();
    const ransom = {
      kind: 'ransom',
      pilotId: defender.pilots[1],
      price: 1,
      proposedBy: attacker.id,
    };
    const offer = () => attacker.api.post(`${league.path}/deals`, ransom);
    return { ...example, run: await defender.settle(), offer };
  }

  it('at a signature', async () => {
    const { league, attacker, defender, run } = await settledDefender();
    await expectStop(defender, await league.sign(attacker, defender));
    await expectStop(defender, run);
  });

  it('at a deal', async () => {
    const { defender, run, offer } = await settledDefender();
    await expectStop(defender, await defender.api.post(`/deals/${(await offer()).id}/accept`));
    await expectStop(defender, run);
  });

  it("at a captive's fate", async () => {
    const { attacker, defender, run } = await settledDefender();
    await expectStop(attacker, await attacker.api.post(`/pilots/${defender.pilots[1]}/release`));
    await expectStop(defender, run);
  });

  it("at an organizer's adjustment or amendment", async () => {
    const { league, defender, run } = await settledDefender();
    await expectStop(
      defender,
      await league.organizer.post(`${defender.path}/adjustments`, { reason: 'Prize', cbills: 1 }),
    );
    await expectStop(defender, run);

    const other = await settledDefender();
    await other.league.organizer.post(`/missions/${other.mission.id}/amend`, {
      reason: 'None',
      report: other.report,
    });
    await expectStop(other.defender, other.run);
  });

  it('at what another company has built on, until its offer is declined', async () => {
    const { defender, run, offer } = await settledDefender();
    const deal = await offer();
    await expectStop(defender, run);
    await defender.api.post(`/deals/${deal.id}/decline`);
    expect((await undo(defender, run)).treasury).toBe(18_274_973);
  });

  it('at founding and folding', async () => {
    const { league, defender } = await playWorkedExample(server);
    await expectStop(defender, await defender.api.post(`${defender.path}/fold`));
    await expectStop(
      defender,
      await defender.api.post(`${league.path}/companies`, { name: 'Again' }),
    );
  });
});
