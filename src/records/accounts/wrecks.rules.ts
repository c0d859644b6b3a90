import { canonical } from '../../core/canonical';
import type { Mission } from '../../core/mission';
import type { Unit } from '../../core/unit';
import { type ListedWreck, listedWrecksOf } from '../../salvage/consequences.rules';
import type { PlayedGame } from './game-log.rules';

/** A guest's wreck, and its unit if one has been made. */
export interface MatchedWreck extends ListedWreck {
  unit: Unit | undefined;
}

/** Every wreck so far: those in the latest report, and those that an amendment took out. */
interface Known {
  listed: MatchedWreck[];
  removed: MatchedWreck[];
}

/**
 * The claimed wrecks of a game's report, each with its unit. A report gives its wrecks no ids, so
 * each is followed from one version to the next.
 */
export function matchWrecks(game: PlayedGame): MatchedWreck[] {
  if (game.mission.state === 'voided') return [];
  const { listed } = [...game.earlier, game.mission].reduce<Known>(
    (known, version) => follow(game, known, version),
    { listed: [], removed: [] },
  );
  return listed.filter(({ isClaimed }) => isClaimed);
}

function follow({ rules, wrecks: units }: PlayedGame, known: Known, version: Mission): Known {
  const wrecks = listedWrecksOf(rules, version);
  const before = [...known.listed, ...known.removed];
  const pairs = pairUp(wrecks, known);
  // Units were made in the order in which their wrecks were first claimed.
  const spare = units.filter((unit) => !before.some((each) => each.unit === unit));
  const takeSpare = ({ wreck, isClaimed }: ListedWreck): Unit | undefined => {
    const place = isClaimed ? spare.findIndex(({ designId }) => designId === wreck.designId) : -1;
    return place < 0 ? undefined : spare.splice(place, 1)[0];
  };
  return {
    listed: wrecks.map((each) => ({ ...each, unit: pairs.get(each)?.unit ?? takeSpare(each) })),
    removed: before.filter((each) => ![...pairs.values()].includes(each)),
  };
}

/** Pairs each wreck with a known one of its design, the most alike first. */
function pairUp(wrecks: readonly ListedWreck[], known: Known): Map<ListedWreck, MatchedWreck> {
  const candidates = wrecks.flatMap((now) =>
    [...known.listed, ...known.removed]
      .filter((old) => old.wreck.designId === now.wreck.designId)
      .map((old) => ({ now, old, likeness: likeness(now, old, known.listed.includes(old)) })),
  );
  const pairs = new Map<ListedWreck, MatchedWreck>();
  for (const { now, old } of candidates.sort((one, other) => other.likeness - one.likeness)) {
    if (!pairs.has(now) && ![...pairs.values()].includes(old)) pairs.set(now, old);
  }
  return pairs;
}

/** A score of how alike two wrecks are. Each test in the list outweighs all those after it together. */
function likeness(now: ListedWreck, old: ListedWreck, isStillListed: boolean): number {
  const stateOf = ({ wreck }: ListedWreck): string => canonical([wreck.fate, wreck.damage]);
  const signs = [
    now.wreck.name !== null && now.wreck.name === old.wreck.name,
    isStillListed,
    canonical(now.wreck) === canonical(old.wreck),
    now.claimant.companyId === old.claimant.companyId,
    stateOf(now) === stateOf(old),
    now.position === old.position,
  ];
  return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
}
