import type { WebhookPage } from 'paymaster/api';
import { type Read, useRead } from '../../api/read';
import { useLeague } from '../../session/league';

/** Deliveries are made, and fail, with no event. A league's few webhooks fit on one page. */
export function useWebhooks(everyMs: number): Read<WebhookPage> {
  return useRead('GET /v1/leagues/{id}/webhooks', { id: useLeague().league.id }, { everyMs });
}
