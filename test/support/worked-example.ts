import type { Api } from './api';
import { newLeague, reportOf, type TestLeague } from './league';

export const CLOSING = {
  attacker: 13_927_519,
  attackerByDefault: 19_704_686,
  defender: 20_328_157,
};

/** The two companies of the game in docs/first-game.md, its report and the attacker's choices. */
export async function workedExampleIn(league: TestLeague) {
  const attacker = await league.company('Iron Magpies', [
    'shockwave',
    'sentry',
    ['tank', 4],
    'platoon',
  ]);
  const defender = await league.company('Dust Devils', ['sentry', 'shockwave']);
  const [shockwave, sentry, tank, platoon] = attacker.units;
  const report = reportOf({
    atClub: true,
    attacker: {
      painted: true,
      units: [
        { unitId: shockwave, damage: { internalDamaged: true, locationsLost: 1, engineHits: 1 } },
        { unitId: tank, damage: { armorDamaged: true, motiveHits: 2 } },
        { unitId: platoon, damage: { troopersLost: 3 } },
      ],
    },
    defender: {
      units: [
        { unitId: defender.units[0], damage: { armorDamaged: true } },
        { unitId: defender.units[1], fate: 'wrecked', rescueRolls: [3], damage: { gyroHits: 2 } },
      ],
    },
  });
  const choices = {
    buy: [{ designId: await league.design('tank'), faction: 'Federated Suns', factionPoints: 2 }],
    upgrade: [
      { unitId: sentry, designId: await league.design('sentryW5') },
      { unitId: shockwave, designId: await league.design('shockwave4G') },
    ],
    recruit: [{ name: 'New hand' }],
  };
  return {
    league,
    attacker,
    defender,
    report,
    choices,
    terms: { attacker: { salvageRights: 50 } },
  };
}

/** The worked example in a new league, confirmed, with both wash-ups open. */
export async function reportWorkedExample(
  server: { admin: Api },
  options?: Parameters<typeof newLeague>[1],
) {
  const example = await workedExampleIn(await newLeague(server, options));
  const { league, attacker, defender, report, terms } = example;
  return { ...example, mission: await league.play(attacker, defender, report, terms) };
}

/** The worked example to its end. */
export async function playWorkedExample(
  server: { admin: Api },
  options?: Parameters<typeof newLeague>[1],
) {
  const example = await reportWorkedExample(server, options);
  await example.attacker.settle(example.choices);
  await example.defender.settle();
  return example;
}
