import { amountsIn, CATALOG, charter, company, DAVION, pilotIn } from '../../test/support/books';
import { RULES, rulesWith, lookups, unitIn, verdictOn } from '../../test/support/books';
import { design, type UnitSketch } from '../../test/support/books';
import { attackerOf, battleOf, type GameSketch, play, proposal } from '../../test/support/games';
import { type SideSketch, signed } from '../../test/support/games';
import { found } from '../companies/founding.rules';
import { gamesUntilLeaving, hire } from '../companies/pilots/crews.rules';
import { train } from '../companies/pilots/training.rules';
import { buyUnit, type Purchase, sellUnit } from '../companies/units/market.rules';
import { repairUnit } from '../companies/units/repair.rules';
import { upgradeUnit } from '../companies/units/upgrade.rules';
import { needsApproval } from '../deals/deals.rules';
import { assertTradesOn } from '../deals/trades.rules';
import { originsOf } from '../leagues/rulebook/values.rules';
import { needsOrganizer } from '../missions/reports/agreement.rules';
import { persuade } from '../salvage/captives/captivity.rules';
import { DAMAGE_CATEGORIES } from './damage';
import type { Deal } from './deal';
import type { Category } from './entry';
import { OUTCOMES, SIZES } from './mission';
import { RATINGS, SKILLS } from './pilot';
import type { Rulebook } from './rulebook';

type Look = (rules: Rulebook) => unknown;

/** A value's path, what a league changes it to, where to look, and what must be seen there. */
type Effect = [path: string, value: unknown, look: Look, seen: unknown];

const settled = (rules: Rulebook, side: SideSketch = {}, game: GameSketch = {}) =>
  attackerOf({ ...side, rules }, game).finish();
const posted =
  (category: Category, side?: SideSketch, game?: GameSketch): Look =>
  (rules) =>
    amountsIn(settled(rules, side, game), category);
const owning = (rules: Rulebook, a: UnitSketch = {}) =>
  company({ rules, units: { a }, points: { [DAVION]: 1 } });
const founded = (rules: Rulebook) =>
  found(charter('red'), { rules, rulebookVersion: 1 }, [], lookups().newId);
const repaired = (rules: Rulebook, damage: UnitSketch['damage']) =>
  repairUnit(owning(rules, { damage }), 'a');
const repairing =
  (damage: UnitSketch['damage']): Look =>
  (rules) =>
    amountsIn(repaired(rules, damage));
const bought = (rules: Rulebook, purchase: Purchase) => buyUnit(owning(rules), purchase, lookups());
const buying =
  (purchase: Purchase): Look =>
  (rules) =>
    verdictOn(() => bought(rules, purchase));
const selling =
  (a: UnitSketch): Look =>
  (rules) =>
    amountsIn(sellUnit(owning(rules, a), 'a'));
const upgrading =
  (cost: number): Look =>
  (rules) =>
    amountsIn(upgradeUnit(owning(rules, { cost }), { unitId: 'a', designId: 'mechM2' }, CATALOG));
const hired = (rules: Rulebook) => hire(owning(rules), { id: 'kit', name: 'Kit' }, lookups());
const signing =
  (attacker: SideSketch): Look =>
  (rules) =>
    verdictOn(() => signed({ rules, attacker }));
const withClause = (name: string) => ({ clauses: [name], points: { [DAVION]: 4 } });
const rightsWith =
  (name: string): Look =>
  (rules) =>
    signed({ rules, attacker: withClause(name) }).mission.contracts[0].salvageRights;
const wreckRolling = (roll: number) => ({ a: { fate: 'wrecked' as const, rescueRolls: [roll] } });
const rescuing =
  (a: UnitSketch, roll: number): Look =>
  (rules) => {
    const side = { units: { a }, results: wreckRolling(roll) };
    return pilotIn(settled(rules, side, { fieldHeldBy: 'nobody' }), 'a-crew').status;
  };
