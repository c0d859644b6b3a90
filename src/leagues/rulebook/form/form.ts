import { DAMAGE_CATEGORIES } from '../../../core/damage';
import { TECH_BASES, UNIT_TYPES } from '../../../core/design';
import { MISSION_TYPES, OUTCOMES, SALVAGE_RIGHTS, SIZES } from '../../../core/mission';
import { RATINGS, WORST_SKILL } from '../../../core/pilot';
import { SCORED, TRADE_POLICIES, UNCLAIMED_WRECKS, UNLISTED_SELLERS } from '../../../core/rulebook';
import type { RuleBlockDto, RulebookFormDto } from './form.dto';
import { anyOf, choicesOf, flag, name, names, number, oneOf, table, values } from './parts';

const BY_SIZE = choicesOf(SIZES);
const LEVELS = choicesOf(Array.from({ length: WORST_SKILL }, (_, level) => level).reverse());
const ON_A_DIE = { hint: 'Or more, on one die. 7 never succeeds.' };
const NONE = { blank: 'None' };

const FOUNDING: RuleBlockDto[] = [
  values('Funds', [number('founding.funds', 'Founding funds')]),
  {
    kind: 'list',
    title: 'Founding crews',
    path: 'founding.crews',
    noun: 'group',
    fields: [
      number('founding.crews.*.count', 'How many'),
      number('founding.crews.*.gunnery', 'Gunnery'),
      number('founding.crews.*.piloting', 'Piloting'),
      flag('founding.crews.*.commander', 'The commander'),
    ],
  },
];

const MISSIONS = [
  table('Default pay', BY_SIZE, [number('missions.defaultPay.*', 'C-bills')]),
  table(
    'Default tonnage',
    BY_SIZE,
    [number('missions.defaultTons.*', 'Tons a side', { blank: 'No limit' })],
    'For a mission that names no limit of its own.',
  ),
  table('Pay earned', choicesOf(OUTCOMES), [number('pay.percent.*', '% of the contract')]),
  values('Bonuses', [
    number('pay.clubBonus', 'Bonus for a club game'),
    number('pay.paintedBonus', 'Bonus for a painted force'),
  ]),
  values('Light forces and beaten companies', [
    number('pay.fullPayForcePercent', 'Force for full pay, % of the contract', {
      hint: 'A force that costs less is paid in proportion. With 0, any force is paid in full.',
    }),
    number('pay.reliefPercent', 'Relief, % of the shortfall', {
      hint: 'Paid after each game to a company that is worth less than the founding funds.',
    }),
    flag('missions.earlyRecall', 'With nothing else fit, units that sit out may deploy'),
  ]),
  values('Terms', [
    number('missions.maxUnits', 'Most units in a force'),
    number('missions.maxPlayerPay', 'Most pay without an organizer'),
    flag('missions.playersSetTerms', 'Players set pay and salvage rights'),
    anyOf(
      'missions.defenderHoldsField',
      'The defender holds the field in',
      choicesOf(MISSION_TYPES),
    ),
  ]),
  values('Fair play', [
    number('missions.gamesPerWeek', 'Games a week between two players', {
      blank: 'No limit',
      hint: 'Outside rounds. A further game takes an organizer.',
    }),
    flag('missions.bothMaySucceed', 'Both sides may succeed without an organizer'),
    flag('missions.battleValueBySkill', 'Limits count battle value adjusted for skills'),
  ]),
];

const POINTS: RuleBlockDto[] = [
  table('Faction points for a game', BY_SIZE, [
    number('factionPoints.change.*.attackerSuccess', 'Attacker wins'),
    number('factionPoints.change.*.defenderSuccess', 'Defender wins'),
    number('factionPoints.change.*.failure', 'Failure'),
    number('factionPoints.change.*.draw', 'Draw'),
  ]),
  values('Their worth', [
    number('factionPoints.floor', 'Fewest faction points'),
    number('factionPoints.purchaseValue', 'Discount for a faction point'),
  ]),
  {
    kind: 'map',
    title: 'Clauses',
    hint: 'A company needs the points with its employer, and does not spend them.',
    path: 'clauses',
    noun: 'clause',
    fields: [
      number('clauses.*.points', 'Points needed'),
      oneOf('clauses.*.salvageRights', 'Salvage rights, %', choicesOf(SALVAGE_RIGHTS), NONE),
      number('clauses.*.transportCoverPercent', 'Transport paid, %', NONE),
      number('clauses.*.payBonusPercent', 'Pay bonus, %', NONE),
    ],
  },
];

const UPKEEP = [
  table('Salary', choicesOf(RATINGS), [number('upkeep.salary.*', 'C-bills a game')]),
  values('Upkeep', [
    number('upkeep.transportPerTon', 'Transport for a ton'),
    number('upkeep.maintenancePercent', 'Maintenance, % of cost'),
  ]),
  table(
    'Repairs',
    choicesOf(DAMAGE_CATEGORIES),
    [
      number('repairs.categories.*.percent', '% of cost'),
      number('repairs.categories.*.gamesOut', 'Games out'),
    ],
    'Light is armor only, moderate is internal damage, and heavy is a location lost.',
  ),
  values('On top of that', [
    number('repairs.engineHitPercent', 'Engine hit, % of cost'),
    number('repairs.gyroHitPercent', 'Gyro hit, % of cost'),
    number('repairs.motiveHitPercent', 'Motive hit, % of cost'),
  ]),
];

