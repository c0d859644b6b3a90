import type { NamedCompany, NewRound, TablePlan } from 'paymaster/api';
import { type Read, useRead } from '../../api/read';
import { useDraft } from '../../kit/stored';
import { useLeague } from '../../session/league';

/** Sweden writes a date as the API does, and this one is the hall's own, not UTC's. */
export const today = (): string => new Date().toLocaleDateString('sv-SE');

/** The night being planned. One that was left unstarted is not offered on another day. */
export function usePlan(): [NewRound, (plan: NewRound) => void, () => void] {
  const blank: NewRound = { playedOn: today(), size: 'medium', companyIds: [] };
  return useDraft(`night:${useLeague().league.id}:${today()}`, blank);
}

export function useCompanies(): Read<NamedCompany[]> {
  const { id } = useLeague().league;
  const read = useRead('GET /v1/leagues/{id}/companies', { id, status: 'active', limit: 500 });
  return { ...read, data: read.data?.items.toSorted((a, b) => a.name.localeCompare(b.name)) };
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
