import type { EventKind } from './event';

export const WEBHOOK_FORMATS = ['standard', 'discord'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Where the host lets webhooks post: to public addresses over HTTPS, to any address, or nowhere. */
export const WEBHOOK_POLICIES = ['public', 'any', 'off'] as const;
export type WebhookPolicy = (typeof WEBHOOK_POLICIES)[number];

/** The ways in which a receiver gets its own webhook switched off. */
const RECEIVER_FAULTS = ['failing', 'gone', 'deleted_in_discord'] as const;
export type ReceiverFault = (typeof RECEIVER_FAULTS)[number];

export const OFF_REASONS = [...RECEIVER_FAULTS, 'no_organizer', 'went_back', 'server_off'] as const;
export type OffReason = (typeof OFF_REASONS)[number];

/** One request to a receiver. Its id is the same at every try. */
export interface WebhookMessage {
  id: string;
  body: object;
}

export interface Webhook {
  id: string;
  leagueId: string;
  /**
   * The league's `incarnation` when `afterSeq` was set. After a restore they differ, and the cursor
   * is no longer valid.
   */
  incarnation: string;
  /** Who set it up, or last switched it on. It posts only while they are an organizer. */
  organizerId: string;
  url: string;
  secret: string;
  format: WebhookFormat;
  /** Null for the format's usual kinds. */
  kinds: EventKind[] | null;
  createdAt: string;
  /** The cursor: every event up to this `seq` has been delivered or passed over, but for `unsent`. */
  afterSeq: number;
  /**
   * The unsent messages of an event that takes several. They are stored, since composing them again
   * could give other text.
   */
  unsent: WebhookMessage[];
  /** Raised by each lease and each move of the cursor, so that a process can tell that its copy is stale. */
  version: number;
  /** Until then, one process is posting to it and no other may. */
  leasedUntil: string | null;
  nextTryAt: string | null;
  /** How many tries in a row have failed. */
  failures: number;
  fault: ReceiverFault | null;
  lastDeliveryAt: string | null;
  lastFailureAt: string | null;
  lastFailure: string | null;
  /** The row stays, with no address or secret, so that a retried removal is replayed. */
  removed: boolean;
}
