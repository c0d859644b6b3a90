import type { Webhook, WebhookPolicy } from '../core/webhook';
import { namesById } from '../records/events/names.queries';
import type { Reader } from '../store/reader';
import { WebhookDto } from './webhooks.dto';
import { offReasonsOf } from './webhooks.queries';

/** Each field is named, so that the address and the secret can never slip into an answer. */
export async function webhookViewer(
  reader: Reader,
  webhooks: readonly Webhook[],
  policy: WebhookPolicy,
): Promise<(webhook: Webhook) => WebhookDto> {
  const offReasons = await offReasonsOf(reader);
  const names = await namesById(
    reader,
    webhooks.map(({ organizerId }) => organizerId),
  );
  return (webhook) => {
    const offReason = policy === 'off' ? 'server_off' : (offReasons.get(webhook.id) ?? null);
    return {
      id: webhook.id,
      format: webhook.format,
      host: new URL(webhook.url).host,
      kinds: webhook.kinds,
      organizerId: webhook.organizerId,
      organizerName: names.get(webhook.organizerId) ?? null,
      createdAt: webhook.createdAt,
      offReason,
      afterSeq: webhook.afterSeq,
      nextTryAt: offReason === null && webhook.failures > 0 ? webhook.nextTryAt : null,
      lastDeliveryAt: webhook.lastDeliveryAt,
      lastFailureAt: webhook.lastFailureAt,
      lastFailure: webhook.lastFailure,
    };
  };
}
