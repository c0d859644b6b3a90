import { designName } from '../../core/design';
import type { ForceUnit, Side } from '../../core/mission';
import { distinct, groupBy } from '../../core/records';
import type { Unit } from '../../core/unit';
import { bare, matchKey, wordsOf } from '../../core/words';
import { NameIndex } from '../../leagues/designs/name-index';
import type { Named } from '../../leagues/designs/names.rules';
import { givingWay } from '../../store/give-way';
import type { Entity } from '../mul/mul';

/** A unit of a signed force. */
export interface Fielded extends ForceUnit, Named {
  side: Side;
}

export interface Match {
  entity: Entity;
  unit: Fielded;
  byId: boolean;
}

export const UNMATCHED_CODES = ['not_in_force', 'ambiguous', 'repeated'] as const;

export interface Stray {
  entity: Entity;
  code: (typeof UNMATCHED_CODES)[number];
}

/**
 * Pairs a file's units with the forces': by id, and then by a name that fits just one of each.
 * `ownIds` has our id for each that is known to be the league's; those are never taken by name.
 */
export async function matchUnits(
  entities: readonly Entity[],
  fielded: readonly Fielded[],
  ownIds: ReadonlyMap<Entity, string>,
): Promise<{ matches: Match[]; strays: Stray[] }> {
  const matches: Match[] = [];
  const isFree = (unit: Fielded): boolean => !matches.some((match) => match.unit === unit);
  const isOpen = (entity: Entity): boolean => !matches.some((match) => match.entity === entity);
  const withId = (entity: Entity): Fielded | undefined =>
    fielded.find(({ unitId }) => unitId === ownIds.get(entity));

  for (const entity of entities) {
    const unit = withId(entity);
    if (unit && isFree(unit)) matches.push({ entity, unit, byId: true });
  }

  const names = await NameIndex.of(fielded);
  const namesakes = (entity: Entity): Fielded[] =>
    ownIds.has(entity) ? [] : names.find(entity).found.filter(isFree);
  for (const fits of [sameCrewId, sameCrewName, crewNameWithin, () => true]) {
    const claims = [];
    for await (const entity of givingWay(entities.filter(isOpen))) {
      claims.push({ entity, units: namesakes(entity).filter((unit) => fits(entity, unit)) });
    }
    for (const unit of fielded) {
      const [claim, rival] = claims.filter(({ units }) => units.includes(unit));
      if (claim?.units.length === 1 && !rival) {
        matches.push({ entity: claim.entity, unit, byId: false });
      }
    }
  }

  const strays: Stray[] = [];
  for await (const entity of givingWay(entities.filter(isOpen))) {
    const byName = namesakes(entity).length > 0 ? 'ambiguous' : 'not_in_force';
    strays.push({ entity, code: withId(entity) ? 'repeated' : byName });
  }
  return { matches, strays };
}

/**
 * Finds the league's units in a file: by our id, or else by a tool's. Another company or program may use the
 * same `externalId`, so that counts only if it is one unit's, of the same design, and is in the file once.
 */
export function ownIdsIn(entities: readonly Entity[], units: readonly Unit[]): Map<Entity, string> {
  const ours = new Set<string | null>(units.map(({ id }) => id));
  const tagOf = (id: string | null, named: Named): string | null =>
    id && `${id.toLowerCase()} ${bare(designName(named))}`;
  const tagged = groupBy(units, (unit) => tagOf(unit.externalId, unit));
  const listed = groupBy(entities, (entity) => tagOf(entity.externalId, entity));
  return new Map(
    entities.flatMap((entity): [Entity, string][] => {
      const tag = tagOf(entity.externalId, entity);
      const isOnce = tag !== null && listed.get(tag)?.length === 1;
      const byTool = (isOnce ? tagged.get(tag) : [])?.map(({ id }) => id) ?? [];
      const claims = ours.has(entity.paymasterId)
        ? [entity.paymasterId]
        : [entity.externalId, ...byTool];
      const [id, other] = distinct(claims).filter((each) => ours.has(each));
      return id && !other ? [[entity, id]] : [];
    }),
  );
}

/** Two companies' tools may give their crews the same id, which then identifies neither. */
export function withoutSharedCrewIds(entities: readonly Entity[]): Entity[] {
  const holders = groupBy(entities, ({ crew }) => crew?.externalId);
  return entities.map((entity) => {
    const { crew } = entity;
    const isShared = crew && holders.get(crew.externalId)?.length !== 1;
    return isShared ? { ...entity, crew: { ...crew, externalId: null } } : entity;
  });
}

function sameCrewId({ crew }: Entity, { pilotId }: Fielded): boolean {
  return crew?.externalId === pilotId;
}

function sameCrewName({ crew }: Entity, { pilotName }: Fielded): boolean {
  return matchKey(crew?.name ?? '') === matchKey(pilotName);
}

/** MekHQ puts a rank before a name, and may put a callsign inside it. Either name may have them. */
function crewNameWithin({ crew }: Entity, { pilotName }: Fielded): boolean {
  const names = [wordsOf(crew?.name ?? ''), wordsOf(pilotName)];
  const [short = [], long = []] = names.sort((a, b) => a.length - b.length);
  const found = long.reduce((count, word) => count + Number(word === short[count]), 0);
  return short.length > 0 && found === short.length;
}
