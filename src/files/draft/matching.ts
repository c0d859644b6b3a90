import type { ForceUnit, Side } from '../../core/mission';
import { matchKey } from '../../core/words';
import type { Entity } from '../mul/mul';
import { type Named, NameIndex } from '../reading/design-names';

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
 * `leagueUnitIds` are the ids in the file that are the league's; those are never taken by name.
 */
export function matchUnits(
  entities: readonly Entity[],
  fielded: readonly Fielded[],
  leagueUnitIds: ReadonlySet<string>,
): { matches: Match[]; strays: Stray[] } {
  const matches: Match[] = [];
  const isFree = (unit: Fielded): boolean => !matches.some((match) => match.unit === unit);
  const isOpen = (entity: Entity): boolean => !matches.some((match) => match.entity === entity);
  const withId = (entity: Entity): Fielded | undefined =>
    fielded.find(({ unitId }) => unitId === entity.externalId);

  for (const entity of entities) {
    const unit = withId(entity);
    if (unit && isFree(unit)) matches.push({ entity, unit, byId: true });
  }

  const names = new NameIndex(fielded);
  const namesakes = (entity: Entity): Fielded[] =>
    leagueUnitIds.has(entity.externalId ?? '') ? [] : names.find(entity).found.filter(isFree);
  for (const fits of [sameCrewId, sameCrewName, () => true]) {
    const claims = entities
      .filter(isOpen)
      .map((entity) => ({ entity, units: namesakes(entity).filter((unit) => fits(entity, unit)) }));
    for (const unit of fielded) {
      const [claim, rival] = claims.filter(({ units }) => units.includes(unit));
      if (claim?.units.length === 1 && !rival) {
        matches.push({ entity: claim.entity, unit, byId: false });
      }
    }
  }

  const strays = entities.filter(isOpen).map((entity): Stray => {
    if (withId(entity)) return { entity, code: 'repeated' };
    return { entity, code: namesakes(entity).length > 0 ? 'ambiguous' : 'not_in_force' };
  });
  return { matches, strays };
}

function sameCrewId({ crew }: Entity, { pilotId }: Fielded): boolean {
  return crew?.externalId === pilotId;
}

function sameCrewName({ crew }: Entity, { pilotName }: Fielded): boolean {
  return matchKey(crew?.name ?? '') === matchKey(pilotName);
}
