import type { CompanyOptions, Roster } from 'paymaster/api';
import { type Read, useRead } from '../api/read';

/** A roster with the tag that a write sends back, so that a stale one is refused. */
export type TaggedRoster = Roster & { ifMatch: string | undefined };

/** Each screen reads it afresh, or a quick tap would be refused for an earlier screen's tag. */
export function useRoster(id: string | null | undefined): Read<TaggedRoster> {
  const { data, etag, ...read } = useRead('GET /v1/companies/{id}/roster', id ? { id } : null, {
    afresh: true,
  });
  return { ...read, data: data && { ...data, ifMatch: etag } };
}

/** What the company may do now, as the server finds by trying each of its rules. */
export function useOptions({ company }: Roster): CompanyOptions | undefined {
  return useRead('GET /v1/companies/{id}/options', { id: company.id }).data;
}
