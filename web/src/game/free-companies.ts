import type { NamedCompany, Round } from 'paymaster/api';
import { useActiveCompaniesByName } from '../session/league-reads';

/** The companies to offer for a seat: those with no table in the round, if there is one. */
export function useFreeCompanies(round: Round | undefined): NamedCompany[] {
  const seated = (round?.tables ?? [])
    .filter(({ status }) => status !== 'cancelled' && status !== 'voided')
    .flatMap(({ attackerIds, defenderIds }) => [...attackerIds, ...defenderIds]);
  return useActiveCompaniesByName().data?.filter(({ id }) => !seated.includes(id)) ?? [];
}