const five = { units: { a: {}, b: {}, c: {}, d: {}, e: {} } };

const MISSIONS: Effect[] = [
  ['founding.funds', 77, (rules) => founded(rules).company.treasury, 77],
  [
    'founding.crews',
    [{ count: 1, gunnery: 2, piloting: 3, commander: true }],
    (rules) => founded(rules).pilots.map(({ gunnery, piloting }) => [gunnery, piloting]),
    [[2, 3]],
  ],
  ['missions.maxUnits', 4, signing(five), 'force_too_large'],
  [
    'missions.defenderHoldsField',
    ['assassination'],
    (rules) =>
      ['escort' as const, 'assassination' as const].map((type) =>
        verdictOn(() => battleOf({ rules, type })),
      ),
    ['invalid_report', 'allowed'],
  ],
  [
    'missions.bothMaySucceed',
    false,
    (rules) => needsOrganizer(rules, battleOf({ rules, defender: { outcome: 'success' } })),
    true,
  ],
  [
    'missions.battleValueBySkill',
    true,
    (rules) => {
      const attacker = { units: { a: { battleValue: 1000, crew: { gunnery: 3, piloting: 4 } } } };
      return [1319, 1320].map((maxBattleValue) =>
        verdictOn(() =>
          signed({ rules, maxBattleValue, attacker, defender: { guest: 'Pirates' } }),
        ),
      );
    },
    ['force_too_large', 'allowed'],
  ],
  ...SIZES.map((size): Effect => {
    return [
      `missions.defaultPay.${size}`,
      77,
      (rules) => proposal({ rules, size }).contracts[0].pay,
      77,
    ];
  }),
  ...SIZES.map((size): Effect => {
    return [`missions.defaultTons.${size}`, 77, (rules) => proposal({ rules, size }).maxTons, 77];
  }),
  ['missions.earlyRecall', true, signing({ units: { a: { gamesOut: 2 } } }), 'allowed'],
  ...Object.keys(RULES.clauses).map((name): Effect => {
    return [`clauses.${name}.points`, 5, signing(withClause(name)), 'clauses_not_earned'];
  }),
  ['clauses.half_salvage.salvageRights', 100, rightsWith('half_salvage'), 100],
  ['clauses.full_salvage.salvageRights', 50, rightsWith('full_salvage'), 50],
];

const SKILLS_RATED = { green: 5, regular: 4, veteran: 3, elite: 2 };

const PAY_AND_UPKEEP: Effect[] = [
  ...OUTCOMES.map((outcome): Effect => {
    return [`pay.percent.${outcome}`, 10, posted('contract_pay', { outcome }), [450_000]];
  }),
  // The force cost 1,000,000 of the 4,500,000 needed, so it keeps 2/9 of its pay.
  ['pay.fullPayForcePercent', 100, posted('light_force'), [-3_500_000]],
  // 750,000 in cash, 4,500,000 of pay and a unit that sells for 750,000 fall 24,000,000 short.
  ['pay.reliefPercent', 10, posted('relief', { treasury: 750_000 }), [2_400_000]],
  ['pay.clubBonus', 77, posted('club_bonus', {}, { atClub: true }), [77]],
  ['pay.paintedBonus', 77, posted('painted_bonus', { painted: true }), [77]],
  [
    'clauses.premium_pay.payBonusPercent',
    1,
    posted('clause_bonus', withClause('premium_pay')),
    [45_000],
  ],
  ['factionPoints.floor', -1, posted('mission_result', { outcome: 'failure' }), [-1]],
  ...SIZES.flatMap((size): Effect[] => {
    const path = `factionPoints.change.${size}`;
    const defended: Look = (rules) => {
      const { defender } = play({ rules, size, defender: { outcome: 'success' } });
      return amountsIn(defender.finish(), 'mission_result');
    };
    return [
      [`${path}.attackerSuccess`, 9, posted('mission_result', {}, { size }), [9]],
      [`${path}.defenderSuccess`, 9, defended, [9]],
      [`${path}.failure`, -4, posted('mission_result', { outcome: 'failure' }, { size }), [-4]],
      [`${path}.draw`, 9, posted('mission_result', { outcome: 'draw' }, { size }), [9]],
    ];
  }),
  ['upkeep.transportPerTon', 7, posted('transport'), [-350]],
  [
    'clauses.free_transport.transportCoverPercent',
    10,
    posted('transport_cover', withClause('free_transport')),
    [5_000],
  ],
  ['upkeep.maintenancePercent', 0.25, posted('maintenance'), [-2_500]],
  ...RATINGS.map((rating): Effect => {
    const crew = { gunnery: SKILLS_RATED[rating], piloting: SKILLS_RATED[rating] };
    return [`upkeep.salary.${rating}`, 77, posted('salary', { units: { a: { crew } } }), [-77]];
  }),
];

