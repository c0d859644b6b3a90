import type { Member, NamedCompany } from 'paymaster/api';
import { type List, useList } from '../../api/read';

/** The largest page that the API gives, which holds a whole club. */
const limit = 500;

export function useMembers(id: string): List<Member> {
  return useList('GET /v1/leagues/{id}/members', { id, limit });
}

export function useActiveCompanies(id: string): List<NamedCompany> {
  const companies = useList('GET /v1/leagues/{id}/companies', { id, limit });
  return { ...companies, data: companies.data?.filter(({ status }) => status === 'active') };
}
