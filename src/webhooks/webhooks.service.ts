import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EventKind } from '../core/event';
import { mention } from '../core/mentions';
import { notFound, Refusal } from '../core/refusal';
import type { Webhook } from '../core/webhook';
import { type Page, pagedList, PageQuery } from '../http/paging';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { WebhookEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import { Store } from '../store/store';
import { assertAllowed } from './address.rules';
import { Dispatcher } from './delivery/dispatcher';
import { noteTest } from './delivery/outbox.queries';
import { Sender } from './delivery/sender';
import { FORMATS } from './formats/formats.rules';
import { WebhookSettings } from './webhook-settings';
import { webhookViewer } from './webhook.view';
import {
  NewWebhookDto,
  ResumptionDto,
  WebhookDto,
  WebhookTestDto,
  WebhookWithSecretDto,
} from './webhooks.dto';
import { webhooksOf } from './webhooks.queries';

export const MOST_WEBHOOKS = 5;

const NOT_FAILING = { nextTryAt: null, failures: 0, fault: null };

/** A webhook's row is written directly, and not staged, so that its event has no effect that shows it. */
@Injectable()
export class WebhooksService {
  constructor(
    private readonly store: Store,
    private readonly settings: WebhookSettings,
    private readonly sender: Sender,
    private readonly dispatcher: Dispatcher,
  ) {}

  async list(call: Call, page: PageQuery): Promise<Page<WebhookDto>> {
    const reader = this.store.reader(call);
    const webhooks = await webhooksOf(reader);
    const view = await webhookViewer(reader, webhooks, this.settings.webhooks);
    return pagedList(webhooks.map(view), page);
  }

  async add(call: Call, { url, format, kinds }: NewWebhookDto): Promise<WebhookWithSecretDto> {
    const added = await this.store.write(call, async (command) => {
      assertAllowed(url, this.settings.webhooks);
      if ((await webhooksOf(command)).length >= MOST_WEBHOOKS) {
        const detail = `A league may have ${MOST_WEBHOOKS} webhooks; remove one first`;
        throw new Refusal('too_many_webhooks', detail);
      }
      const webhook: Webhook = {
        id: randomUUID(),
        leagueId: command.leagueId,
        organizerId: command.actor.id,
        url,
        secret: `whsec_${randomBytes(32).toString('base64')}`,
        format,
        kinds: kinds ?? null,
        createdAt: command.now,
        ...(await fromNow(command)),
        ...NOT_FAILING,
        version: 0,
        leasedUntil: null,
        lastDeliveryAt: null,
        lastFailureAt: null,
        lastFailure: null,
        removed: false,
      };
      await command.manager.insert(WebhookEntity, webhook);
      await record(command, 'webhook_added', 'set up', webhook);
      const secret = call.dryRun ? null : command.keepSecret(webhook.secret);
      return { ...(await this.viewOf(command, webhook)), secret };
    });
    this.dispatcher.wake();
    return added;
  }

  remove(call: Call, id: string): Promise<WebhookDto> {
    return this.store.write(call, async (command) => {
      const webhook = await presentWebhook(command, id);
      const view = await this.viewOf(command, webhook);
      await change(command, id, { removed: true, url: '', secret: '', unsent: [] });
      await record(command, 'webhook_removed', 'removed', webhook);
      return view;
    });
  }

  async resume(call: Call, id: string, { skipMissed }: ResumptionDto): Promise<WebhookDto> {
    const resumed = await this.store.write(call, async (command) => {
      const before = await this.usableWebhook(command, id);
      const wentBack = before.incarnation !== (await command.league()).incarnation;
      const changes = {
        organizerId: command.actor.id,
        ...NOT_FAILING,
        ...(skipMissed === true || wentBack ? await fromNow(command) : {}),
      };
      await change(command, id, changes);
      await record(command, 'webhook_resumed', 'restarted', before);
      return this.viewOf(command, { ...before, ...changes });
    });
    this.dispatcher.wake();
    return resumed;
  }

  /** Outside any transaction, since the receiver may take its time. */
  async test(call: Call, id: string): Promise<WebhookTestDto> {
    const reader = this.store.reader(call);
    const webhook = await this.usableWebhook(reader, id);
    const message = {
      id: randomUUID(),
      body: FORMATS[webhook.format].testBody(await reader.league(), new Date().toISOString()),
    };
    const outcome = await this.sender.send(webhook, message);
    await noteTest(reader.manager, id, outcome);
    return { delivered: outcome.failure === null, failure: outcome.failure };
  }

  private async usableWebhook(reader: Reader, id: string): Promise<Webhook> {
    const webhook = await presentWebhook(reader, id);
    assertAllowed(webhook.url, this.settings.webhooks);
    if (webhook.fault !== 'deleted_in_discord') return webhook;
    throw new Refusal(
      'webhook_deleted',
      'Discord no longer knows this webhook, and forbids more calls to it. Set up a new one',
    );
  }

  private async viewOf(reader: Reader, webhook: Webhook): Promise<WebhookDto> {
    return (await webhookViewer(reader, [webhook], this.settings.webhooks))(webhook);
  }
}

async function presentWebhook(reader: Reader, id: string): Promise<Webhook> {
  const webhook = await reader.get(WebhookEntity, id);
  if (webhook.removed) throw notFound('webhook', id);
  return webhook;
}

/** A cursor that stands just after the command's own event. */
async function fromNow(
  command: Command,
): Promise<Pick<Webhook, 'incarnation' | 'afterSeq' | 'unsent'>> {
  return { incarnation: (await command.league()).incarnation, afterSeq: command.seq, unsent: [] };
}

/** The new version keeps a delivery that is under way from writing over the change. */
async function change({ manager }: Command, id: string, changes: Partial<Webhook>): Promise<void> {
  await manager.update(WebhookEntity, { id }, { ...changes, version: () => 'version + 1' });
}

/** Even a host's name can be a secret, so the event tells only the format. */
async function record(
  command: Command,
  kind: EventKind,
  did: string,
  { format }: Webhook,
): Promise<void> {
  const summary = `${mention(command.actor.id)} ${did} ${FORMATS[format].called}`;
  await command.save({ kind, summary });
}
