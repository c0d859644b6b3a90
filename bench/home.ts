import type { Ask } from './harness/connection';
import type { Company } from './season';

const TABLES_SHOWN = 8;

export const get = (path: string, token: string): Ask => ({
  method: 'GET',
  path: `/v1${path}`,
  token,
});

/** What web/src/shell and web/src/home ask for, but for the stream, which stays open. */
export function homeRequests({ id, token, league }: Company, head: string): Record<string, Ask> {
  const path = `/leagues/${league.id}`;
  const latestRound = `${path}/rounds?order=desc&limit=1&maxTables=${TABLES_SHOWN}`;
  return {
    me: get('/me', token),
    league: get(path, token),
    head: get(`${path}/head?head=${head}`, token),
    roster: get(`/companies/${id}/roster`, token),
    devices: get(`${path}/sign-in-requests`, token),
    tasks: get(`${path}/waiting?scope=mine`, token),
    "an organizer's tasks": get(`${path}/waiting?scope=mine`, league.token),
    "tonight's table": get(`${latestRound}&companyId=${id}`, token),
    'tonight, with no company': get(latestRound, league.token),
    news: get(`${path}/events?order=desc&limit=6`, token),
  };
}
