import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../../core/refusal';
import type { RefusalCode } from '../../core/refusal-codes';
import { overLimit } from '../../http/access/rate-limit';
import { KeyedSemaphore } from '../../store/keyed-semaphore';
import { hashCode } from './secrets';

const MISSES: RefusalCode[] = ['invitation_invalid', 'idempotency_key_reused'];
const MISSES_A_MINUTE = 20;
const LIMIT = `${MISSES_A_MINUTE} refused invitations a minute`;

/**
 * Rate-limits failed joins, independently of the general limit. A valid code still works from an
 * address that is over the limit, because a whole club shares one address and one person must not
 * lock out the rest.
 */
@Injectable()
export class JoinLimiter {
  private readonly misses = new RateLimiterMemory({ points: MISSES_A_MINUTE, duration: 60 });

  /** Tries with one code take turns, or a burst would all pass before its first miss was counted. */
  private readonly mutex = new KeyedSemaphore({
    permits: 1,
    maxWaiting: 200,
    timeoutSeconds: 30,
    what: 'the tries with this invitation',
  });

  limit<Answer>(code: string, response: Response, attempt: () => Promise<Answer>): Promise<Answer> {
    const address = response.req.ip ?? 'nowhere';
    const withCode = `${address} ${hashCode(code)}`;
    return this.mutex.run(withCode, undefined, () =>
      this.count({ address, withCode }, response, attempt),
    );
  }

  private async count<Answer>(
    { address, withCode }: { address: string; withCode: string },
    response: Response,
    attempt: () => Promise<Answer>,
  ): Promise<Answer> {
    // Repeated failures with one code may be guesses at someone else's idempotency key, which may
    // be weak. Over the limit, they are refused without being tried.
    const earlier = await this.misses.get(withCode);
    if (earlier?.remainingPoints === 0) throw overLimit(LIMIT, earlier, response);
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal) || !MISSES.includes(error.code)) throw error;
      await this.misses.penalty(withCode);
      const usage = await this.misses.penalty(address);
      throw usage.consumedPoints > MISSES_A_MINUTE ? overLimit(LIMIT, usage, response) : error;
    }
  }
}
