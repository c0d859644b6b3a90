import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { type Call, leagueOf } from '../store/call';
import { Turns } from '../store/turns';
import type { EndTurn } from './admission';
import type { EndpointSpec } from './endpoint-spec';
import { OpenAnswers } from './open-answers';

const WAITING = { mostWaiting: 500, waitSeconds: 30 };

/** A public league's visitors have a line of their own, so that they never hold up its members. */
export function lineOf(call: Call): string {
  return `${leagueOf(call)} ${call.actor ? 'members' : 'visitors'}`;
}

/** Holds a read back while its league has others under way, so that no league takes the pool. */
@Injectable()
export class ReadTurns {
  private readonly reads = new Turns({ atOnce: 2, ...WAITING, what: "this league's reads" });
  private readonly downloads = new Turns({ atOnce: 3, ...WAITING, what: 'your downloads' });

  constructor(private readonly answers: OpenAnswers) {}

  /** A write takes its turn in the store. */
  async take(call: Call, { returns }: EndpointSpec, response: Response): Promise<EndTurn> {
    if (!['GET', 'HEAD'].includes(response.req.method)) return undefined;
    const caller = call.actor?.id ?? response.req.ip ?? 'nowhere';
    if (typeof returns === 'function' || 'text/html' in returns) {
      await this.answers.admit(caller, response, call.signal);
      return this.reads.take(call.leagueId === null ? caller : lineOf(call), call.signal);
    }
    // A stream takes a turn for each batch. A download lasts as long as its client likes.
    return 'text/event-stream' in returns ? undefined : this.downloads.take(caller, call.signal);
  }
}