const SALVAGE = [
  values('Rescue', [
    number('rescue.target', 'Roll to rescue a crew', ON_A_DIE),
    number('rescue.targetWithProbe', 'Roll with an active probe', ON_A_DIE),
    number('rescue.persuadeTarget', 'Roll to win a captive over', ON_A_DIE),
  ]),
  values('Salvage', [
    oneOf('salvage.unclaimedWrecks', 'Unclaimed wrecks', choicesOf(UNCLAIMED_WRECKS), {
      hint: 'Those on a field held by an enemy with no salvage rights.',
    }),
  ]),
];

const MARKET = [
  values('For sale', [
    number('market.maxYear', 'Last year of the era', { blank: 'Any year' }),
    anyOf(
      'market.bannedTech',
      'Banned tech',
      choicesOf(TECH_BASES, { inner_sphere: 'Inner Sphere' }),
    ),
    anyOf('market.bannedTypes', 'Banned types', choicesOf(UNIT_TYPES)),
    oneOf(
      'market.unlistedSoldBy',
      'Sellers of a design that lists none',
      choicesOf(UNLISTED_SELLERS, { nobody: 'No faction', anyone: 'Every faction' }),
      { hint: "Only a seller's points give a discount." },
    ),
    flag('market.playersMayAddDesigns', 'Players may add designs'),
  ]),
  values('Selling and upgrading', [
    number('market.salePercent', 'Sale value, % of cost', { hint: 'Less the repair bill.' }),
    number('market.scrapPercent', 'Least sale value, % of cost'),
    number('upgrades.markupPercent', 'Upgrade markup, %', { hint: 'On the rise in price.' }),
    number('upgrades.minimumPercent', 'Least upgrade price, %', { hint: 'Of the new list price.' }),
  ]),
  values('Between companies', [
    oneOf(
      'deals.trades',
      'Sales and payments',
      choicesOf(TRADE_POLICIES, { off: 'Forbidden', approved: 'Need approval', open: 'Free' }),
    ),
    number('deals.approvalAbove', 'Any deal needs approval above', { blank: 'No limit' }),
  ]),
];

const CREWS = [
  table('Skill points to reach a level', LEVELS, [
    number('skills.costToReach.gunnery.*', 'Gunnery'),
    number('skills.costToReach.piloting.*', 'Piloting'),
  ]),
  values('Skills', [
    number('skills.participationPoints', 'Skill points for taking part'),
    number('skills.excellencePoints', 'Bonus skill points for a side'),
    number('skills.maxGap', 'Widest gap between skills'),
  ]),
  table('More for a successful attacker', BY_SIZE, [number('skills.raidPoints.*', 'Skill points')]),
  values('Recruits', [
    number('recruiting.fee', "Recruit's fee"),
    number('recruiting.gunnery', "Recruit's gunnery"),
    number('recruiting.piloting', "Recruit's piloting"),
    number('recruiting.patienceGames', 'Games that a crew waits for a seat'),
    flag('recruiting.neverSeatedLeave', 'Crews that never had a seat leave too'),
  ]),
];

const STANDINGS = [
  values('What scores', [flag('standings.sideGames', 'Games outside a round score')]),
  table(
    'Standing points',
    choicesOf(SCORED, { forfeit: "The enemy's forfeit" }),
    [number('standings.*', 'Points')],
    'A closed season keeps the values that it ended with.',
  ),
];

const FACTIONS: RuleBlockDto[] = [
  {
    kind: 'list',
    title: 'Factions',
    hint: 'A faction sells a design that lists its name, an alias or one of its groups. One that the league has used cannot be renamed or removed.',
    path: 'factions',
    noun: 'faction',
    fields: [
      name('factions.*.name', 'Name'),
      names('factions.*.aliases', 'Aliases'),
      names('factions.*.groups', 'Groups'),
    ],
  },
];

/** Labels and layout for every rulebook setting, from which a client builds an editing form. */
export const RULEBOOK_FORM: RulebookFormDto = {
  origins: [
    { origin: 'campaign', label: 'Campaign', hint: "From the campaign's own rules." },
    {
      origin: 'house',
      label: 'Stand-in',
      hint: "Paymaster's, where it has no figure of the campaign's. If you have the real table, type it in.",
    },
    { origin: 'league', label: 'League', hint: 'Set by this league.' },
  ],
  sections: [
    { key: 'founding', title: 'Founding a company', blocks: FOUNDING },
    { key: 'missions', title: 'Missions and pay', blocks: MISSIONS },
    { key: 'points', title: 'Faction points and clauses', blocks: POINTS },
    { key: 'upkeep', title: 'Upkeep and repairs', blocks: UPKEEP },
    { key: 'salvage', title: 'Rescue and salvage', blocks: SALVAGE },
    { key: 'market', title: 'The market and deals', blocks: MARKET },
    { key: 'crews', title: 'Skills and recruits', blocks: CREWS },
    { key: 'standings', title: 'Standings', blocks: STANDINGS },
    { key: 'factions', title: 'Employers', blocks: FACTIONS },
  ],
};
