import { Injectable, Logger } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { messageOf } from '../../core/errors';
import type { Webhook } from '../../core/webhook';
import { asRefusal, statusOf } from '../../http/problem';
import { Queues } from '../../http/queues';
import { type Batch, Composer } from '../formats/composer';
import { dueWebhook, lease, skipTo, release, settle } from './outbox.queries';
import { failed, type Outcome, scheduleAfter } from './outcome.rules';
import { Sender, TIMEOUT_SECONDS } from './sender';

/** Longer than any request, so a lease runs out only if its process has died or lost the database. */
const LEASE_SECONDS = TIMEOUT_SECONDS + 5;

/** Brings one webhook up to date, a message at a time. Its cursor moves only once the receiver has said yes. */
@Injectable()
export class Courier {
  private readonly logger = new Logger(Courier.name);

  constructor(
    private readonly dataSource: DataSource,
    private readonly composer: Composer,
    private readonly sender: Sender,
    private readonly queues: Queues,
  ) {}

  /**
   * Returns whether there may be more to send. A request that the signal aborts does not count as a
   * failure.
   */
  async deliverNext(id: string, signal: AbortSignal): Promise<boolean> {
    const { manager } = this.dataSource;
    const due = await dueWebhook(manager, id);
    const batch = due && (await this.compose(due));
    if (!batch) return false;
    const [message, ...unsent] = batch.messages;
    if (!message) {
      await skipTo(manager, due, batch.seq);
      return true;
    }
    // The lease checks again that the webhook is on, so nothing that was read after it went off gets out.
    const webhook = await lease(manager, due, LEASE_SECONDS);
    if (!webhook) return false;
    const outcome = await this.sender.send(webhook, message, signal);
    const isDelivered = outcome.failure === null;
    if (isDelivered) await this.record({ ...webhook, afterSeq: batch.seq, unsent }, outcome);
    else await (signal.aborted ? release(manager, webhook) : this.record(webhook, outcome));
    return isDelivered;
  }

  /**
   * A bug in composing counts as a failed try, so that the organizer sees it and the retries back
   * off.
   */
  private async compose(webhook: Webhook): Promise<Batch | null> {
    try {
      // Under a key of their own, webhooks never hold up the league's members.
      const key = `${webhook.leagueId} webhooks`;
      return await this.queues.reads.run(key, undefined, () => this.composer.next(webhook));
    } catch (error) {
      if (statusOf(asRefusal(error).code) === 503) throw error;
      // The league may have been deleted or taken back meanwhile, and then there is no lease to have.
      const leased = await lease(this.dataSource.manager, webhook, LEASE_SECONDS);
      if (!leased) return null;
      this.logger.error(`Cannot write to webhook ${webhook.id}: ${messageOf(error)}`);
      await this.record(leased, failed("The message could not be made; the server's log says why"));
      return null;
    }
  }

  private async record(webhook: Webhook, outcome: Outcome): Promise<void> {
    const { id, failures, afterSeq, unsent } = webhook;
    const { failure } = outcome;
    const schedule = scheduleAfter(failures, outcome);
    await settle(this.dataSource.manager, webhook, { failure, ...schedule, afterSeq, unsent });
    if (schedule.fault) this.logger.warn(`Webhook ${id} is switched off. ${failure ?? ''}`);
  }
}
