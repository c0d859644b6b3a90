import type { Member, NamedCompany, Rulebook, SeasonPage } from 'paymaster/api';
import { type List, type Read, useList, useRead } from '../api/read';
import { useLeague } from './league';

/** The largest page that the API gives, which holds a whole club. */
export const LARGEST_PAGE = 500;

/** The current rulebook, unless a version is given. */
export function useRulebook(version?: number): Read<Rulebook> {
  return useRead('GET /v1/leagues/{id}/rulebook', { id: useLeague().league.id, version });
}

/** Older leagues may hold two members or companies of one name. The later is shown as "Morgan (2)". */
function toldApart<Named extends { name: string }>(list: List<Named>): List<Named> {
  const seen = new Map<string, number>();
  const data = list.data?.map((each) => {
    const key = each.name.toLowerCase().replace(/\s/g, '');
    const nth = (seen.get(key) ?? 0) + 1;
    seen.set(key, nth);
    return nth === 1 ? each : { ...each, name: `${each.name} (${nth})` };
  });
  return { ...list, data };
}

/** Takes the league's id, since the host's screen is in no league. */
export function useMembers(id: string): List<Member> {
  return toldApart(useList('GET /v1/leagues/{id}/members', { id, limit: LARGEST_PAGE }));
}

export function useActiveCompanies(): List<NamedCompany> {
  const { id } = useLeague().league;
  return toldApart(
    useList('GET /v1/leagues/{id}/companies', { id, status: 'active', limit: LARGEST_PAGE }),
  );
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
