import { type DesignFacts, isTroops } from '../../core/design';
import type { Fault } from '../../core/refusal';
import { spoken } from '../../core/words';

/** Defaults for a design's optional fields. */
export const UNSTATED = {
  model: null,
  motive: null,
  troopers: null,
  activeProbe: false,
  fullHeadEjection: false,
  factions: [],
  battleValue: null,
  year: null,
  mulId: null,
  banned: false,
};

/**
 * Reports `motive` or `troopers` if the design's type requires it and it is missing, or the
 * reverse.
 */
export function designFaults(design: Pick<DesignFacts, 'type' | 'motive' | 'troopers'>): Fault[] {
  const needs = { motive: design.type === 'vehicle', troopers: isTroops(design) };
  return (['motive', 'troopers'] as const)
    .filter((fact) => needs[fact] !== (design[fact] !== null))
    .map((fact) => ({
      pointer: `/${fact}`,
      detail: `${fact} ${needs[fact] ? 'is required for' : 'does not fit'} the type ${spoken(design.type)}`,
    }));
}
