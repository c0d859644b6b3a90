import type { LeagueEvent } from '../../core/event';
import type { Format } from './format.rules';

/** Standard Webhooks 1.0. */
export const STANDARD: Format = {
  called: 'a webhook',
  userAgent: 'Paymaster',
  target: (address) => new URL(address),
  testBody: ({ id, name }, now) => ({
    type: 'test',
    timestamp: now,
    data: { leagueId: id, leagueName: name },
  }),
  finalStatuses: { 410: 'gone' },
};

export function standardBody(event: Pick<LeagueEvent, 'kind' | 'recordedAt'>): object {
  return { type: event.kind, timestamp: event.recordedAt, data: event };
}
