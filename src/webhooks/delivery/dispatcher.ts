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
import { survey } from './outbox.queries';

const LOOK_EVERY_MS = 500;

/** With no webhook on, only one that another process has set up could be missed. */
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
  private looking?: Promise<void>;
  private looksToSkip = 0;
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
      if (this.looksToSkip > 0) this.looksToSkip -= 1;
      else this.looking ??= this.look().finally(() => (this.looking = undefined));
    }, LOOK_EVERY_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    const grace = setTimeout(() => {
      this.cutOff.abort();
    }, GRACE_MS);
    await this.looking;
    await Promise.all(this.running.values());
    clearTimeout(grace);
  }

  /** Ends an idle spell. A look that is under way may have missed the new webhook, so this waits for it. */
  wake(): void {
    void Promise.resolve(this.looking).then(() => (this.looksToSkip = 0));
  }

  private async look(): Promise<void> {
    try {
      const { due, anyOn } = await survey(this.dataSource.manager);
      if (!anyOn) this.looksToSkip = IDLE_MS / LOOK_EVERY_MS;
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

  /** The next look tries again. An outage is logged once, and not twice a second. */
  private warn(error: unknown): void {
    const warning = `Cannot deliver webhooks: ${messageOf(error)}`;
    if (warning !== this.lastWarning) this.logger.warn(warning);
    this.lastWarning = warning;
  }
}
