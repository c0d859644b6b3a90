import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../../core/refusal';
import { type Actor, limitKeyOf } from '../../store/call';
import { EndpointSpec } from '../endpoint.decorator';
import { HttpSettings } from '../http-settings';
import type { Identity } from './identities';

/** Counts each process's own requests, in windows of a minute and of an hour. */
@Injectable()
export class RateLimit {
  private readonly byMinute: RateLimiterMemory;
  private readonly byHour = new RateLimiterMemory({
    points: Number.MAX_SAFE_INTEGER,
    duration: 3600,
  });

  constructor(private readonly settings: HttpSettings) {
    this.byMinute = new RateLimiterMemory({ points: settings.rateLimit, duration: 60 });
  }

  /** An unknown token counts against its address, or each guess would get a fresh allowance. */
  async count(
    { token, member }: { token: Identity['token']; member: Pick<Actor, 'id' | 'device'> | null },
    request: Request,
    response: Response,
  ): Promise<void> {
    const limit = this.settings.rateLimit;
    if (limit === 0) return;
    const caller = token === 'admin' ? token : limitKeyOf(member, request.ip);
    const usage = await this.byMinute.penalty(caller);
    response.setHeader('RateLimit-Limit', limit);
    response.setHeader('RateLimit-Remaining', usage.remainingPoints);
    response.setHeader('RateLimit-Reset', secondsLeft(usage));
    if (usage.consumedPoints > limit) {
      throw overLimit(`${limit} requests a minute`, usage, response);
    }
  }

  /** A route's own limit on players. A request that stores nothing, such as a refused one, does not count. */
  async countHourly(
    { member }: Identity,
    { summary, hourlyLimit }: EndpointSpec,
    response: Response,
  ): Promise<void> {
    if (hourlyLimit === undefined || member?.role !== 'player') return;
    if (this.settings.rateLimit === 0 || response.req.query.dryRun === 'true') return;
    const key = `${member.id} ${summary}`;
    const usage = await this.byHour.penalty(key);
    response.once('close', () => {
      const isStored = response.statusCode < 400 && !response.hasHeader('Idempotency-Replayed');
      if (!isStored) void this.byHour.reward(key);
    });
    if (usage.consumedPoints <= hourlyLimit) return;
    throw overLimit(`${hourlyLimit} of these an hour for a player`, usage, response);
  }
}

function secondsLeft({ msBeforeNext }: RateLimiterRes): number {
  return Math.max(1, Math.ceil(msBeforeNext / 1000));
}

export function overLimit(limit: string, usage: RateLimiterRes, response: Response): Refusal {
  const seconds = secondsLeft(usage);
  response.setHeader('Retry-After', seconds);
  return new Refusal('rate_limited', `The limit is ${limit}; wait ${seconds} s`);
}
