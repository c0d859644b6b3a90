import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../../core/refusal';
import { HttpSettings } from '../http-settings';
import type { Identity } from './identities';

/** Counts each process's own requests, in windows of a minute. */
@Injectable()
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(private readonly settings: HttpSettings) {
    this.limiter = new RateLimiterMemory({ points: settings.rateLimit, duration: 60 });
  }

  /** An unknown token counts against its address, or each guess would get a fresh allowance. */
  async count({ token, member }: Identity, request: Request, response: Response): Promise<void> {
    const limit = this.settings.rateLimit;
    if (limit === 0) return;
    const caller = member?.id ?? (token === 'admin' ? token : (request.ip ?? 'nowhere'));
    const usage = await this.limiter.consume(caller).catch((refused: unknown) => {
      if (refused instanceof RateLimiterRes) return refused;
      throw refused;
    });
    const seconds = Math.max(1, Math.ceil(usage.msBeforeNext / 1000));
    response.setHeader('RateLimit-Limit', limit);
    response.setHeader('RateLimit-Remaining', usage.remainingPoints);
    response.setHeader('RateLimit-Reset', seconds);
    if (usage.consumedPoints <= limit) return;
    response.setHeader('Retry-After', seconds);
    throw new Refusal('rate_limited', `The limit is ${limit} requests a minute; wait ${seconds} s`);
  }
}