const DAMAGE_OF = {
  light: { armorDamaged: true },
  moderate: { internalDamaged: true },
  heavy: { locationsLost: 1 },
  wrecked: { wrecked: true },
};

const UNITS: Effect[] = [
  ...DAMAGE_CATEGORIES.flatMap((category): Effect[] => {
    const [path, damage] = [`repairs.categories.${category}`, DAMAGE_OF[category]];
    return [
      [`${path}.percent`, 7, repairing(damage), [-70_000]],
      [`${path}.gamesOut`, 7, (rules) => unitIn(repaired(rules, damage), 'a').gamesOut, 7],
    ];
  }),
  ['repairs.engineHitPercent', 7, repairing({ engineHits: 2 }), [-140_000]],
  ['repairs.gyroHitPercent', 7, repairing({ gyroHits: 2 }), [-140_000]],
  ['repairs.motiveHitPercent', 7, repairing({ motiveHits: 2 }), [-140_000]],
  [
    'salvage.unclaimedWrecks',
    'returned',
    posted('repair', { results: wreckRolling(6) }, { fieldHeldBy: 'defender' }),
    [-400_000],
  ],
  ['market.salePercent', 60, selling({}), [600_000]],
  ['market.scrapPercent', 50, selling({ damage: { wrecked: true } }), [500_000]],
  ['market.bannedTech', ['mixed'], buying({ designId: 'clanSentry' }), 'allowed'],
  ['market.bannedTypes', ['vehicle'], buying({ designId: 'tank' }), 'tech_banned'],
  [
    'factionPoints.purchaseValue',
    1,
    (rules) => amountsIn(bought(rules, { designId: 'mech', faction: DAVION, factionPoints: 1 })),
    [-999_999, -1],
  ],
  [
    'factions',
    [{ name: DAVION, aliases: ['Suns'], groups: [] }],
    buying({ designId: 'mech', faction: 'Suns', factionPoints: 1 }),
    'faction_does_not_sell',
  ],
  [
    'market.unlistedSoldBy',
    'anyone',
    (rules) => {
      const purchase = { designId: 'mech', faction: DAVION, factionPoints: 1 };
      const designs = [design('mech', { factions: [] })];
      return verdictOn(() => buyUnit(owning(rules), purchase, lookups({ designs })));
    },
    'allowed',
  ],
  [
    'market.maxYear',
    3085,
    (rules) =>
      [null, 3085, 3086].flatMap((year) => {
        const [books, designId, designs] = [owning(rules), 'mechM2', [design('mechM2', { year })]];
        return [
          verdictOn(() => buyUnit(books, { designId }, lookups({ designs }))),
          verdictOn(() => upgradeUnit(books, { unitId: 'a', designId }, designs)),
        ];
      }),
    ['allowed', 'allowed', 'allowed', 'allowed', 'design_unavailable', 'design_unavailable'],
  ],
  ['deals.trades', 'open', (rules) => needsApproval(rules, { kind: 'sale' } as Deal), false],
  ['deals.trades', 'off', (rules) => verdictOn(() => assertTradesOn(rules)), 'trades_off'],
  ['upgrades.markupPercent', 0.5, upgrading(1_000_000), [-402_000]],
  ['upgrades.minimumPercent', 10, upgrading(1_400_000), [-140_000]],
  ['deals.approvalAbove', 9, (rules) => needsApproval(rules, { price: 10 } as Deal), true],
];

