import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { refusalFrom } from '../../core/refusal';
import { setCall } from '../caller.decorator';
import { endpointOf } from '../endpoint.decorator';
import { discardBody } from '../input/body';
import { Identities, subjectOf } from './identities';
import { authenticate, authorize, ignoresToken, isOutsider } from './permission';
import { RateLimit } from './rate-limit';
import { Sessions } from './sessions';

/** Decides who may call an API route, before any of the request's input is looked at. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly identities: Identities,
    private readonly sessions: Sessions,
    private readonly rateLimit: RateLimit,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context.getHandler());
    if (endpoint.access === 'anyone') return true;
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    const subject = subjectOf(endpoint, request.params.id);
    if (subject) request.params.id = subject.id;
    const token = ignoresToken(endpoint) ? null : await this.sessions.tokenOf(request);
    const identity = await this.identities.identify(token, subject);
    await this.rateLimit.count(identity, request, response);
    await this.rateLimit.countHourly(identity, endpoint, response);

    const { league, member } = identity;
    // After a sale, say, the unit is no longer the caller's, but a retry of that sale must still be
    // replayed.
    const isRetry =
      isOutsider(endpoint, identity) &&
      (await this.identities.hasUsedKey(identity, request.get('idempotency-key')));
    const refusal = refusalFrom(() => {
      authenticate(endpoint, identity);
      authorize(endpoint, isRetry ? { ...identity, partyIds: null } : identity, subject);
    });
    if (refusal) {
      await discardBody(request, endpoint);
      throw refusal;
    }
    const isVisitor = league !== null && member?.leagueId !== league.id;
    setCall(response, {
      leagueId: league?.id ?? member?.leagueId ?? null,
      incarnation: league?.incarnation,
      actor: isVisitor ? null : member,
    });
    return true;
  }
}
