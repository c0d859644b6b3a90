import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { finalize, type Observable } from 'rxjs';
import { type Call, leagueOf } from '../store/call';
import { Turns } from '../store/turns';
import { admissionOf } from './caller.decorator';
import { type EndpointSpec, endpointOf } from './endpoint.decorator';

const WAITING = { mostWaiting: 500, waitSeconds: 30 };

/** A public league's visitors have a line of their own, so that they never hold up its members. */
export function lineOf(call: Call): string {
  return `${leagueOf(call)} ${call.actor ? 'members' : 'visitors'}`;
}

/** Holds a read back while its league has others under way, so that no league takes the pool. */
@Injectable()
export class TurnsInterceptor implements NestInterceptor {
  private readonly reads = new Turns({ atOnce: 2, ...WAITING, what: "this league's reads" });
  private readonly downloads = new Turns({ atOnce: 3, ...WAITING, what: 'your downloads' });

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const { call, file } = admissionOf(context) ?? {};
    const request = context.switchToHttp().getRequest<Request>();
    const endTurn =
      call && ['GET', 'HEAD'].includes(request.method)
        ? await this.turnToRead(call, endpointOf(context.getHandler()), request.ip ?? 'nowhere')
        : file?.release;
    return endTurn ? next.handle().pipe(finalize(endTurn)) : next.handle();
  }

  private turnToRead(
    call: Call,
    { returns }: EndpointSpec,
    address: string,
  ): Promise<() => void> | undefined {
    if (typeof returns === 'function' || 'text/html' in returns) {
      return this.reads.take(call.leagueId === null ? address : lineOf(call), call.signal);
    }
    // A stream takes a turn for each batch. A download lasts as long as its client likes.
    if ('text/event-stream' in returns) return undefined;
    return this.downloads.take(call.actor?.id ?? address, call.signal);
  }
}
