import type { WebhookPolicy } from '../core/webhook';

/** A class, so that it is its own injection token. */
export abstract class WebhookSettings {
  abstract webhooks: WebhookPolicy;
}
