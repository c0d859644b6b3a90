import { BASIC_RULEBOOK } from '../../src/core/rulebook';
import type { Random } from './random';
import type { Campaign } from './campaign';

// What a player might ask for: most of it legal, and some of it not.

export const EMPLOYERS = BASIC_RULEBOOK.factions.slice(1, 3).map(({ name }) => name);
export const OUTCOMES = ['success', 'success', 'failure', 'draw'];

export const idOf = (thing?: { id: string }) => thing?.id;
export const tradeOf = ({ type, motive, troopers }: any) =>
  troopers ? 'troops' : (motive ?? type);

/** One that fits, as a rule. */
export function likely(random: Random, things: any[], fits: (thing: any) => unknown) {
  return random.pick(random.chance(85) ? things.filter(fits) : things);
}

export const couldSit = (unit: any) => (pilot: any) =>
  pilot.status === 'active' && !pilot.unitId && [null, tradeOf(unit)].includes(pilot.trade);

export function purchase({ random, designs }: Campaign, { pilots, factionPoints }: any) {
  const design = random.pick(designs);
  const standing = random.maybe(40, () => random.pick<any>(factionPoints));
  return {
    designId: design.id,
    pilotId: design.troopers ? undefined : idOf(likely(random, pilots, couldSit(design))),
    ...(standing && { faction: standing.faction, factionPoints: random.int(1, 3) }),
  };
}

export function upgrade({ random, designs }: Campaign, { units }: any) {
  const unit = likely(random, units, ({ type }) => type === 'mech');
  const design = unit && likely(random, designs, ({ chassis }) => chassis === unit.chassis);
  return design && { unitId: unit.id, designId: design.id };
}

export function seat({ random }: Campaign, { units, pilots }: any) {
  const unit = likely(random, units, ({ pilotId }) => !pilotId);
  const pilot = unit && likely(random, pilots, random.chance(70) ? couldSit(unit) : idOf);
  return pilot && { unitId: unit.id, pilotId: pilot.id };
}

export function lesson({ random }: Campaign, { pilots }: any) {
  const pilot = likely(random, pilots, ({ training }) =>
    training.some((step: any) => step.affordable),
  );
  return pilot && { pilotId: pilot.id, skill: random.pick(['gunnery', 'piloting']) };
}

/** A new name, notes or, for a unit or a crew, an external id that may be taken. */
export function labels({ random, log }: Campaign, isTagged: boolean) {
  return random.pick([
    { name: `Name ${log.length}` },
    { notes: random.pick([`Note ${log.length}`, null]) },
    ...(isTagged ? [{ externalId: random.pick([`${random.int(0, 9)}`, null]) }] : []),
  ]);
}

export function damage(random: Random, { type, troopers }: any) {
  if (troopers) return { troopersLost: random.int(0, troopers - 1) };
  const hits = (most: number) => random.maybe(25, () => random.int(0, most));
  return {
    armorDamaged: random.chance(70),
    internalDamaged: random.chance(35),
    locationsLost: hits(2),
    ...(type === 'mech' && { engineHits: hits(3), gyroHits: hits(3) }),
    ...(type === 'vehicle' && { motiveHits: hits(4) }),
  };
}

/** The table rolls every die, or a seed would not replay. */
export function unitResult(random: Random, unit: any) {
  const fate = unit.troopers
    ? random.weighted({ survived: 7, annihilated: 1 })
    : random.weighted({ survived: 13, abandoned: 2, wrecked: 4, annihilated: 1 });
  return {
    unitId: unit.id,
    fate,
    crew: unit.troopers ? undefined : random.maybe(5, () => 'killed'),
    rescueRolls: [random.int(1, 6), random.int(1, 6)],
    damage: fate === 'annihilated' ? undefined : random.maybe(70, () => damage(random, unit)),
  };
}

