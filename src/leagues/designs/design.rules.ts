import { type DesignFacts, isTroops } from '../../core/design';
import type { Fault } from '../../core/refusal';
import { spoken } from '../../core/words';

/** What a design has for each fact that nobody gave. */
export const UNSTATED = {
  model: null,
  motive: null,
  troopers: null,
  activeProbe: false,
  fullHeadEjection: false,
  factions: [],
  battleValue: null,
  year: null,
  banned: false,
};

/** What a design lacks for its type, or has that its type cannot. */
export function designFaults(design: Pick<DesignFacts, 'type' | 'motive' | 'troopers'>): Fault[] {
  const needs = { motive: design.type === 'vehicle', troopers: isTroops(design) };
  return (['motive', 'troopers'] as const)
    .filter((fact) => needs[fact] !== (design[fact] !== null))
    .map((fact) => ({
      pointer: `/${fact}`,
      detail: `${fact} ${needs[fact] ? 'is required for' : 'does not fit'} the type ${spoken(design.type)}`,
    }));
}
