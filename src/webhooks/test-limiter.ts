import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { overLimit } from '../http/access/rate-limit';
import { type Call, leagueOf } from '../store/call';

export const TESTS_A_MINUTE = 10;

/** Limits test messages, whatever the general limit is, so that nobody floods a stranger through this server. */
@Injectable()
export class TestLimiter {
  private readonly byLeague = new RateLimiterMemory({ points: TESTS_A_MINUTE, duration: 60 });

  async count(call: Call, response: Response): Promise<void> {
    const usage = await this.byLeague.penalty(leagueOf(call));
    if (usage.consumedPoints <= TESTS_A_MINUTE) return;
    throw overLimit(`${TESTS_A_MINUTE} test messages a minute for a league`, usage, response);
  }
}
