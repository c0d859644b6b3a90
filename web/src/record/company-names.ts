import { useRead } from '../api/read';
import { useLeague } from '../session/league';

export function useCompanyNames(): (id: string | null) => string {
  const { data } = useRead('GET /v1/leagues/{id}/companies', {
    id: useLeague().league.id,
    limit: 500,
  });
  return (id) => data?.items.find((company) => company.id === id)?.name ?? (id ? '…' : 'A guest');
}