/** The choices of each stage that has any. */
export function choicesByStage(campaign: Campaign, roster: any): Record<string, object> {
  const { random } = campaign;
  const one = (make: () => unknown) => random.maybe(20, () => [make()].filter(Boolean));
  const unitIds = (fits: (unit: any) => unknown) =>
    one(() => idOf(likely(random, roster.units, fits)));
  return {
    repairs: { repair: unitIds(({ repairBill }) => repairBill > 0) },
    market: {
      sell: unitIds(({ pilotId }) => !pilotId),
      buy: one(() => purchase(campaign, roster)),
    },
    upgrades: { upgrade: one(() => upgrade(campaign, roster)) },
    skill_points: { bonus: one(() => idOf(likely(random, roster.pilots, ({ unitId }) => unitId))) },
    training: { train: one(() => lesson(campaign, roster)) },
    recruiting: {
      recruit: one(() => ({ name: 'New hand' })),
      assign: one(() => seat(campaign, roster)),
    },
  };
}

export function ruleChange(random: Random) {
  const percent = (most: number) => random.int(0, most * 100) / 100;
  return random.pick([
    { upkeep: { maintenancePercent: percent(8), transportPerTon: random.int(0, 3333) } },
    { pay: { percent: { failure: percent(100) }, clubBonus: random.int(0, 300_001) } },
    {
      pay: { fullPayForcePercent: percent(400), reliefPercent: percent(100) },
      missions: { earlyRecall: random.chance(50) },
    },
    { market: { salePercent: percent(100), scrapPercent: percent(20) } },
    {
      market: {
        bannedTech: random.some(['clan', 'mixed']),
        bannedTypes: random.some(['protomech']),
      },
    },
    { repairs: { categories: { heavy: { percent: percent(30), gamesOut: random.int(0, 3) } } } },
    { rescue: { target: random.int(3, 7), persuadeTarget: random.int(1, 6) } },
    { salvage: { unclaimedWrecks: random.pick(['lost', 'returned']) } },
    { missions: { gamesPerWeek: random.pick([null, 1]), bothMaySucceed: random.chance(50) } },
    {
      standings: {
        forfeit: random.int(0, 5),
        failure: random.int(0, 1),
        sideGames: random.chance(50),
      },
    },
    { deals: { trades: random.pick(['off', 'approved', 'open', 'open']) } },
    { recruiting: { neverSeatedLeave: random.chance(50) } },
    { deals: { approvalAbove: random.pick([null, 0, 500_000]) } },
    { factionPoints: { floor: random.int(-8, 0), purchaseValue: random.int(1, 900_000) } },
    { recruiting: { fee: random.int(0, 250_000), patienceGames: random.int(1, 5) } },
    { skills: { participationPoints: random.int(0, 3), maxGap: random.int(1, 3) } },
  ]);
}

export function adjustment(
  { random, designs, players, fielded }: Campaign,
  { units, pilots }: any,
) {
  const [unit, pilot] = [random.pick<any>(units), random.pick<any>(pilots)];
  const crew = (change: object) => pilot && { pilots: [{ pilotId: pilot.id, ...change }] };
  return random.pick([
    { cbills: random.int(-9_000_000, 9_000_000) },
    { leaguePoints: random.int(-3, 9) },
    { factionPoints: [{ faction: random.pick(EMPLOYERS), points: random.int(-4, 6) }] },
    { grantUnits: [{ designId: random.pick(designs).id }], grantPilots: [{ name: 'A veteran' }] },
    crew({ skillPoints: random.int(-2, 9) }),
    crew({ status: random.pick(['active', 'killed', 'departed']) }),
    crew({ status: 'captive', captorId: random.pick(players).companyId }),
    unit && {
      units: [{ unitId: unit.id, damage: damage(random, unit), gamesOut: random.int(0, 1) }],
    },
    { restoreUnits: [...fielded.keys()].slice(-1) },
    unit && { removeUnits: [unit.id] },
  ]);
}
