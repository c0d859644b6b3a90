import type { Design } from '../core/design';
import { Refusal } from '../core/refusal';
import type { Faction, Rulebook } from '../core/rulebook';
import { matchKey } from '../core/words';

export function findFaction(rules: Rulebook, name: string): Faction | undefined {
  const key = matchKey(name);
  return rules.factions.find((faction) => namesOf(faction).includes(key));
}

export function factionNamed(rules: Rulebook, name: string): Faction {
  const faction = findFaction(rules, name);
  if (faction) return faction;
  const known = rules.factions.map((each) => each.name).join(', ');
  throw new Refusal('unknown_faction', `There is no faction "${name}". The league has: ${known}`);
}

export function namesOf(faction: Faction): string[] {
  return [faction.name, ...faction.aliases].map(matchKey);
}

/** Stands for any part in brackets after a name. */
const ANY_PART = ' (*)';

/**
 * A faction sells a design when one of its seller keys is among the design's listing keys.
 * Keys let the catalog's SQL search by the same rule that the market applies.
 */
export function sellerKeys(faction: Faction): string[] {
  return [...namesOf(faction), ...faction.groups.map(matchKey), matchKey(faction.name) + ANY_PART];
}

export function listingKeys({ factions }: Pick<Design, 'factions'>): string[] {
  return factions.map(matchKey).flatMap((key) => {
    const bracket = key.search(/[([]/);
    const hasPart = bracket > 0 && /[)\]]$/.test(key);
    return hasPart ? [key, key.slice(0, bracket).trimEnd() + ANY_PART] : [key];
  });
}

export function sells(faction: Faction, design: Design): boolean {
  const listed = listingKeys(design);
  return sellerKeys(faction).some((key) => listed.includes(key));
}
