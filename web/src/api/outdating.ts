import type { Query } from '@tanstack/preact-query';
import type { Me, NamedEvent } from 'paymaster/api';
import type { ReadRoute } from './routes';

type Kind = NamedEvent['kind'];

/** These can take back an event of any kind. */
const SWEEPING: Kind[] = ['event_rewound', 'league_restored'];

/** These name no owner, so a member with no company must read again to learn whether it is theirs. */
const GIVING: Kind[] = ['company_founded', 'company_handed_over'];

/**
 * Any event outdates a read, unless its route is here. Every phone in the hall makes these reads, so
 * each is repeated only for the kinds listed, or for an event of a company that it mentions.
 */
const NARROW: Partial<Record<ReadRoute, Kind[]>> = {
  'GET /v1/me': ['member_changed', 'member_forgotten', 'token_replaced', 'token_revoked'],
  'GET /v1/leagues/{id}': ['league_changed', 'rulebook_changed', 'season_started'],
  'GET /v1/leagues/{id}/rounds': [
    'round_started',
    'round_briefed',
    'round_cancelled',
    'table_added',
    'season_started',
    'rulebook_changed',
    'member_changed',
    'member_forgotten',
  ],
  'GET /v1/leagues/{id}/sign-in-requests': ['sign_in_approved'],
  'GET /v1/companies/{id}/roster': ['rulebook_changed'],
  'GET /v1/companies/{id}/treasury': [],
};

export function outdates(
  { kind, companyIds }: NamedEvent,
  { queryKey, state }: Query,
  me: Me | undefined,
): boolean {
  if (!me?.companyId && GIVING.includes(kind)) return true;
  const kinds = NARROW[queryKey[0] as ReadRoute];
  const isAtRest = state.status === 'success' && state.fetchStatus === 'idle';
  if (!kinds || !isAtRest || [...SWEEPING, ...kinds].includes(kind)) return true;
  const named = JSON.stringify([queryKey, state.data]);
  return companyIds.some((id) => named.includes(id));
}
