import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { Response } from 'express';
import { finalize, type Observable } from 'rxjs';
import { limitKeyOf, type Call, leagueOf } from '../store/call';
import { KeyedSemaphore } from '../store/keyed-semaphore';
import { callOf } from './caller.decorator';
import { endpointOf } from './endpoint.decorator';

const QUICK = { maxWaiting: 500, timeoutSeconds: 30 };
const SLOW = { maxWaiting: 50, timeoutSeconds: 120 };

/** A public league's visitors queue apart from its members, so that they never hold them up. */
export function queueKeyOf(call: Call): string {
  return `${leagueOf(call)} ${call.actor ? 'members' : 'visitors'}`;
}

/** Keeps one caller or one league from taking the server's connections or memory. Writes queue in the store. */
@Injectable()
export class Queues {
  readonly reads = new KeyedSemaphore({ permits: 2, ...QUICK, what: "this league's reads" });
  /** Reading a file or a whole log takes much memory. */
  readonly longJobs = new KeyedSemaphore({
    permits: 1,
    ...SLOW,
    what: "this league's imports and proofs",
  });
  readonly backups = new KeyedSemaphore({ permits: 1, ...SLOW, what: "this league's backups" });
  readonly playtests = new KeyedSemaphore({
    permits: 1,
    ...SLOW,
    maxWaiting: 4,
    what: "this league's playtests",
  });
  /** For the whole server. A large file takes two permits. */
  readonly files = new KeyedSemaphore({ permits: 3, ...SLOW, what: "the server's files" });
  private readonly answers = new KeyedSemaphore({ permits: 12, ...QUICK, what: 'your requests' });

  /** An answer stays in memory until its client has taken it, so each caller may have only a few open. */
  async openAnswer(caller: string, response: Response, signal?: AbortSignal): Promise<void> {
    const release = await this.answers.acquire(caller, signal);
    if (response.destroyed) release();
    else response.once('close', release);
  }
}

@Injectable()
export class ReadQueueInterceptor implements NestInterceptor {
  constructor(private readonly queues: Queues) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const response = context.switchToHttp().getResponse<Response>();
    const { returns, streams } = endpointOf(context.getHandler());
    const call = callOf(response);
    const mediaTypes = typeof returns === 'function' ? [] : Object.keys(returns);
    // An event stream queues for each batch that it reads.
    if (!call || !['GET', 'HEAD'].includes(response.req.method) || streams) return next.handle();
    const caller = limitKeyOf(call.actor, response.req.ip);
    await this.queues.openAnswer(caller, response, call.signal);
    // A download lasts as long as its client likes, so it must not hold one of the league's permits.
    if (mediaTypes.some((type) => type !== 'text/html')) return next.handle();
    const key = call.leagueId === null ? caller : queueKeyOf(call);
    const release = await this.queues.reads.acquire(key, call.signal);
    return next.handle().pipe(finalize(release));
  }
}
