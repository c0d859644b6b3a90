import { canonical } from '../../core/canonical';
import { isRecord } from '../../core/records';
import { PRESETS, RECOMMENDED, type Rulebook } from '../../core/rulebook';

export const ORIGINS = ['campaign', 'house', 'league'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface RuleChange {
  path: string;
  from: unknown;
  to: unknown;
}

/**
 * Settings whose defaults are placeholders, because the campaign's own tables are not available. A
 * path includes everything under it.
 */
const HOUSE_PATHS = [
  'founding.funds',
  'missions.defaultPay',
  'missions.defaultTons',
  'missions.earlyRecall',
  'missions.maxPlayerPay',
  'pay.percent.draw',
  'pay.fullPayForcePercent',
  'pay.reliefPercent',
  'factionPoints.change',
  'clauses',
  'upkeep.salary',
  'repairs',
  'salvage',
  'market.salePercent',
  'market.scrapPercent',
  'market.playersMayAddDesigns',
  'market.unlistedSoldBy',
  'market.maxYear',
  'missions.playersSetTerms',
  'missions.gamesPerWeek',
  'missions.bothMaySucceed',
  'missions.battleValueBySkill',
  'recruiting.neverSeatedLeave',
  'skills.costToReach',
  'deals',
  'standings',
  'factions',
];

/** Exceptions to `HOUSE_PATHS`: values that do come from the campaign. */
const CAMPAIGN_VALUES: Partial<Record<string, unknown>> = {
  'skills.costToReach.piloting.4': 4,
  'recruiting.neverSeatedLeave': false,
};

/** Every value by its dotted path. A list is one value. */
function valuesOf(branch: object, prefix = ''): [string, unknown][] {
  return Object.entries(branch).flatMap(([key, value]): [string, unknown][] =>
    isRecord(value) ? valuesOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** A setting missing from either rulebook is reported as null there. */
export function changesBetween(before: Rulebook, after: Rulebook): RuleChange[] {
  const [old, now] = [new Map(valuesOf(before)), new Map(valuesOf(after))];
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((path) => ({ path, from: old.get(path) ?? null, to: now.get(path) ?? null }))
    .filter(({ from, to }) => canonical(from) !== canonical(to));
}

/** A value is the league's own where it differs from the preset that the league began with. */
export function originsOf(first: Rulebook, rules: Rulebook): Record<string, Origin> {
  // `maxYear` is chosen when the league is created, so it never counts as part of the preset.
  const preset = { ...first, market: { ...first.market, maxYear: null } };
  const changed = changesBetween(preset, rules).map(({ path }) => path);
  return Object.fromEntries(
    valuesOf(rules).map(([path, value]) => [
      path,
      changed.includes(path) ? 'league' : presetOrigin(path, value),
    ]),
  );
}

/** Where a rulebook differs from the recommended one, but for what the league has chosen itself. */
export function recommendedChanges(first: Rulebook, rules: Rulebook): RuleChange[] {
  const origins = originsOf(first, rules);
  return changesBetween(rules, PRESETS[RECOMMENDED]).filter(
    ({ path }) => path in origins && origins[path] !== 'league',
  );
}

function presetOrigin(path: string, value: unknown): Origin {
  const isHouse = HOUSE_PATHS.some((house) => path === house || path.startsWith(`${house}.`));
  return isHouse && CAMPAIGN_VALUES[path] !== value ? 'house' : 'campaign';
}
