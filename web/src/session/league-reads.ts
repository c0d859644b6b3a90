import type { Member, NamedCompany, Rulebook, SeasonPage } from 'paymaster/api';
import { type List, type Read, useList, useRead } from '../api/read';
import { useLeague } from './league';

/** The largest page that the API gives, which holds a whole club. */
export const LARGEST_PAGE = 500;

/** The current rulebook, unless a version is given. */
export function useRulebook(version?: number): Read<Rulebook> {
  return useRead('GET /v1/leagues/{id}/rulebook', { id: useLeague().league.id, version });
}

/** Takes the league's id, since the host's screen is in no league. */
export function useMembers(id: string): List<Member> {
  return useList('GET /v1/leagues/{id}/members', { id, limit: LARGEST_PAGE });
}

export function useActiveCompanies(): List<NamedCompany> {
  const { id } = useLeague().league;
  return useList('GET /v1/leagues/{id}/companies', { id, status: 'active', limit: LARGEST_PAGE });
}

export function useActiveCompaniesByName(): Read<NamedCompany[]> {
  const read = useActiveCompanies();
  return { ...read, data: read.data?.toSorted((a, b) => a.name.localeCompare(b.name)) };
}

/** The league's seasons, the current one first. */
export function useSeasons(): Read<SeasonPage> {
  const { id } = useLeague().league;
  return useRead('GET /v1/leagues/{id}/seasons', { id, order: 'desc', limit: LARGEST_PAGE });
}
