import type { NamedCompany, NewRound, TablePlan } from 'paymaster/api';
import type { Read } from '../../api/read';
import { useDraft } from '../../kit/stored';
import { useLeague } from '../../session/league';
import { useActiveCompanies } from '../league/everyone';

/** The local date. The Swedish format is YYYY-MM-DD, as the API wants it. */
const today = (): string => new Date().toLocaleDateString('sv-SE');

/** The night being planned. One that was left unstarted is not offered on another day. */
export function usePlan(): [NewRound, (plan: NewRound) => void, () => void] {
  const blank: NewRound = { playedOn: today(), size: 'medium', companyIds: [] };
  return useDraft(`night:${useLeague().league.id}:${today()}`, blank);
}

/** In the alphabet's order, to be found at a glance. */
export function useCompanies(): Read<NamedCompany[]> {
  const read = useActiveCompanies(useLeague().league.id);
  return { ...read, data: read.data?.toSorted((a, b) => a.name.localeCompare(b.name)) };
}

export function nameAmong(companies: NamedCompany[], id: string): string {
  return companies.find((company) => company.id === id)?.name ?? 'A folded company';
}

/** Two companies change places. Either may be the one with the bye, which has no seat. */
export function swapped(tables: TablePlan[], one: string, other: string): TablePlan[] {
  const swap = (id: string): string => ({ [one]: other, [other]: one })[id] ?? id;
  return tables.map((table) => ({
    ...table,
    attackerIds: table.attackerIds.map(swap),
    defenderIds: table.defenderIds.map(swap),
  }));
}
