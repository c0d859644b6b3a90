import { fitUnits } from '../../companies/units/deployment.rules';
import type { Company } from '../../core/company';
import type { Mission } from '../../core/mission';
import type { Pilot } from '../../core/pilot';
import { groupBy } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import type { Round } from '../../core/season';
import type { Unit } from '../../core/unit';
import { counted } from '../../core/words';

export const PAIRING_WARNINGS = ['round_unplayed', 'nothing_to_field'] as const;

/** Something that an organizer should know before a round begins, though it may begin all the same. */
export interface PairingWarning {
  code: (typeof PAIRING_WARNINGS)[number];
  detail: string;
  companyId: string | null;
}

export function unplayedWarnings(
  earlier: readonly Round[],
  unconfirmed: readonly Mission[],
): PairingWarning[] {
  return earlier.flatMap(({ id, number }): PairingWarning[] => {
    const { length } = unconfirmed.filter(({ roundId }) => roundId === id);
    const detail = `Round ${number} still has ${counted(length, 'table')} with no result, which this pairing cannot count`;
    return length === 0 ? [] : [{ code: 'round_unplayed', detail, companyId: null }];
  });
}

export function forceWarnings(
  rules: Rulebook,
  companies: readonly Company[],
  units: readonly Unit[],
  crews: readonly Pilot[],
): PairingWarning[] {
  const unitsOf = groupBy(units, ({ companyId }) => companyId);
  const crewsOf = groupBy(crews, ({ companyId }) => companyId);
  const fitIn = (id: string): Unit[] =>
    fitUnits({ rules, units: unitsOf.get(id) ?? [], pilots: crewsOf.get(id) ?? [] });
  return companies
    .filter(({ id }) => fitIn(id).length === 0)
    .map(({ id, name }) => ({
      code: 'nothing_to_field',
      detail: `${name} has no unit that is fit to deploy`,
      companyId: id,
    }));
}
