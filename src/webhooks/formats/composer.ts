import { Injectable } from '@nestjs/common';
import type { EventKind, LeagueEvent } from '../../core/event';
import type { Webhook, WebhookMessage } from '../../core/webhook';
import { eventViewer } from '../../records/events/event.view';
import { NamedEventDto } from '../../records/events/events.dto';
import { RoundsService } from '../../seasons/rounds/rounds.service';
import type { Call } from '../../store/call';
import { RoundEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { discordBody } from './discord.rules';
import { firstEvent, rewindsResult, roundsFinishedBy } from './news.queries';
import { ENDING_KINDS, NEWS_KINDS, newsOf, pairingsOf } from './news.rules';
import { standardBody } from './standard.rules';

/** How many events one search may pass over, so that no statement reads a whole log. */
const STRIDE = 1000;

/** What a webhook is to be sent next, which may be nothing, and where its cursor will then stand. */
export interface Batch {
  seq: number;
  messages: WebhookMessage[];
}

/** Turns the log into messages. It reads only through the views that the league's routes answer with. */
@Injectable()
export class Composer {
  constructor(
    private readonly store: Store,
    private readonly rounds: RoundsService,
  ) {}

  async next(webhook: Webhook): Promise<Batch> {
    const { leagueId, afterSeq: after, unsent, format, kinds } = webhook;
    if (unsent.length > 0) return { seq: after, messages: unsent };
    // With no `incarnation`, the call bypasses the shared rulebook cache, which a restore could
    // make stale.
    const call: Call = { leagueId, actor: null };
    const reader = this.store.reader(call);
    const through = Math.min((await reader.league()).eventCount, after + STRIDE);
    const sought = format === 'discord' ? [...(kinds ?? NEWS_KINDS), ...ENDING_KINDS] : kinds;
    const event = await firstEvent(reader, { after, through }, sought);
    if (!event) return { seq: through, messages: [] };
    const { id, seq } = event;
    if (format === 'standard') {
      return { seq, messages: [{ id, body: standardBody(await this.viewOf(call, event)) }] };
    }
    const texts = [
      ...(await this.news(call, event, kinds)),
      ...(await this.digests(call, event, kinds)),
    ];
    const messages = texts.map((text, part) => ({ id: `${id}_${part}`, body: discordBody(text) }));
    return { seq, messages };
  }

  private async viewOf(call: Call, event: LeagueEvent): Promise<NamedEventDto> {
    return (await eventViewer(this.store.reader(call), [event]))(event);
  }

  private async news(call: Call, event: LeagueEvent, kinds: EventKind[] | null): Promise<string[]> {
    const reader = this.store.reader(call);
    const { kind, seq } = event;
    if (!(kinds ?? NEWS_KINDS).includes(kind)) return [];
    if (kinds === null && kind === 'event_rewound' && !(await rewindsResult(reader, event))) {
      return [];
    }
    const view = await this.viewOf(call, event);
    if (kind !== 'round_started') return newsOf(view);
    const { id } = await reader.list(RoundEntity, { seq }).getOneOrFail();
    return pairingsOf(view, await this.rounds.get(call, id, {}));
  }

  /** A channel that gets results gets digests too, however the round's last table ended. */
  private async digests(
    call: Call,
    event: LeagueEvent,
    kinds: EventKind[] | null,
  ): Promise<string[]> {
    if (!(kinds ?? NEWS_KINDS).includes('mission_confirmed')) return [];
    const texts: string[] = [];
    for (const id of await roundsFinishedBy(this.store.reader(call), event)) {
      texts.push(...(await this.rounds.digest(call, id)).messages);
    }
    return texts;
  }
}
