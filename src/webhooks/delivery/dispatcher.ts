import { setMaxListeners } from 'node:events';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { DataSource } from 'typeorm';
import { messageOf } from '../../core/errors';
import { WebhookSettings } from '../webhook-settings';
import { Courier } from './courier';
import { dueWebhookIds } from './outbox.queries';

const POLL_MS = 500;

/**
 * The pause between polls while no webhook is on. Adding one ends it at once, except in other
 * processes.
 */
const IDLE_MS = 30_000;

/** How long a stop waits for receivers. What is cut off is sent again after the next start. */
const GRACE_MS = 2000;

/** Finds the webhooks that are due, with one query for all. Each then runs by itself, so a slow one delays no other. */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Dispatcher.name);
  private readonly running = new Map<string, Promise<void>>();
  private readonly cutOff = new AbortController();
  private timer?: NodeJS.Timeout;
  private polling?: Promise<void>;
  private pollsToSkip = 0;
  private isStopping = false;
  private lastWarning?: string;

  constructor(
    private readonly settings: WebhookSettings,
    private readonly dataSource: DataSource,
    private readonly courier: Courier,
  ) {
    setMaxListeners(0, this.cutOff.signal);
  }

  onApplicationBootstrap(): void {
    if (this.settings.webhooks === 'off') return;
    this.timer = setInterval(() => {
      if (this.pollsToSkip > 0) this.pollsToSkip -= 1;
      else this.polling ??= this.poll().finally(() => (this.polling = undefined));
    }, POLL_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    const grace = setTimeout(() => {
      this.cutOff.abort();
    }, GRACE_MS);
    await this.polling;
    await Promise.all(this.running.values());
    clearTimeout(grace);
  }

  /**
   * Ends the idle pause. It waits for any poll under way, which may have missed the new webhook and
   * would start another pause.
   */
  wake(): void {
    void Promise.resolve(this.polling).then(() => (this.pollsToSkip = 0));
  }

  private async poll(): Promise<void> {
    try {
      const { due, anyOn } = await dueWebhookIds(this.dataSource.manager);
      if (!anyOn) this.pollsToSkip = IDLE_MS / POLL_MS;
      if (due.length === 0) this.lastWarning = undefined;
      for (const id of due.filter((each) => !this.running.has(each))) {
        this.running.set(
          id,
          this.run(id).finally(() => this.running.delete(id)),
        );
      }
    } catch (error) {
      this.warn(error);
    }
  }

  private async run(id: string): Promise<void> {
    try {
      for (let more = true; more && !this.isStopping;) {
        more = await this.courier.deliverNext(id, this.cutOff.signal);
      }
    } catch (error) {
      this.warn(error);
    }
  }

  /** The next poll tries again. An outage is logged once, and not twice a second. */
  private warn(error: unknown): void {
    const warning = `Cannot deliver webhooks: ${messageOf(error)}`;
    if (warning !== this.lastWarning) this.logger.warn(warning);
    this.lastWarning = warning;
  }
}
