import type { Member } from 'paymaster/api';
import { type List, useList } from '../../api/read';

/** In the largest page there is, which holds a whole club. */
export function useMembers(leagueId: string): List<Member> {
  return useList('GET /v1/leagues/{id}/members', { id: leagueId, limit: 500 });
}
