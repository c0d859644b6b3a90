import { NameIndex } from '../../leagues/designs/name-index';
import { givingWay } from '../../store/give-way';
import type { Entity, Kill } from '../mul/mul';

/** How the label of somebody on foot begins. */
const ON_FOOT = /^(?:Me(?:ch|k)Warrior|Pilot|Vehicle Crew|Spacecraft Crew)\b/i;
const MOST_ENDINGS = 8;

export interface Victims {
  /** The units that were destroyed, each with its killer's `externalId` where that is certain. */
  killers: Map<Entity, string | null>;
  /** The units that a kill with no killer may mean: they were destroyed, or cannot get away. */
  stopped: Set<Entity>;
  /** Kills that fit no unit, or several. */
  unplaced: Kill[];
}

/** A kill names its victim only by a label: the design, perhaps "#2" or "ID:7", and "(Player)". */
export async function victimsOf(
  kills: readonly Kill[],
  enemies: readonly Entity[],
): Promise<Victims> {
  const names = await NameIndex.of(
    enemies.map((entity) => ({ ...entity, entity, type: undefined })),
  );
  const victims: Victims = { killers: new Map(), stopped: new Set(), unplaced: [] };
  const groups = new Map<Entity, { namesakes: Entity[]; kills: Kill[] }>();
  for await (const kill of givingWay(kills)) {
    const tried = namesIn(kill.label).map((chassis) => names.find({ chassis, model: null }));
    const best =
      tried.find(({ loosely }) => !loosely) ?? tried.find(({ found }) => found.length > 0);
    const namesakes = best?.found.map(({ entity }) => entity) ?? [];
    const [first] = namesakes;
    if (!first) {
      if (kill.killer !== null && !ON_FOOT.test(kill.label)) victims.unplaced.push(kill);
      continue;
    }
    const group = groups.get(first) ?? { namesakes, kills: [] };
    groups.set(first, group);
    group.kills.push(kill);
  }
  for await (const group of givingWay(groups.values())) {
    shareOut(victims, group.kills, group.namesakes);
  }
  return victims;
}

/**
 * The possible design names in a label: the whole label, then the label cut at each possible
 * suffix, longest first.
 */
function namesIn(label: string): string[] {
  const cuts = [...label.matchAll(/ (?:\(|#\d|ID:\d)/g)].slice(0, MOST_ENDINGS);
  return [label, ...cuts.map(({ index }) => label.slice(0, index)).reverse()];
}

function shareOut(victims: Victims, kills: Kill[], namesakes: Entity[]): void {
  const { killers, stopped, unplaced } = victims;
  const left = new Set(namesakes.filter(({ section }) => section !== 'retreated'));
  const open: Kill[] = [];
  const ofOnePlayer =
    new Set(kills.map(({ label }) => label.slice(label.lastIndexOf('(')))).size === 1;
  for (const kill of kills) {
    const victim = numbered(kill, namesakes, ofOnePlayer);
    if (!victim || !left.delete(victim)) open.push(kill);
    else if (kill.killer !== null) killers.set(victim, kill.killer);
    else stopped.add(victim);
  }
  const made = open.filter(({ killer }) => killer !== null);
  if (made.length < open.length) for (const each of left) stopped.add(each);
  // Identical units without numbers are told apart by damage, if exactly as many are damaged as
  // were destroyed. A twin listed with killer None is damaged too, which rules this out.
  const signs = made.length === open.length ? [isDamaged, isBroken] : [];
  const fallen = [() => true, ...signs]
    .map((shows) => [...left].filter(shows))
    .find(({ length }) => length === made.length);
  const [killer = null, rival] = new Set(made.map((kill) => kill.killer));
  if (!fallen) unplaced.push(...made);
  for (const victim of fallen ?? []) killers.set(victim, rival === undefined ? killer : null);
}

/** "ID:7" is a unit's number in the game. "#2" is a player's second of that design, in the order of those numbers. */
function numbered({ label }: Kill, namesakes: Entity[], ofOnePlayer: boolean): Entity | undefined {
  const id = / ID:(\d+)/.exec(label)?.[1];
  if (id !== undefined) return namesakes.find(({ gameId }) => gameId === id);
  if (!ofOnePlayer || namesakes.some(({ gameId }) => gameId === null)) return undefined;
  const place = Number(/ #(\d+)/.exec(label)?.[1] ?? 1);
  const victim = namesakes.toSorted((a, b) => Number(a.gameId) - Number(b.gameId))[place - 1];
  return victim && isDamaged(victim) ? victim : undefined;
}

function isBroken({ section, locations, crew, integrity }: Entity): boolean {
  const lostCrew = crew !== null && (crew.dead || crew.ejected);
  return (
    section === 'devastated' ||
    lostCrew ||
    integrity === 0 ||
    locations.some(({ destroyed }) => destroyed)
  );
}

function isDamaged(entity: Entity): boolean {
  return (
    isBroken(entity) ||
    entity.locations.some(({ armorDamaged, internal }) => armorDamaged || internal !== null)
  );
}