const CREWS: Effect[] = [
  ['rescue.target', 6, rescuing({}, 5), 'captive'],
  ['rescue.targetWithProbe', 2, rescuing({ activeProbe: true }, 2), 'active'],
  [
    'rescue.persuadeTarget',
    4,
    (rules) => {
      const owner = company({ rules, pilots: { p: { status: 'captive', givenUp: true } } });
      return persuade({ owner, captor: company({ rules, id: 'blue' }) }, 'p', 4).joined;
    },
    true,
  ],
  ['skills.participationPoints', 3, posted('participation'), [3]],
  ['skills.excellencePoints', 2, posted('bonus', { ...five, outcome: 'draw' }), [1, 1]],
  ...SIZES.map((size): Effect => {
    return [`skills.raidPoints.${size}`, 4, posted('bonus', five, { size }), [1, 1, 1, 1, 1]];
  }),
  // Gunnery would open a gap of 2, so piloting, at 4 points, is the dearest legal step.
  ['skills.maxGap', 1, posted('training', { pilots: { p: { skillPoints: 4 } } }), [-4]],
  ...SKILLS.flatMap((skill) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((level): Effect => {
      const pilots = { p: { gunnery: level + 1, piloting: level + 1, skillPoints: 99 } };
      const look: Look = (rules) =>
        amountsIn(train(company({ rules, pilots }), { pilotId: 'p', skill }));
      return [`skills.costToReach.${skill}.${level}`, 77, look, [-77]];
    }),
  ),
  ['recruiting.fee', 77, (rules) => amountsIn(hired(rules)), [-77]],
  ...SKILLS.map((skill): Effect => {
    const look: Look = (rules) => {
      const troops = bought(rules, { designId: 'platoon' }).pilots.at(-1);
      return [pilotIn(hired(rules), 'kit')[skill], troops?.[skill]];
    };
    return [`recruiting.${skill}`, 7, look, [7, 7]];
  }),
  [
    'recruiting.patienceGames',
    1,
    (rules) => pilotIn(settled(rules, { pilots: { p: {} } }), 'p').status,
    'departed',
  ],
  [
    'recruiting.neverSeatedLeave',
    false,
    (rules) => {
      const pilots = { benched: {}, unseated: { hadSeat: true } };
      const books = company({ rules, gamesPlayed: 3, pilots });
      return Object.keys(pilots).map((id) => gamesUntilLeaving(books, pilotIn(books, id)));
    },
    [null, 0],
  ],
];

const EFFECTS = [...MISSIONS, ...PAY_AND_UPKEEP, ...UNITS, ...CREWS];

describe('a house rule', () => {
  it.each(EFFECTS)('has its effect: %s as %j', (path, value, look, seen) => {
    const patch = path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);
    expect(look(rulesWith(patch as object))).toEqual(seen);
    expect(look(RULES)).not.toEqual(seen);
  });

  it('is tried here for every value but those that govern permissions and the standings', () => {
    const tried = EFFECTS.map(([path]) => path);
    expect(Object.keys(originsOf(RULES, RULES)).filter((path) => !tried.includes(path))).toEqual([
      'missions.maxPlayerPay',
      'missions.playersSetTerms',
      'missions.gamesPerWeek',
      'market.playersMayAddDesigns',
      'standings.success',
      'standings.draw',
      'standings.failure',
      'standings.bye',
      'standings.forfeit',
      'standings.sideGames',
    ]);
  });
});
