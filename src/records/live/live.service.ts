import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';
import { Identities, type Subject } from '../../http/access/identities';
import { authenticate, authorize, type Permission } from '../../http/access/permission';
import { Sessions } from '../../http/access/sessions';
import { asRefusal, problemFor, statusOf } from '../../http/problem';
import { queueKeyOf, Queues } from '../../http/queues';
import { type Call, leagueOf } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { EventsService } from '../events/events.service';
import type { EventStream } from './event-stream';
import { LeagueWatch } from './league-watch';

const BATCH = 100;

export const LISTENING: Permission = { access: 'reader' };

export interface Listener {
  call: Call;
  request: Request;
  /** The `seq` of the last event that it has. */
  after: number;
}

/** Sends only what it reads back from the log, so nothing goes out before its commit. */
@Injectable()
export class LiveService {
  constructor(
    private readonly store: Store,
    private readonly events: EventsService,
    private readonly identities: Identities,
    private readonly sessions: Sessions,
    private readonly watch: LeagueWatch,
    private readonly queues: Queues,
  ) {}

  /** A reconnecting browser sends the header with its first URL, so the header counts first. */
  async startOf(call: Call, lastEventId = '', after?: number): Promise<number> {
    const { eventCount } = await this.store.reader(call).league();
    const [name, given] =
      lastEventId === '' ? ['after', String(after ?? eventCount)] : ['Last-Event-ID', lastEventId];
    if (/^\d+$/.test(given) && Number(given) <= eventCount) return Number(given);
    throw invalid(`/${name}`, `${name} must be a seq of this league, 0 to ${figure(eventCount)}`);
  }

  /** Feeds the stream until either end closes it, or the listener may no longer read the league. */
  async follow(listener: Listener, stream: EventStream): Promise<void> {
    try {
      // An id with no data: a client that is cut off before any event still resumes from here.
      await stream.send([{ id: listener.after }]);
      for (;;) {
        await this.catchUp(listener, stream).catch((error: unknown) => {
          if (statusOf(asRefusal(error).code) !== 503) throw error;
        });
        await this.watch.untilAfter(listener.call, listener.after, stream.signal);
      }
    } catch (error) {
      if (error instanceof Refusal) stream.end({ event: 'problem', data: problemFor(error) });
      if (!stream.signal.aborted) throw error;
    }
  }

  private async catchUp(listener: Listener, stream: EventStream): Promise<void> {
    for (let more = true; more;) more = await this.sendBatch(listener, stream);
  }

  /** Returns whether more events follow. It is a separate function so that each batch is freed before the next is read. */
  private async sendBatch(listener: Listener, stream: EventStream): Promise<boolean> {
    const page = await this.queues.reads.run(queueKeyOf(listener.call), stream.signal, async () => {
      const read = await this.events.list(listener.call, { after: listener.after, limit: BATCH });
      // Check the token after the read, so that no event later than its revocation is sent.
      await this.assertMayRead(listener);
      return read;
    });
    await stream.send(page.items.map((event) => ({ id: event.seq, data: event })));
    listener.after = page.items.at(-1)?.seq ?? listener.after;
    return page.nextCursor !== null;
  }

  private async assertMayRead({ call, request }: Listener): Promise<void> {
    const league: Subject = { table: LeagueEntity, id: leagueOf(call) };
    const identity = await this.identities.identify(await this.sessions.tokenOf(request), league);
    authenticate(LISTENING, identity);
    authorize(LISTENING, identity, league);
    if (identity.league?.incarnation !== call.incarnation) {
      throw invalid(
        '/after',
        'The league has gone back to a backup. Read it afresh, and follow it from there',
      );
    }
  }
}
