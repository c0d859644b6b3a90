import type { Up } from '../kit/layout';

/** An address in the league that is on the screen. Ids are in addresses so that Back works. */
function inLeague(path: string, query: Record<string, string | null | undefined> = {}): string {
  const league = /^\/app\/leagues\/[^/]+/.exec(location.pathname)?.[0] ?? '/app';
  const given = Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]);
  return league + path + (given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '');
}

/** A game that is opened from the desk stays in it, so that each step leads back there. */
const inGame: typeof inLeague = (path, query) =>
  inLeague(location.pathname.startsWith(inLeague('/desk')) ? `/desk${path}` : path, query);

/** Every address in the app. `company` says whom an organizer is acting for. */
export const to = {
  start: '/app',
  leagues: '/app/leagues',
  host: '/app/host',
  signIn: (token: string) => `/app/sign-in#token=${encodeURIComponent(token)}`,
  join: (code: string) => `/app/join#code=${encodeURIComponent(code)}`,
  league: (id: string) => `/app/leagues/${id}`,

  home: () => inLeague(''),
  account: () => inLeague('/account'),
  standings: () => inLeague('/standings'),
  news: () => inLeague('/news'),
  found: (owner?: string) => inLeague('/found', { owner }),
  company: (id: string) => inLeague(`/companies/${id}`),
  shop: (companyId: string) => inLeague(`/companies/${companyId}/shop`),
  ledger: (companyId: string) => inLeague(`/companies/${companyId}/ledger`),
  deals: (companyId: string) => inLeague(`/companies/${companyId}/deals`),
  unit: (id: string) => inLeague(`/units/${id}`),
  crew: (id: string) => inLeague(`/crews/${id}`),
  games: (company?: string) => inLeague('/games', { company }),
  propose: (company?: string) => inGame('/games/new', { company }),
  game: (id: string, company?: string | null) => inGame(`/games/${id}`, { company }),
  terms: (id: string, company?: string | null) => inGame(`/games/${id}/terms`, { company }),
  sign: (id: string, company?: string | null) => inGame(`/games/${id}/sign`, { company }),
  report: (id: string, company?: string | null) => inGame(`/games/${id}/report`, { company }),
  washup: (id: string) => inGame(`/washups/${id}`),
  desk: (path = '') => inLeague(`/desk${path}`),
  mend: (what: 'games' | 'events' | 'companies', id: string, tool = '') =>
    inLeague(`/desk/corrections/${what}/${id}${tool}`),
  table: (path = '') => inLeague(`/table${path}`),
};

export const upToDesk = (): Up => ({ href: to.desk(), label: 'The desk' });
